/** The form that starts a party. */
import { html } from "lit";
import { icon } from "../art/icons";
import { MAX_NAME_LENGTH } from "../contract";
import { button, choice } from "../shared/controls";
import { refusalFor } from "../table/order-controls";
import type { Screen } from "../table/screen";
import type { Texts } from "../texts";
import type { Desk } from "./desk";

type Place = "screen" | "toy";

const RUN_SECONDS = { least: 10, usual: 60, most: 600 };

export const placeChoice = (texts: Texts, chosen: string, onChange: (place: Place) => unknown) =>
  choice<Place>(
    texts.say("lobby.played_on"),
    [
      ["screen", texts.say("played_on.screen"), "screen"],
      ["toy", texts.say("played_on.toy"), "tweezers"],
    ],
    chosen as Place,
    onChange,
  );

export const submitButton = (label: string, symbol: "play" | "plus" | "check", look = "") =>
  html`<button class="button ${look}">${icon(symbol)}<span>${label}</span></button>`;

export const onSubmit = (use: (fields: FormData, form: HTMLFormElement) => unknown) => (event: Event) => {
  event.preventDefault();
  const form = event.target as HTMLFormElement;
  use(new FormData(form), form);
};

/** A party takes the pieces of the table's next game, unless those are no toy's and the toy is wanted. */
function pieces({ feed }: Screen, place: Place) {
  const { edition, ailments, played_on } = feed.table!.next_game;
  return place === "screen" || played_on === "toy" ? { edition, ailments } : {};
}

export function startForm({ screen, notes, note }: Desk) {
  const { texts, feed, send, go } = screen;
  const plays_on = notes.place ?? feed.table!.next_game.played_on ?? "screen";
  const start = (fields: FormData) =>
    send({
      action: "party_start",
      name: fields.get("name"),
      seconds: Number(fields.get("seconds")),
      approve_names: fields.has("approve_names"),
      plays_on,
      ...pieces(screen, plays_on),
    });
  return html`<form class="panel party-start" @submit=${onSubmit(start)}>
    <h2>${texts.say("dialog.party")}</h2>
    <p class="hint">${texts.say("party.about")}</p>
    <label class="field">
      ${texts.say("party.name")}
      <input name="name" required maxlength=${MAX_NAME_LENGTH} value=${texts.say("dialog.party")} />
    </label>
    ${placeChoice(texts, plays_on, (place) => note({ place }))}
    <label class="field">
      ${texts.say("party.seconds")}
      <input
        name="seconds"
        type="number"
        required
        min=${RUN_SECONDS.least}
        max=${RUN_SECONDS.most}
        value=${RUN_SECONDS.usual}
      />
    </label>
    <label class="check"
      ><input type="checkbox" name="approve_names" />${texts.say("party.approve_names")}</label
    >
    ${refusalFor(screen)}
    <div class="inline">
      ${button(texts.say("cancel"), "close", () => go("lobby"))}
      ${submitButton(texts.say("party.start"), "play", "big primary")}
    </div>
  </form>`;
}
