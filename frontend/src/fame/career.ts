/** One player's entry in the hall of fame. */
import { html } from "lit";
import { icon } from "../art/icons";
import { pieceIcon } from "../art/pieces";
import type { PlayerRecord } from "../contract";
import { playerName } from "../shared/controls";
import type { Screen } from "../table/screen";
import type { TextKey, Texts } from "../texts";

const PLACES = ["toy", "screen"] as const;

const stat = (value: unknown, label: string) => html`<div class="stat"><b>${value}</b>${label}</div>`;

export const count = (texts: Texts, count: number, label: TextKey) =>
  stat(texts.number(count), texts.say(label, { count }));

/** Each sum in the currency that it was earned in. A released bridge does not say which that was. */
function earnings(texts: Texts, { earnings, earnings_by_currency }: PlayerRecord) {
  const sums = Object.entries(earnings_by_currency).filter(([, sum]) => sum);
  return sums.map(([currency, sum]) => texts.money(sum, currency)).join(" + ") || texts.number(earnings);
}

function bestTimes(texts: Texts, { ailments, solo_bests }: PlayerRecord) {
  if (!ailments.length) return "";
  const time = (seconds?: number | null) => html`<td>${seconds == null ? "–" : texts.seconds(seconds)}</td>`;
  return html`<table>
    <tr>
      <th>${texts.say("fame.best_times")}</th>
      ${PLACES.map((place) => html`<th>${texts.say(`played_on.${place}`)}</th>`)}
      <th>${texts.say("fame.success_rate")}</th>
    </tr>
    ${ailments.map(
      (ailment) =>
        html`<tr>
          <th scope="row">${pieceIcon(ailment)}${texts.ailment(ailment)}</th>
          ${PLACES.map((place) => time(ailment.best_times[place]))}
          <td>${texts.percent(ailment.success_rate)}</td>
        </tr>`,
    )}
    ${solo_bests
      .filter((best) => best.played_on !== "simulator")
      .map(
        (best) =>
          html`<tr>
            <th scope="row">${icon("clock")}${texts.mode(best.mode)} (${best.operations})</th>
            ${PLACES.map((place) => time(place === best.played_on ? best.seconds : null))}
            <td></td>
          </tr>`,
      )}
  </table>`;
}

export const career = ({ texts }: Screen, player: PlayerRecord, editor: unknown) =>
  html`<details class="famous">
    <summary>
      <span class="rank rank-${player.rank}">${player.rank}</span>${playerName(player.name)}
      <span>${texts.say("fame.wins", { count: player.wins })}</span>
      <b>${earnings(texts, player)}</b>${icon("up")}
    </summary>
    <div class="stats">
      ${count(texts, player.games, "fame.games")}
      ${stat(texts.percent(player.success_rate), texts.say("fame.success_rate"))}
      ${count(texts, player.best_streak, "fame.streak")}
      ${count(texts, player.best_win_streak, "fame.win_streak")}
    </div>
    ${bestTimes(texts, player)}${editor}
  </details>`;
