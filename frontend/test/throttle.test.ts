import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";
import { Throttle } from "../src/tweezers/throttle";

/** Drags for 3 s at 100 poses a second, and rests. Resolves to the `x` of each pose that was sent. */
async function drag(context: TestContext, isWatchedAt: (x: number) => boolean) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const sent: number[] = [];
  const throttle = new Throttle(async ({ x }) => {
    sent.push(x);
    return isWatchedAt(x);
  });
  for (let x = 0; x < 500; x++) {
    if (x < 300) throttle.push({ x, y: 0, t: 0, held: true, near: 0, touches: 0 });
    await Promise.resolve();
    for (let ms = 0; ms < 10; ms++) context.mock.timers.tick(1);
  }
  return sent;
}

test("a watched drag is sent 30 times a second, from its first pose to its last", async (context) => {
  const sent = await drag(context, () => true);
  assert.deepEqual([sent[0], sent.length, sent.at(-1)], [0, 92, 299]);
});

test("a drag that nobody watches is sent once a second", async (context) => {
  assert.deepEqual(await drag(context, () => false), [0, 99, 199, 299]);
});

test("a screen that begins to watch gets the full rate with the next pose", async (context) => {
  const sent = await drag(context, (x) => x > 150);
  assert.deepEqual(sent.slice(0, 5), [0, 99, 199, 203, 206]);
});
