/** A game under way. */
import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Mood } from "../art/bear";
import { icon, seatStyle } from "../art/icons";
import { patient } from "../art/patient";
import type { Ailment, TableState } from "../contract";
import { isSolo } from "../table/facts";
import type { Moment } from "./reactions";
import { difficulty } from "../tweezers/course";
import { button } from "../shared/controls";
import { calls, scores, vitals } from "../scores/scores";
import { ailmentOf, judge, money, type Screen } from "../table/screen";
import { prompt, turnCard, type Selection } from "./turn";

export interface Play extends Selection {
  moment?: Moment;
  /** Sends what the on-screen tweezers felt. Unlike a tap, it is never ignored. */
  report(action: string, args: object): Promise<boolean>;
}

/** In a solo game that no sensor follows, the player says which piece they are working on. */
export function pickFor(
  state: TableState,
  chosen: string | undefined,
  choose: (id: string) => void,
): Selection {
  const { game, attempt, remaining } = state;
  if (attempt?.ailment || !attempt?.by_hand) return { target: ailmentOf(game, attempt?.ailment) };
  return { target: ailmentOf(game, remaining.find((id) => id === chosen) ?? remaining[0]), choose };
}

function moodOf({ paused, phase }: TableState, moment?: Moment): Mood {
  if (paused) return "asleep";
  return moment?.mood ?? (phase === "operating" || phase === "settling" ? "worried" : "calm");
}

function tweezers({ texts, state, info }: Screen, { moment, report }: Play, target: Ailment) {
  const [game, attempt] = [state.game!, state.attempt!];
  const edition = info.editions.find(({ id }) => id === game.edition) ?? game;
  const fees = edition.ailments.map(({ fee }) => fee);
  const solo = isSolo(game.mode);
  return keyed(
    `${attempt.number} ${target.id}`,
    html`<operation-tweezers
      .ailment=${target}
      .level=${difficulty((attempt.ailment && attempt.fee) || target.fee, fees)}
      .mood=${moodOf(state, moment)}
      .label=${texts.say("tweezers", { ailment: texts.ailment(target) })}
      .report=${(action: string) =>
        report(action, {
          attempt: attempt.number,
          ...(solo && action === "succeed" && { ailment: target.id }),
        })}
    ></operation-tweezers>`,
  );
}

function stage(screen: Screen, play: Play) {
  const { texts, state } = screen;
  const { game, phase, paused, remaining, missing } = state;
  if (game!.played_on === "screen" && phase === "operating" && !paused && play.target) {
    return tweezers(screen, play, play.target);
  }
  return patient({
    mood: moodOf(state, play.moment),
    label: texts.say("patient", { count: remaining.length }),
    ailments: game!.ailments,
    present: phase === "settling" ? remaining.filter((id) => id !== play.target?.id) : remaining,
    target: missing.length || paused || phase === "settling" ? null : play.target?.id,
    missing,
  });
}

export const momentText = (screen: Screen, { text, event }: Moment) =>
  screen.texts.say(text, { name: event.player ?? "", fee: money(screen, event.fee ?? 0) });

const TONE_ICONS = { good: "check", bad: "bolt", mild: "shield" } as const;

const callout = (screen: Screen, moment?: Moment) =>
  moment &&
  html`<div class="callout ${moment.tone}">
    ${icon(moment.event.type === "time_up" ? "clock" : TONE_ICONS[moment.tone])}
    <span>${momentText(screen, moment)}</span>
  </div>`;

export const undoButton = (screen: Screen) =>
  button(screen.texts.say("undo"), "undo", () => judge(screen, "undo"), "", screen.state.can_undo);

export function playView(screen: Screen, play: Play) {
  const { texts, state, send, open } = screen;
  const total = state.game!.ailments.length - state.game!.retired.length;
  const seat = state.missing.length ? undefined : state.attempt?.seat;
  return html`<div class="play" style=${seat ? seatStyle(seat) : ""}>
    <div class="column">${turnCard(screen, play)}${prompt(screen, play.target)}</div>
    <div class="stage ${play.moment?.tone ?? ""}">${stage(screen, play)}${callout(screen, play.moment)}</div>
    <div class="column">
      ${vitals(screen)}${scores(screen)}
      <label class="progress">
        ${texts.say("operations_left", { count: state.remaining.length })}
        <progress max=${total} value=${total - state.remaining.length}></progress>
      </label>
      ${calls(screen)}
      <div class="referee">
        ${undoButton(screen)} ${button(texts.say("pause"), "pause", () => send("pause"), "", !state.paused)}
        ${button(texts.say("referee"), "whistle", () => open("referee"))}
      </div>
    </div>
  </div>`;
}
