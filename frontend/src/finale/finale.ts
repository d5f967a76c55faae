/** The winner's screen. */
import { html } from "lit";
import { icon, seatBadge, seatStyle } from "../art/icons";
import { patient } from "../art/patient";
import type { Player } from "../contract";
import { isSolo, recordOf } from "../table/facts";
import { button, playerName } from "../shared/controls";
import { undoButton } from "../play/play";
import { money, type Screen } from "../table/screen";

const CONFETTI = Array.from(
  { length: 44 },
  (_, i) =>
    `left:${(i * 37) % 100}%;--hue:${i * 47};--fall:${3 + ((i * 7) % 5) / 2}s;--wait:${((i * 13) % 22) / 7}s`,
);

export function headline({ texts, state }: Pick<Screen, "texts" | "state">) {
  const { team, game, players, winners, remaining } = state;
  if (team?.outcome === "lost") return texts.say("finale.lost");
  if (team && !remaining.length) return texts.say("finale.won");
  const names = players.filter(({ seat }) => winners.includes(seat)).map(({ name }) => name);
  if (team || !names.length) return texts.say("finale.over");
  if (players.length === 1 && game) {
    return texts.say(remaining.length ? "finale.over" : "finale.solo", { name: names[0]! });
  }
  return texts.say("finale.winners", { count: names.length, names: texts.list(names) });
}

function subtitle({ texts, state, records }: Screen) {
  const { team, game, players, remaining } = state;
  if (team?.outcome === "lost") return texts.say(team.buzzes_left ? "finale.no_time" : "finale.no_buzzes");
  if (team && !remaining.length) return texts.say("buzzes_left", { count: team.buzzes_left });
  const cured = game!.ailments.length - remaining.length - game!.retired.length;
  const best =
    isSolo(game!.mode) &&
    recordOf(records, players[0]!.name)?.solo_bests.find(
      (it) => it.mode === game!.mode && it.played_on === game!.played_on && it.operations === cured,
    );
  const summary = texts.say("finale.cured", { count: cured });
  return best ? `${summary} · ${texts.say("best_time", { time: texts.seconds(best.seconds) })}` : summary;
}

function step(screen: Screen, player: Player) {
  const { players, winners, team } = screen.state;
  const best = Math.max(1, ...players.map(({ score }) => score));
  const rank = 1 + players.filter(({ score }) => score > player.score).length;
  const won = winners.includes(player.seat);
  return html`<li
    class=${won ? "winner" : ""}
    style="${seatStyle(player.seat)};--share:${team ? 0.6 : player.score / best}"
  >
    ${won ? icon("crown") : ""}${seatBadge(player.seat)} ${playerName(player.name)}
    <div class="block">
      <b>${team ? icon("heart") : players.length > 1 ? rank : icon("star")}</b>${money(screen, player.score)}
    </div>
  </li>`;
}

export function finaleView(screen: Screen, toLobby: () => void) {
  const { texts, state, send } = screen;
  const celebrating = state.winners.length > 0;
  const title = headline(screen);
  const ranked = [...state.players].sort((a, b) => (state.team ? 0 : b.score - a.score));
  return html`<div class="finale">
    <div class="stage ${celebrating ? "cheering" : ""}">
      ${patient({
        mood: celebrating ? "happy" : "dizzy",
        label: texts.say("patient", { count: state.remaining.length }),
        ailments: state.game!.ailments,
        present: state.remaining,
        mended: true,
      })}
    </div>
    <section class="result">
      <h2 class=${title.length > 32 ? "long" : ""}>${title}</h2>
      <p>${subtitle(screen)}</p>
      <ol class="podium of-${ranked.length}" aria-label=${texts.say("scores")}>
        ${ranked.map((player) => step(screen, player))}
      </ol>
      <div class="again">
        ${button(texts.say("rematch"), "rematch", () => send("rematch"), "big primary")}
        ${button(texts.say("new_game"), "plus", toLobby)}${undoButton(screen)}
      </div>
    </section>
    ${
      celebrating
        ? html`<div class="confetti" aria-hidden="true">
            ${CONFETTI.map((style) => html`<i style=${style}></i>`)}
          </div>`
        : ""
    }
  </div>`;
}
