import { html } from "lit";
import { property, query, state } from "lit/decorators.js";
import { portrait } from "../art/bear";
import { icon } from "../art/icons";
import { Commands, SINGLE_TAPS } from "../table/commands";
import type { GameEvent } from "../contract";
import type { RoomMessage } from "../table/feed";
import { fire } from "../table/home-assistant";
import { Reactions } from "../play/reactions";
import { soundIsOn, switchSound, unlockSound } from "../sound/sound";
import { hush, speak } from "../sound/speech";
import { styles } from "./styles";
import { TableElement } from "../table/table-element";
import { iconButton } from "../shared/controls";
import { DIALOGS, type Dialog, type DialogName } from "./dialogs";
import { finaleView, headline } from "../finale/finale";
import { momentText, pickFor, playView } from "../play/play";
import { activePlayer, type Screen } from "../table/screen";
import { notices, troubleView } from "./trouble";
import { promptText } from "../play/turn";

/** The whole game screen. It fills the box that the card or the panel gives it. */
export class Theatre extends TableElement {
  @property({ type: Boolean }) menuButton = false;
  @property({ type: Boolean }) admin = false;

  @state() private dialogName?: DialogName;
  @state() private room: RoomMessage = {};
  /** The piece that a solo player chose. */
  @state() private chosen?: string;
  /** The finished game that this screen has left for the lobby. Other screens stay with the winner. */
  @state() private leftGame?: string;
  @query("dialog") private dialog!: HTMLDialogElement;

  private readonly reactions = new Reactions(this);
  private readonly commands = new Commands(this, this.feed);
  private usingKeyboard = false;

  onGameEvent(event: GameEvent) {
    this.reactions.react(event);
  }

  onRoomMessage(message: RoomMessage) {
    const { say } = message;
    // If the report is lost, the integration's own time-out moves the queue on.
    if (say)
      speak(say, () => this.feed.request("operation/room/spoken", { line: say.id }).catch(() => undefined));
    else if (message.hush !== undefined) hush(message.hush);
    else this.room = { ...this.room, ...message };
  }

  private get screen(): Screen | undefined {
    const { table, trouble, since } = this.feed;
    if (!table?.state || !table.info || table.link === "protocol_mismatch") return undefined;
    const { state, info, records } = table;
    const { texts, admin, open } = this;
    return {
      texts,
      admin,
      state,
      info,
      records,
      since: trouble ? undefined : since,
      send: this.commands.tap,
      open,
    };
  }

  private get underWay() {
    const state = this.feed.table?.state;
    return Boolean(state?.game) && state?.phase !== "finished";
  }

  private get shownDialog(): Dialog | undefined {
    return this.dialogName && DIALOGS[this.dialogName];
  }

  private open = (name?: DialogName) => {
    void this.commands.ignoreTaps();
    this.dialogName = name;
  };

  private pick({ state }: Screen) {
    return pickFor(state, this.chosen, (id) => (this.chosen = id));
  }

  protected override willUpdate() {
    if (this.feed.trouble || (this.shownDialog?.inGame && !this.underWay)) this.dialogName = undefined;
    if (this.underWay) this.leftGame = undefined;
  }

  protected override updated() {
    if (this.dialogName && !this.dialog.open) this.dialog.showModal();
    if (!this.dialogName && this.dialog.open) this.dialog.close();
    // The control that had the focus has gone with its phase: pass the focus to what comes next.
    if (this.usingKeyboard && document.activeElement === document.body) {
      this.renderRoot
        .querySelector<HTMLElement>("operation-tweezers, dialog[open] button, .big:enabled")
        ?.focus();
    }
  }

  override render() {
    const { screen, texts } = this;
    const { trouble } = this.feed;
    const refusal = this.commands.refusalText(texts);
    const refusalView = refusal ? html`<p class="refusal" role="alert">${icon("warning")}${refusal}</p>` : "";
    return html`<div
      class="theatre ${this.commands.busy ? "busy" : ""}"
      lang=${texts.language}
      data-phase=${screen?.state.phase ?? ""}
      @click=${SINGLE_TAPS}
      @pointerup=${unlockSound}
      @keyup=${unlockSound}
      @pointerdown=${() => (this.usingKeyboard = false)}
      @keydown=${() => (this.usingKeyboard = true)}
    >
      ${this.bar(Boolean(screen) && !trouble)}${screen && notices(screen)}
      <div class="body">
        <div class="view" ?inert=${Boolean(trouble)}>${screen && this.view(screen)}</div>
        ${trouble && troubleView(texts, trouble)}${this.dialogName ? "" : refusalView}
      </div>
      ${this.personalBest()}
      <div class="unseen" aria-live="polite" aria-atomic="true">${screen && this.narration(screen)}</div>
      <dialog
        class=${this.shownDialog?.wide ? "wide" : ""}
        aria-labelledby="title"
        @close=${this.onDialogClosed}
      >
        ${
          screen && this.dialogName
            ? html`<header>
                  <h2 id="title">${texts.say(`dialog.${this.dialogName}`)}</h2>
                  ${iconButton(texts.say("close"), "close", () => this.open())}
                </header>
                ${refusalView}${this.shownDialog!.view(screen, this.pick(screen).target)}`
            : ""
        }
      </dialog>
    </div>`;
  }

  private onDialogClosed() {
    if (!this.dialog.open) this.dialogName = undefined;
  }

  private view(screen: Screen) {
    const { game } = screen.state;
    if (this.underWay) {
      return playView(screen, {
        ...this.pick(screen),
        moment: this.reactions.moment,
        report: this.commands.send,
      });
    }
    if (!game || game.id === this.leftGame)
      return html`<operation-lobby .screen=${screen}></operation-lobby>`;
    return finaleView(screen, () => {
      void this.commands.ignoreTaps();
      this.leftGame = game.id;
    });
  }

  private bar(connected: boolean) {
    const { texts } = this;
    const roomSwitch = (name: "lights" | "voice") => {
      const on = this.room[name];
      // A lost request shows itself: the switch stays as it was.
      const flip = () => this.feed.request("operation/room/set", { [name]: !on }).catch(() => undefined);
      return connected && typeof on === "boolean" ? iconButton(texts.say(name), name, flip, on) : "";
    };
    return html`<header class="bar">
      ${
        this.menuButton
          ? iconButton(texts.say("menu"), "menu", () => fire(this, "hass-toggle-menu"))
          : portrait("calm")
      }
      <h1><slot name="title">${this.feed.table?.name ?? "Operation"}</slot></h1>
      ${roomSwitch("lights")}${roomSwitch("voice")}
      ${iconButton(texts.say("sound"), "sound", this.flipSound, soundIsOn())}
      ${
        connected
          ? [
              iconButton(texts.say("dialog.fame"), "trophy", () => this.open("fame")),
              iconButton(texts.say("dialog.help"), "help", () => this.open("help")),
            ]
          : ""
      }
    </header>`;
  }

  private flipSound = () => {
    switchSound(!soundIsOn());
    hush();
    this.requestUpdate();
  };

  private personalBest() {
    const best = this.reactions.personalBest;
    if (!best) return "";
    const values = { name: best.player ?? "", time: this.texts.seconds(best.seconds ?? 0) };
    return html`<p class="personal-best" role="status">
      ${icon("trophy")}${this.texts.say("personal_best", values)}
    </p>`;
  }

  /** What a screen reader says when things change. */
  private narration(screen: Screen) {
    const { texts, state } = screen;
    if (!this.underWay) return state.game ? headline(screen) : "";
    const { moment } = this.reactions;
    const { target } = this.pick(screen);
    const player = activePlayer(state);
    const turn = player && `${texts.say(`role.${state.attempt!.role}`)} ${player.name}`;
    if (moment) return momentText(screen, moment);
    return [turn, target && texts.ailment(target), promptText(screen, target)].filter(Boolean).join(". ");
  }

  static override styles = styles;
}
