/** The referee's less common calls. */
import { html } from "lit";
import { icon, seatBadge } from "../art/icons";
import { pieceIcon } from "../art/pieces";
import { MAX_PLAYERS, type Ailment, type Player } from "../contract";
import { isLittleOne, isSolo } from "../table/facts";
import { button, iconButton, playerName, toggle } from "../shared/controls";
import { calls } from "../scores/scores";
import { ailmentsOf, judge, type Screen } from "../table/screen";
import { succeed } from "../play/turn";

/** Also closes the dialog, so that everyone sees what the call did. */
const closing = (screen: Screen, act: () => unknown) => () => {
  act();
  screen.open();
};

export function referee(screen: Screen, target?: Ailment) {
  const { texts, state, open } = screen;
  const inTurn = Boolean(state.attempt) && state.phase !== "setup" && !state.paused;
  const shared = !isSolo(state.game!.mode);
  const call = (action: string) => closing(screen, () => judge(screen, action));
  const gotIt = closing(screen, () => succeed(screen, target));
  return html`<div class="menu">
      ${button(texts.say("referee.succeed"), "check", gotIt, "good", inTurn && Boolean(target))}
      ${button(texts.say("referee.fail"), "bolt", call("fail"), "bad", inTurn)}
      ${shared ? button(texts.say("referee.skip"), "skip", call("skip"), "", inTurn) : ""}
      ${shared ? button(texts.say("dialog.players"), "people", () => open("players")) : ""}
      ${button(texts.say("dialog.retire"), "help", () => open("retire"))}
      ${button(texts.say("referee.end"), "flag", () => open("end"))}
    </div>
    ${calls(screen)}`;
}

export function retire(screen: Screen) {
  const { texts, state, send } = screen;
  return html`<p>${texts.say("retire.hint")}</p>
    <div class="menu pieces">
      ${ailmentsOf(state.game, state.remaining).map(
        (ailment) =>
          html`<button
            class="button"
            @click=${closing(screen, () => send("retire", { ailment: ailment.id }))}
          >
            ${pieceIcon(ailment)}<span>${texts.ailment(ailment)}</span>
          </button>`,
      )}
    </div>`;
}

export function end(screen: Screen) {
  const { texts, send, open } = screen;
  const ending = (action: string) => closing(screen, () => send(action));
  return html`<div class="menu single">
    ${button(texts.say("end.cancel"), "play", () => open(), "primary")}
    ${button(texts.say("end.finish"), "trophy", ending("finish"))}
    ${button(texts.say("end.abort"), "close", ending("abort"))}
  </div>`;
}

export function players({ texts, state, send }: Screen) {
  const betweenTurns = ["setup", "ready", "replace"].includes(state.phase);
  const row = ({ seat, name, ...fairPlay }: Player) =>
    html`<li class="player">
      ${seatBadge(seat)}${playerName(name)}
      ${toggle(texts.say("little_one"), "little", isLittleOne(fairPlay), (little_one) =>
        send("set_player", { player: { name, little_one } }),
      )}
      ${
        state.players.length > 1
          ? iconButton(texts.say("players.leave", { name }), "close", () => send("leave", { seat }))
          : ""
      }
    </li>`;
  const join = async (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    if (await send("join", { player: { name: form.querySelector("input")!.value.trim() } })) form.reset();
  };
  return html`${betweenTurns ? "" : html`<p class="hint">${texts.say("players.wait")}</p>`}
    <ul class="players">
      ${state.players.map(row)}
    </ul>
    ${
      state.players.length < MAX_PLAYERS
        ? html`<form class="inline" @submit=${join}>
            <input required aria-label=${texts.say("players.new")} placeholder=${texts.say("players.new")} />
            <button class="button primary" ?disabled=${!betweenTurns}>
              ${icon("plus")}${texts.say("players.join")}
            </button>
          </form>`
        : ""
    }`;
}
