/** Thins a drag out for the network. The first pose goes at once, and the last is never lost. */
import type { Pose } from "./tweezers";

const INTERVAL_MS = 33;

export class Throttle {
  private resting = false;
  private latest?: Pose;

  constructor(private readonly send: (pose: Pose) => unknown) {}

  push(pose?: Pose) {
    this.latest = this.resting ? pose : undefined;
    if (this.resting || !pose) return;
    this.resting = true;
    this.send(pose);
    setTimeout(() => {
      this.resting = false;
      this.push(this.latest);
    }, INTERVAL_MS);
  }
}
