/** A hand that is not there: it hesitates, wobbles, and ends as it was told to. */
import type { Course } from "./course";
import { beside, between, chanceFrom, clamp, mix, type Point } from "./geometry";
import { bearing } from "./steering";
import { safeRoom } from "./twists";

export interface Run {
  /** When the ending comes. */
  seconds: number;
  ending: "buzz" | "success";
  /** How much of it is over already. */
  elapsed?: number;
}

/** Gives where the piece is at any second of the run. */
export function robotRun(course: Course, { seconds, ending }: Run, seed: number): (at: number) => Point {
  const { way, clearance, twist } = course;
  const chance = chanceFrom(seed + Math.round(seconds * 1000));
  const last = (way.length - 1) * (ending === "buzz" ? chance(0.3, 0.75) : 1);
  const [slow, quick, surges] = [chance(0, 6), chance(0, 6), Math.ceil(seconds / 2.2) * 2 * Math.PI];
  const sway = (twist && twist.kind !== "fork" ? safeRoom(clearance) : clearance * 0.72) * 0.95;
  const [grasp, slip] = [Math.min(0.5, seconds / 5), Math.min(0.6, seconds / 3)];

  function place(station: number, aside: number) {
    const i = Math.min(way.length - 2, Math.floor(station));
    const [a, b] = [way[i]!.at, way[i + 1]!.at];
    return beside(between(a, b, station - i), a, b, aside);
  }

  // The nearest wall may be further than it looks, where a fork opens or a pouch swells.
  const side = chance() < 0.5 ? 1 : -1;
  let wall = 0;
  while (Math.max(...[wall, -wall].map((by) => bearing(course, place(last, by)).near)) < 1) wall += side / 2;
  if (bearing(course, place(last, wall)).near < 1) wall = -wall;

  return (at) => {
    const part = clamp((at - grasp) / (seconds - grasp));
    const station = last * clamp(part - (0.85 * Math.sin(part * surges)) / surges);
    const calm = clamp(part * 8) * clamp((1 - part) * 8);
    const wobble = calm * sway * (0.72 * Math.sin(at * 2.6 + slow) + 0.28 * Math.sin(at * 9 + quick));
    const slipped = ending === "buzz" ? clamp(1 - (seconds - at) / slip) : 0;
    return place(station, mix(wobble, wall, slipped * slipped));
  };
}
