/** The big screen's lists: the top ten, the knockout and the hall of fame. */
import { html } from "lit";
import { icon } from "../art/icons";
import type { Party, PlayerRecord, Records } from "../contract";
import { currentRound, guestsOf, roundName } from "../party/facts";
import { bestScore, guestName, littleMark, matchCard } from "../party/standings";
import type { Texts } from "../texts";

const TOP = 10;
/** From the quarter-finals on, the whole tree is legible. */
const TREE_ROUNDS = 3;

export function topTen(texts: Texts, party: Party) {
  const guests = guestsOf(party, party.leaderboard.slice(0, TOP));
  return html`<section class="board">
    <h2>
      ${icon("trophy")}<span>${texts.say("big.top_ten")}</span>
      ${guests.some((it) => it.little_one) ? html`<small>${littleMark(texts)}${texts.say("little_one")}</small>` : ""}
    </h2>
    <ol class="ranks top">
      ${guests.map(
        (guest, index) =>
          html`<li aria-current=${!party.podium.length && guest.id === party.up?.guest}>
            <b class="place-${index + 1}">${index + 1}</b>
            ${guestName(texts, guest)}${bestScore(texts, party, guest)}
          </li>`,
      )}
    </ol>
    ${guests.length ? "" : html`<p class="empty">${texts.say("party.no_runs")}</p>`}
  </section>`;
}

export function bracket(texts: Texts, party: Party) {
  const { rounds } = party;
  const now = currentRound(party);
  const shown = rounds.length - now > TREE_ROUNDS ? [rounds[now]!] : rounds.slice(-TREE_ROUNDS);
  return html`<section class="bracket">
    ${shown.map(
      (matches) =>
        html`<div>
          <h2>${roundName(texts, matches)}</h2>
          <ol class="of-${matches.length}">
            ${matches.map((match) => matchCard(texts, party, match))}
          </ol>
        </div>`,
    )}
  </section>`;
}

export const famous = (records: Records | null) =>
  (records?.players ?? [])
    .filter(({ games }) => games)
    .sort((a, b) => b.wins - a.wins || b.best_streak - a.best_streak)
    .slice(0, TOP);

export function hallOfFame(texts: Texts, records: Records | null) {
  const players = famous(records);
  const row = ({ name, wins, rank }: PlayerRecord, index: number) =>
    html`<li>
      <b class="place-${rank ?? index + 1}">${rank ?? index + 1}</b>
      <span class="guest"><bdi class="name">${name}</bdi></span>
      <span class="score">${texts.say("fame.wins", { count: wins })}</span>
    </li>`;
  return html`<section class="board fame">
    <h2>${icon("trophy")}<span>${texts.say("dialog.fame")}</span></h2>
    <ol class="ranks">
      ${players.map(row)}
    </ol>
    ${players.length ? "" : html`<p class="empty">${texts.say("fame.empty")}</p>`}
  </section>`;
}
