/** A guest's name, a match and the podium, as the host's controls and the big screen both draw them. */
import { html } from "lit";
import { icon } from "../art/icons";
import type { Guest, Match, Party } from "../contract";
import type { Texts } from "../texts";
import { guestOf, guestsOf, runner } from "./facts";

export const littleMark = (texts: Texts) =>
  html`<span class="little" role="img" aria-label=${texts.say("little_one")}>${icon("little")}</span>`;

export const guestName = (texts: Texts, { name, little_one }: Pick<Guest, "name" | "little_one">) =>
  html`<span class="guest">
    <bdi class="name ${name.length > 14 ? "long" : ""}">${name}</bdi>${little_one ? littleMark(texts) : ""}
  </span>`;

export const bestScore = (texts: Texts, { currency }: Party, { best }: Guest) =>
  html`<span class="score">${best ? texts.money(best.score, currency) : ""}</span>`;

export function matchCard(texts: Texts, party: Party, { guests, runs, winner }: Match) {
  const side = (id: string | null, index: number) => {
    const [guest, run] = [guestOf(party, id), runs[index]];
    const fate = !winner ? "" : winner === id ? "won" : "out";
    return html`<p class=${fate} aria-current=${Boolean(guest && !winner && guest === runner(party))}>
      ${guest ? guestName(texts, guest) : html`<span class="guest">${winner && !id ? texts.say("party.bye") : "–"}</span>`}
      <span class="score">${run ? texts.money(run.score, party.currency) : ""}</span>
    </p>`;
  };
  return html`<li class="match">${guests.map(side)}</li>`;
}

export const podium = (texts: Texts, party: Party) =>
  html`<ol class="podium steps" aria-label=${texts.say("party.podium")}>
    ${guestsOf(party, party.podium).map(
      (guest, index) =>
        html`<li>${index ? "" : icon("crown")}${guestName(texts, guest)}<b>${index + 1}</b></li>`,
    )}
  </ol>`;
