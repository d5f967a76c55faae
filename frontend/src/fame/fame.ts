import { LitElement, html } from "lit";
import { property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { portrait } from "../art/bear";
import { icon } from "../art/icons";
import { pieceIcon } from "../art/pieces";
import type { PlayerRecord, Records } from "../contract";
import type { TextKey } from "../texts";
import { button, playerName } from "../shared/controls";
import type { Screen } from "../table/screen";

export { default as styles } from "./fame.css";

const PLACES = ["toy", "screen"] as const;

const stat = (value: unknown, label: string) => html`<div class="stat"><b>${value}</b>${label}</div>`;

/** The hall of fame, where a player can also be renamed or forgotten. */
class Fame extends LitElement {
  @property({ attribute: false }) screen!: Screen;
  @state() private editing?: { name: string; action: "rename" | "forget" };

  protected override createRenderRoot() {
    return this;
  }

  override render() {
    const { texts, records } = this.screen;
    if (!records?.players.length && !records?.games_played) {
      return html`<div class="empty">
        ${portrait("calm")}
        <p>${texts.say("fame.empty")}</p>
      </div>`;
    }
    const { hardest_ailment: hardest } = records;
    const ranked = [...records.players].sort((a, b) => b.wins - a.wins || b.earnings - a.earnings);
    return html`<div class="stats">
        ${this.count(records.games_played, "fame.games")} ${this.count(records.operations, "fame.operations")}
        ${this.count(records.buzzes, "fame.buzzes")}
        ${
          hardest
            ? html`<div class="stat hardest">
                ${pieceIcon(hardest)}
                <span><b>${texts.ailment(hardest)}</b>${texts.say("fame.hardest")}</span>
              </div>`
            : ""
        }
      </div>
      ${repeat(
        ranked,
        ({ name }) => name,
        (player, index) => this.player(player, index + 1),
      )}
      ${this.recentGames(records)}`;
  }

  private count(count: number, label: TextKey) {
    const { texts } = this.screen;
    return stat(texts.number(count), texts.say(label, { count }));
  }

  private player(player: PlayerRecord, rank: number) {
    const { texts, info } = this.screen;
    const currency = info.editions.find(({ id }) => id === info.edition)?.currency ?? "";
    return html`<details class="famous">
      <summary>
        <span class="rank rank-${rank}">${rank}</span>${playerName(player.name)}
        <span>${texts.say("fame.wins", { count: player.wins })}</span>
        <b>${texts.money(player.earnings, currency)}</b>${icon("up")}
      </summary>
      <div class="stats">
        ${this.count(player.games, "fame.games")}
        ${stat(texts.percent(player.success_rate), texts.say("fame.success_rate"))}
        ${this.count(player.best_streak, "fame.streak")}
        ${this.count(player.best_win_streak, "fame.win_streak")}
      </div>
      ${this.bestTimes(player)}${this.editor(player.name)}
    </details>`;
  }

  private bestTimes({ ailments, solo_bests }: PlayerRecord) {
    const { texts } = this.screen;
    if (!ailments.length) return "";
    const time = (seconds?: number | null) =>
      html`<td>${seconds == null ? "–" : texts.seconds(seconds)}</td>`;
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
              <th scope="row">${icon("clock")}${texts.say(`mode.${best.mode}`)} (${best.operations})</th>
              ${PLACES.map((place) => time(place === best.played_on ? best.seconds : null))}
              <td></td>
            </tr>`,
        )}
    </table>`;
  }

  private editor(name: string) {
    const { texts, admin, send } = this.screen;
    const edit = (action?: "rename" | "forget") => async () => {
      this.editing = action && { name, action };
      await this.updateComplete;
      this.querySelector<HTMLElement>("form input, form button")?.focus();
    };
    if (this.editing?.name !== name) {
      return html`<div class="inline">
        ${button(texts.say("fame.rename"), "sliders", edit("rename"))}
        ${admin ? button(texts.say("fame.forget"), "close", edit("forget")) : ""}
      </div>`;
    }
    const renaming = this.editing.action === "rename";
    const submit = async (event: SubmitEvent) => {
      event.preventDefault();
      const new_name = this.querySelector("input")?.value.trim();
      const done = await (renaming
        ? send("rename_player", { name, new_name })
        : send("forget_player", { name }));
      if (done) this.editing = undefined;
    };
    return html`<form class="inline" @submit=${submit}>
      ${
        renaming
          ? html`<input required aria-label=${texts.say("fame.new_name")} .value=${name} />`
          : html`<p>${texts.say("fame.forget.ask", { name })}</p>`
      }
      ${button(texts.say("cancel"), "undo", edit())}
      <button class="button ${renaming ? "primary" : "bad"}">
        ${texts.say(renaming ? "save" : "fame.forget.confirm")}
      </button>
    </form>`;
  }

  private recentGames({ recent_games }: Records) {
    const { texts } = this.screen;
    if (!recent_games.length) return "";
    const dates = new Intl.DateTimeFormat(texts.language, { day: "numeric", month: "short" });
    return html`<h3>${texts.say("fame.recent")}</h3>
      <ul class="recent">
        ${recent_games.map(
          ({ started, mode, players }) =>
            html`<li>
              <span class="hint">${dates.format(new Date(started))} · ${texts.say(`mode.${mode}`)}</span>
              ${players.map(({ name, winner }) => html`<bdi>${winner ? icon("crown") : ""}${name ?? "?"}</bdi>`)}
            </li>`,
        )}
      </ul>`;
  }
}

customElements.define("operation-fame", Fame);

export const view = (screen: Screen) => html`<operation-fame .screen=${screen}></operation-fame>`;
