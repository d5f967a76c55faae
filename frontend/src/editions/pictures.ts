/** Choosing a piece's picture: one of the card's drawings, or any emoji. */
import { html } from "lit";
import { drawingIds, pieceIcon } from "../art/pieces";
import { button, valueOf } from "../shared/controls";
import type { Texts } from "../texts";

/** Old enough for any tablet to have them. */
const EMOJI = [
  ..."🦴🦷🧠💔👂👃👅👣💪💊💉🍎🍌🍒🍕🍔🍦🍩🍬🧀🥕🥚🥛🐸🐟🐍🐝🐛🐌🐦🐱🐶🐴🦋🦖🌙🌟🔥💧🌈🌵🌸🚀🚗🚂🤖👻💩🔧🔩🔋🔑🔔💡📱🎧🎮🎈🎁🎸🏀💎👑🧦",
];

export function picturePicker(
  texts: Texts,
  chosen: string | null,
  choose: (picture: string | null, done: boolean) => void,
) {
  const drawings = drawingIds();
  const option = (picture: string, label: string, face: unknown) =>
    html`<button
      type="button"
      aria-label=${label}
      aria-pressed=${picture === chosen}
      @click=${() => choose(picture, true)}
    >
      ${face}
    </button>`;
  return html`<div class="pictures">
    <div class="picker" role="group" aria-label=${texts.say("editions.picture")}>
      ${drawings.map((id) => option(id, texts.drawing(id), pieceIcon({ id, name: "" })))}
      ${EMOJI.map((emoji) => option(emoji, emoji, emoji))}
    </div>
    <div class="inline">
      <input
        data-column="picture"
        aria-label=${texts.say("editions.emoji")}
        placeholder=${texts.say("editions.emoji")}
        .value=${chosen && !drawings.includes(chosen) ? chosen : ""}
        @input=${(event: Event) => choose(valueOf(event).trim() || null, false)}
      />
      ${button(texts.say("editions.no_picture"), "close", () => choose(null, true))}
    </div>
  </div>`;
}
