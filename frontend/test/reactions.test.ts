import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";
import type { GameEvent } from "../src/contract";
import { Reactions } from "../src/play/reactions";

// As on a page that nobody has touched yet.
Object.assign(globalThis, {
  AudioContext: class {
    state = "suspended";
    resume() {}
  },
});

/** The call-out on show once `seat` begins, a second after seat 1 ran out of time. */
function calloutOnceBegunBy(context: TestContext, seat: number) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  let now = 0;
  context.mock.method(performance, "now", () => now);
  const reactions = new Reactions({ requestUpdate() {} });
  reactions.react({ type: "time_up", seat: 1 } as GameEvent);
  now = 1000;
  reactions.react({ type: "attempt_started", seat } as GameEvent);
  return reactions.moment?.text;
}

test("a verdict's call-out goes when another doctor begins", (context) => {
  assert.equal(calloutOnceBegunBy(context, 2), undefined);
});

test("it stays for a doctor who goes straight on", (context) => {
  assert.equal(calloutOnceBegunBy(context, 1), "moment.time_up");
});
