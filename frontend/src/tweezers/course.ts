/** The geometry of an enlarged cavity: a winding channel that the piece must travel without touching. */
import type { Ailment } from "../contract";
import { hash } from "../shared/hash";

export type Point = readonly [x: number, y: number];

export const WIDTH = 400;
export const HEIGHT = 500;
/** Above this line is the tray, below it the patient. */
export const SURFACE = 112;
export const PIECE_RADIUS = 25;

/** The room on either side of the piece, for the lowest fee and for the highest. */
const EASY_CLEARANCE = 27;
const HARD_CLEARANCE = 11;
const GOAL_RADIUS = 20;

export interface Course {
  /** The channel's centre line, from where the piece starts to where it must go. */
  line: Point[];
  clearance: number;
}

// prettier-ignore
const ROUTES: Point[][] = [
  [[130, 425], [235, 385], [270, 305], [200, 235], [150, 175], [150, 96]],
  [[90, 430], [230, 430], [305, 370], [255, 300], [130, 280], [95, 215], [145, 160], [150, 96]],
  [[75, 438], [270, 440], [330, 385], [270, 330], [120, 335], [70, 275], [120, 222], [225, 222], [268, 170], [268, 96]],
  [[200, 345], [120, 352], [66, 400], [120, 447], [280, 447], [338, 385], [322, 280], [240, 244], [130, 255], [66, 220], [78, 170], [78, 96]],
];
/** Nearly straight, so that the band stays inside it, yet too bent for one straight pull. */
// prettier-ignore
const BAND_ROUTE: Point[] = [[150, 440], [136, 365], [200, 305], [262, 245], [250, 178]];

export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

const between = (a: Point, b: Point, part: number): Point => [
  a[0] + (b[0] - a[0]) * part,
  a[1] + (b[1] - a[1]) * part,
];

/** Rounds a line's corners by cutting them, again and again (Chaikin's method). */
function smooth(line: Point[], rounds = 4): Point[] {
  if (!rounds) return line;
  const cut = line.slice(1).flatMap((to, i) => [between(line[i]!, to, 0.25), between(line[i]!, to, 0.75)]);
  return smooth([line[0]!, ...cut, line.at(-1)!], rounds - 1);
}

/** From 0 for the lowest of the `fees` to 1 for the highest, by ratio: fees double rather than add up. */
export function difficulty(fee: number, fees: number[]) {
  const scale = (value: number) => Math.log(Math.max(1, value));
  const lowest = scale(Math.min(...fees));
  const range = Math.max(scale(Math.max(...fees)) - lowest, Math.log(4));
  return Math.min(1, Math.max(0, (scale(fee) - lowest) / range));
}

export function courseFor({ id, kind }: Pick<Ailment, "id" | "kind">, level: number): Course {
  const route = kind === "stretch" ? BAND_ROUTE : ROUTES[Math.round(level * (ROUTES.length - 1))]!;
  const mirrored = hash(id) % 2;
  const line = smooth(route.map(([x, y]) => [mirrored ? WIDTH - x : x, y]));
  return {
    line: kind === "fit" ? line.reverse() : line,
    clearance: EASY_CLEARANCE + (HARD_CLEARANCE - EASY_CLEARANCE) * level,
  };
}

/** The point of the centre line that is closest to `point`. */
export function nearest({ line }: Course, point: Point) {
  let best = line[0]!;
  for (let i = 1; i < line.length; i++) {
    const [from, to] = [line[i - 1]!, line[i]!];
    const along = (point[0] - from[0]) * (to[0] - from[0]) + (point[1] - from[1]) * (to[1] - from[1]);
    const candidate = between(from, to, Math.min(1, Math.max(0, along / distance(from, to) ** 2)));
    if (distance(candidate, point) < distance(best, point)) best = candidate;
  }
  return best;
}

/** From 0 in the middle of the channel to 1 against its edge. */
export const closeness = (course: Course, point: Point) =>
  distance(nearest(course, point), point) / course.clearance;

/** Moves the piece in small steps, so that however fast the hand is, it meets every edge on its way. */
export function move(course: Course, from: Point, to: Point): { at: Point; result?: "touch" | "done" } {
  const steps = Math.ceil(distance(from, to));
  const goal = course.line.at(-1)!;
  for (let step = 1; step <= steps; step++) {
    const at = between(from, to, step / steps);
    const reachedTray = goal[1] < SURFACE && at[1] < SURFACE;
    if (reachedTray || distance(at, goal) <= GOAL_RADIUS) return { at: goal, result: "done" };
    if (closeness(course, at) > 1) return { at, result: "touch" };
  }
  return { at: to };
}
