/** Where pieces lie in a patient who is mostly tummy. */
import type { Spot } from "./art";

export const ROUND_SPOTS: Record<string, Spot> = {
  broken_heart: [310, 356, 0.56],
  butterflies: [240, 428, 0.6],
  bread_basket: [240, 502, 0.58],
  spare_ribs: [170, 356, 0.56],
  wish_bone: [240, 354, 0.54],
  funny_bone: [158, 428, 0.56],
  writers_cramp: [322, 428, 0.56],
  charley_horse: [160, 500, 0.56],
  water_on_the_knee: [320, 500, 0.54],
  ankle_bone: [202, 566, 0.56],
  wrenched_ankle: [278, 566, 0.54],
  adams_apple: [202, 290, 0.54],
  brain_freeze: [278, 290, 0.54],
};
