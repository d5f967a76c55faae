/** What each sensor has done since the toy was said to be at rest, and what that says about it. */
import { CONTACT, type Reading, type Readings } from "./readings";

export type Finding = "untested" | "ok" | "silent" | "stuck" | "inverted" | "chattering";

/** Nobody lifts a piece ten times when asked for once. Tweezers do bounce that often. */
const TOO_MANY_CHANGES = 20;

class Trace {
  private changes = 0;
  private chattered = false;
  private activeAtRest: boolean;
  /** The user has worked the sensor, and says that nothing more happens. */
  givenUp = false;

  constructor(
    private readonly sensor: string,
    public latest: Reading,
  ) {
    this.activeAtRest = latest.active === true;
  }

  hear(reading: Reading) {
    const before = this.latest;
    this.latest = reading;
    if (reading.active === null) return;
    if (before.active === null && reading.signals <= before.signals && !this.changes) {
      this.activeAtRest = reading.active;
    } else if (reading.active !== Boolean(before.active)) this.changes += 1;
    else if (!reading.active && reading.signals > before.signals) this.changes += 2;
    this.chattered ||= reading.chattering || (this.sensor !== CONTACT && this.changes >= TOO_MANY_CHANGES);
  }

  get finding(): Finding {
    const { active } = this.latest;
    if (this.chattered) return "chattering";
    if (active === null) return this.givenUp || this.changes ? "silent" : "untested";
    if (this.changes >= 2) return this.activeAtRest && active ? "inverted" : "ok";
    if (!this.givenUp) return "untested";
    return active ? "stuck" : "silent";
  }
}

export class Survey {
  private readonly traces = new Map<string, Trace>();

  constructor(readings: Readings) {
    this.hear(readings);
  }

  hear(readings: Readings) {
    for (const [sensor, trace] of this.traces) {
      if (!readings.has(sensor)) trace.hear({ ...trace.latest, active: null });
    }
    for (const [sensor, reading] of readings) {
      const trace = this.traces.get(sensor);
      // An entity that has been turned round is tried afresh.
      if (trace && trace.latest.entity?.invert === reading.entity?.invert) trace.hear(reading);
      else this.traces.set(sensor, new Trace(sensor, reading));
    }
  }

  /** Every sensor that has been heard of, even if it has since fallen silent. */
  get readings(): Readings {
    return new Map([...this.traces].map(([sensor, { latest }]) => [sensor, latest]));
  }

  /** The sensor to work now, until each has a finding. */
  get next() {
    return [...this.traces.keys()].find((sensor) => this.finding(sensor) === "untested");
  }

  finding(sensor: string) {
    return this.traces.get(sensor)!.finding;
  }

  giveUp(sensor: string) {
    this.traces.get(sensor)!.givenUp = true;
  }
}
