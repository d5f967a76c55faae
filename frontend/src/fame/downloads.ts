/** The history as files. A separate bridge exports its own, with `operation-bridge history`. */
import { html } from "lit";
import { button } from "../shared/controls";
import type { Screen } from "../table/screen";

const FILES = {
  games: "games.csv",
  players: "players.csv",
  ailments: "ailments.csv",
  courses: "courses.csv",
  solo: "solo.csv",
  all: "all.json",
} as const;

export function downloads({ texts, feed }: Screen) {
  const { built_in, device_id } = feed.table!;
  if (!built_in) return "";
  // Without a connection the screen closes this dialog and says so.
  const download = async (file: string) => {
    const href = await feed.sign(`/api/operation/${device_id}/history/${file}`).catch(() => undefined);
    if (href) Object.assign(document.createElement("a"), { href, download: "" }).click();
  };
  return html`<h3>${texts.say("fame.download")}</h3>
    <div class="inline downloads">
      ${(Object.keys(FILES) as (keyof typeof FILES)[]).map((name) =>
        button(texts.say(`fame.download.${name}`), "download", () => download(FILES[name])),
      )}
    </div>`;
}
