/** How a patient takes the tweezers' nearness to the edge, from 0 to 1. */

const RESTING_MS = 900;
/** Fewer than three beats a second, which is the limit on flashes. */
const RACING_MS = 360;

export const beatMs = (near: number) => RESTING_MS + (RACING_MS - RESTING_MS) * near;

/** Two thresholds, so that a trembling hand does not make the face flicker. */
export const winces = (near: number, wincing: boolean) => near > (wincing ? 0.4 : 0.7);
