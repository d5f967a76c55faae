import type { GameEvent } from "../contract";
import { button } from "../shared/controls";
import { onDemand } from "../shared/on-demand";
import type { Screen } from "../table/screen";

/** With `news`, the stickers just earned. Without, the book, open at `owner`. */
export type Stickers = Screen & { owner?: string; news?: GameEvent[] };

export const stickers = onDemand<Stickers>(() => import("./stickers"));

/** The way to the book. A released bridge has none. */
export const stickerBook = ({ texts, info, open }: Screen) =>
  info.stickers.length
    ? button(texts.say("dialog.stickers"), "sticker", () => open("stickers"), "to-book")
    : "";
