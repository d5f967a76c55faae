/** The buzz on the device that made the touch. It comes at once, so the bridge's event must not repeat it. */
import { play } from "../sound/sound";

/** An event later than this is about some other touch. */
const ECHO_MS = 3000;

let awaited: { type: string; at: number }[] = [];

export function feel(forgiven: boolean) {
  play(forgiven ? "oops" : "buzz");
  navigator.vibrate?.(forgiven ? 40 : 300);
  const at = performance.now();
  awaited = [
    ...awaited.filter((it) => at - it.at < ECHO_MS),
    { type: forgiven ? "touch_forgiven" : "buzz", at },
  ];
}

/** Whether this device has sounded the bridge's event already. True once for each touch. */
export function wasFelt({ type }: { type: string }) {
  const index = awaited.findIndex((it) => it.type === type && performance.now() - it.at < ECHO_MS);
  if (index >= 0) awaited.splice(index, 1);
  return index >= 0;
}
