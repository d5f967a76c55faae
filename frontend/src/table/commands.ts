/** Sends commands, makes a double tap act once, and keeps the latest refusal for showing. */
import type { ReactiveControllerHost } from "lit";
import type { Feed } from "./feed";
import { isTextKey, type Texts } from "../texts";

/** After a tap the next button may appear under the same finger, so the whole screen waits this long. */
const DOUBLE_TAP_MS = 500;
const REFUSAL_MS = 6000;

/** A click listener for the whole screen, which keeps the second click of a double click from any button. */
export const SINGLE_TAPS = {
  capture: true,
  handleEvent(event: MouseEvent) {
    if (event.detail > 1 && (event.target as Element).closest("button")) {
      event.stopPropagation();
      event.preventDefault();
    }
  },
};

export class Commands {
  private waits = 0;
  private refusal?: { code?: string; message?: string };
  private refusalTimer?: number;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly feed: Feed,
  ) {}

  get busy() {
    return this.waits > 0;
  }

  refusalText(texts: Texts) {
    if (!this.refusal) return "";
    const key = `error.${this.refusal.code}`;
    return isTextKey(key) ? texts.say(key) : (this.refusal.message ?? texts.say("error.no_answer"));
  }

  tap = async (action: string, args?: object) => {
    if (this.busy) return false;
    const outcome = this.send(action, args);
    void this.ignoreTaps(outcome);
    return outcome;
  };

  send = async (action: string, args: object = {}) => {
    this.refuse(undefined);
    try {
      await this.feed.request("operation/card/command", { action, arguments: args });
      return true;
    } catch (error) {
      const refusal = { ...(error as { code?: string }) };
      // Another screen, a sensor or the clock was first, and this screen already shows that.
      if (refusal.code !== "stale_attempt") this.refuse(refusal);
      return false;
    }
  };

  async ignoreTaps(until?: Promise<unknown>) {
    this.waits++;
    this.host.requestUpdate();
    await Promise.all([until, new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS))]);
    this.waits--;
    this.host.requestUpdate();
  }

  private refuse(refusal: Commands["refusal"]) {
    clearTimeout(this.refusalTimer);
    this.refusal = refusal;
    if (refusal) this.refusalTimer = setTimeout(() => this.refuse(undefined), REFUSAL_MS);
    this.host.requestUpdate();
  }
}
