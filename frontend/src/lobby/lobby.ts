import { LitElement, html } from "lit";
import { property, state } from "lit/decorators.js";
import { patient } from "../art/patient";
import { pieceIcon } from "../art/pieces";
import { MAX_NAME_LENGTH, type Difficulty, type Edition, type Mode } from "../contract";
import { button, choice, valueOf } from "../shared/controls";
import type { Screen } from "../table/screen";
import {
  defaultPieces,
  editionOf,
  faultOf,
  lastGame,
  rememberedDraft,
  seated,
  startArguments,
} from "./draft";
import type { Draft } from "./draft";
import { durations, playersSection, standIn } from "./players";

const MODES = [
  ["classic", "trophy"],
  ["team", "heart"],
  ["practice", "target"],
  ["flawless", "star"],
] as const;
const DIFFICULTIES: Difficulty[] = ["easy", "normal", "hard"];

/** Where a game is set up. */
export class Lobby extends LitElement {
  @property({ attribute: false }) screen!: Screen;
  @state() private changes: Partial<Draft> = {};
  @state() private expanded?: number;

  protected override createRenderRoot() {
    return this;
  }

  private change = (changes: Partial<Draft>) => (this.changes = { ...this.changes, ...changes });

  override render() {
    const { screen, change, expanded } = this;
    const { texts, state, info, send } = screen;
    const draft = { ...rememberedDraft(state, info), ...this.changes };
    const edition = editionOf(info, draft.edition);
    const players = seated(draft, standIn(texts));
    const fault = faultOf(players, draft.ailments);
    const start = () => send("start", startArguments(draft, players));
    const shown = edition.ailments.filter((it) => it.default || draft.ailments.includes(it.id));
    const label = texts.say("patient", { count: draft.ailments.length });
    return html`<div class="form">
        ${playersSection({ screen, draft, change, expanded, expand: (index) => (this.expanded = index) })}
        ${this.rules(draft)}
        <div class="column">
          <div class="stage">
            ${patient({ mood: "calm", label, ailments: shown, present: draft.ailments })}
          </div>
          ${this.pieces(draft, edition)}
        </div>
      </div>
      <footer>
        <p role="status">${fault ? texts.say(`lobby.${fault}`, { count: MAX_NAME_LENGTH }) : ""}</p>
        ${lastGame(state) ? button(texts.say("rematch"), "rematch", () => send("rematch"), "big") : ""}
        ${button(texts.say("lobby.start"), "play", start, "big primary", !fault)}
      </footer>`;
  }

  private rules(draft: Draft) {
    const { change } = this;
    const { texts } = this.screen;
    return html`<section class="panel rules">
      <h2>${texts.say("lobby.how")}</h2>
      ${choice<Draft["played_on"]>(
        texts.say("lobby.played_on"),
        [
          ["screen", texts.say("played_on.screen"), "screen"],
          ["toy", texts.say("played_on.toy"), "tweezers"],
        ],
        draft.played_on,
        (played_on) => change({ played_on }),
        "tiles",
      )}
      ${choice<Mode>(
        texts.say("lobby.mode"),
        MODES.map(([mode, symbol]) => [mode, texts.say(`mode.${mode}`), symbol]),
        draft.mode,
        (mode) => change({ mode }),
        "tiles",
      )}
      <p class="hint">${texts.say(`mode.${draft.mode}.hint`)}</p>
      ${
        draft.mode === "team"
          ? choice(
              texts.say("lobby.difficulty"),
              DIFFICULTIES.map((level) => [level, texts.say(`difficulty.${level}`)]),
              draft.difficulty,
              (difficulty) => change({ difficulty }),
            )
          : ""
      }
      ${choice<number | null>(
        texts.say("lobby.time_limit"),
        [[null, texts.say("no_limit")], ...durations(texts, [30, 60, 120], draft.time_limit)],
        draft.time_limit,
        (time_limit) => change({ time_limit }),
      )}
      ${choice<number | null>(
        texts.say("lobby.handover"),
        [...durations(texts, [5, 10], draft.handover), [null, texts.say("lobby.handover.manual")]],
        draft.handover,
        (handover) => change({ handover }),
      )}
    </section>`;
  }

  private pieces({ ailments }: Draft, edition: Edition) {
    const { texts, info } = this.screen;
    const chooseEdition = (event: Event) => {
      const chosen = editionOf(info, valueOf(event));
      this.change({ edition: chosen.id, ailments: defaultPieces(chosen) });
    };
    const flip = (flipped: string) =>
      this.change({
        ailments: edition.ailments
          .map(({ id }) => id)
          .filter((id) => ailments.includes(id) !== (id === flipped)),
      });
    return html`<section class="panel box">
      <header>
        <h2>${texts.say("lobby.pieces")}</h2>
        <select aria-label=${texts.say("lobby.edition")} @change=${chooseEdition}>
          ${info.editions.map(
            (it) =>
              html`<option value=${it.id} .selected=${it === edition}>${texts.name("edition", it)}</option>`,
          )}
        </select>
      </header>
      <div class="picker">
        ${edition.ailments.map(
          (ailment) =>
            html`<button
              title="${texts.ailment(ailment)} · ${texts.money(ailment.fee, edition.currency)}"
              aria-label=${texts.ailment(ailment)}
              aria-pressed=${ailments.includes(ailment.id)}
              @click=${() => flip(ailment.id)}
            >
              ${pieceIcon(ailment)}
            </button>`,
        )}
      </div>
    </section>`;
  }
}
