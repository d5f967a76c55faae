/** Who plays, in which order, and what makes it fair for each. */
import { html } from "lit";
import { live } from "lit/directives/live.js";
import { icon, seatBadge } from "../art/icons";
import { MAX_NAME_LENGTH, MAX_PLAYERS } from "../contract";
import { isLittleOne, isSolo, sameName, type FairPlay } from "../table/facts";
import type { Texts } from "../texts";
import { button, choice, iconButton, toggle, valueOf, type Option } from "../shared/controls";
import { help } from "../help/help";
import type { Screen } from "../table/screen";
import { GROWN_UP, LITTLE_ONE, fairPlayOf, type Draft, type DraftPlayer } from "./draft";

export interface Editing {
  screen: Screen;
  draft: Draft;
  change(changes: Partial<Draft>): void;
  /** The index of the player whose fair-play settings are open. */
  expanded?: number;
  expand(index?: number): void;
}

const MOST_SUGGESTIONS = 6;

/** The usual values, and the current one if an action or another program set it to something else. */
const including = (usual: number[], current: unknown) =>
  [...new Set(typeof current === "number" ? [...usual, current] : usual)].sort((a, b) => a - b);

export const durations = (texts: Texts, usual: number[], current: unknown) =>
  including(usual, current).map((seconds): Option<number> => [seconds, texts.seconds(seconds)]);

export const standIn = (texts: Texts) => (number: number) => texts.say("lobby.stand_in", { number });

function fairPlay(texts: Texts, settings: FairPlay, update: (changes: Partial<FairPlay>) => void) {
  const { forgiven_touches, time_limit, spoken_name } = settings;
  return html`<div class="fair-play">
    ${choice(
      texts.say("fair.forgiven"),
      including([0, 1, 2, 3, 5], forgiven_touches).map((count) => [count, String(count)]),
      forgiven_touches,
      (forgiven_touches) => update({ forgiven_touches }),
    )}
    ${choice<FairPlay["time_limit"]>(
      texts.say("fair.time_limit"),
      [
        ["game", texts.say("fair.as_game")],
        [null, texts.say("no_limit")],
        ...durations(texts, [30, 60, 120], time_limit),
      ],
      time_limit,
      (time_limit) => update({ time_limit }),
    )}
    <label class="field">
      ${texts.say("fair.spoken_name")}
      <input
        maxlength=${MAX_NAME_LENGTH}
        .value=${spoken_name ?? ""}
        @change=${(event: Event) => update({ spoken_name: valueOf(event).trim() || null })}
      />
    </label>
  </div>`;
}

function row({ screen, draft, change, expanded, expand }: Editing, player: DraftPlayer, index: number) {
  const { texts, records } = screen;
  const { players } = draft;
  const placeholder = standIn(texts)(index + 1);
  const name = player.name.trim() || placeholder;
  const settings = fairPlayOf({ ...player, name }, records);
  const update = (changes: Partial<DraftPlayer>) =>
    change({ players: players.map((other) => (other === player ? { ...player, ...changes } : other)) });
  const rearrange = (players: DraftPlayer[]) => {
    expand();
    change({ players });
  };
  const others = players.filter((other) => other !== player);
  const moveUp = () => rearrange([...others.slice(0, index - 1), player, ...others.slice(index - 1)]);
  const removable = players.length > 1 && !isSolo(draft.mode);
  return html`<li>
    <div class="player">
      ${seatBadge(index + 1)}
      <input
        aria-label=${texts.say("lobby.name", { number: index + 1 })}
        placeholder=${placeholder}
        autocomplete="off"
        .value=${live(player.name)}
        @input=${(event: Event) => update({ name: valueOf(event) })}
      />
      ${toggle(texts.say("little_one"), "little", isLittleOne(settings), (on) => update(on ? LITTLE_ONE : GROWN_UP))}
      <button
        class="round"
        title=${texts.say("lobby.settings", { name })}
        aria-label=${texts.say("lobby.settings", { name })}
        aria-expanded=${expanded === index}
        @click=${() => expand(expanded === index ? undefined : index)}
      >
        ${icon("sliders")}
      </button>
      <span class="arrange">
        ${index ? iconButton(texts.say("lobby.move_up", { name }), "up", moveUp) : ""}
        ${removable ? iconButton(texts.say("lobby.remove", { name }), "close", () => rearrange(others)) : ""}
      </span>
    </div>
    ${expanded === index ? fairPlay(texts, settings, update) : ""}
  </li>`;
}

export function playersSection(editing: Editing) {
  const { screen, draft, change } = editing;
  const { texts, records } = screen;
  const { players } = draft;
  const solo = isSolo(draft.mode);
  const vacancy = solo ? 0 : players.findIndex(({ name }) => !name.trim());
  const seat = (name: string) =>
    change({
      players: vacancy < 0 ? [...players, { name }] : players.map((it, i) => (i === vacancy ? { name } : it)),
    });
  const hasRoom = !solo && players.length < MAX_PLAYERS;
  const known = (hasRoom || vacancy >= 0 ? (records?.players ?? []) : [])
    .filter(({ name }) => !players.some((player) => sameName(player.name, name)))
    .slice(0, MOST_SUGGESTIONS);
  return html`<section class="panel who">
    <h2>${texts.say("lobby.who")}</h2>
    <ol class="players">
      ${players.slice(0, solo ? 1 : undefined).map((player, index) => row(editing, player, index))}
    </ol>
    <div class="chips">
      ${hasRoom ? button(texts.say("lobby.add"), "plus", () => change({ players: [...players, { name: "" }] })) : ""}
      ${known.map(({ name }) => button(name, "plus", () => seat(name), "quiet"))}
    </div>
    ${
      solo || players.length < 2
        ? ""
        : html`<label class="check">
            <input
              type="checkbox"
              .checked=${draft.drawFirst}
              @change=${() => change({ drawFirst: !draft.drawFirst })}
            />
            ${texts.say("lobby.draw_first")}
          </label>`
    }
    <p class="hint">${icon("little")}${texts.say("help.little_one")}</p>
    <div class="spare">
      <div>
        <h3>${texts.say("dialog.help")}</h3>
        ${help(texts)}
      </div>
    </div>
  </section>`;
}
