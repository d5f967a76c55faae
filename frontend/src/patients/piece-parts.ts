/** What the patients' own pieces have in common. */
import { INK, dot, type Part } from "../art/shapes";

export const GOLD = "#ffcb2e";
export const STEEL = "#c3d1e2";
export const RED = "#f4495d";

/** Two eyes, a smile and rosy cheeks. */
export const smiley = (x: number, y: number): Part[] => [
  [dot(x - 15, y + 6, 4) + dot(x + 15, y + 6, 4), "#ff8798"],
  [dot(x - 9, y, 3.4) + dot(x + 9, y, 3.4), INK],
  [`M${x - 5} ${y + 6}q5 6 10 0`, INK, 2.8],
];
