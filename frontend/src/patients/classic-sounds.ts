/** What each classic piece sounds like as it comes out. */
import { hash } from "../shared/hash";
import type { Sound } from "../sound/synth";

// prettier-ignore
const SOUNDS = new Map(Object.entries<Sound>({
  adams_apple: { wave: "noise", volume: 0.45, notes: [[2600, 0, 0.09, 1200], [2200, 0.2, 0.07, 1100], [2000, 0.36, 0.07, 1000]] },
  broken_heart: { wave: "sine", volume: 0.22, notes: [[900, 0, 0.12, 2200], [1000, 0.26, 0.16, 2600]] },
  wrenched_ankle: { wave: "square", volume: 0.08, wobble: [30, 0.6], notes: [[180, 0, 0.25, 260], [180, 0.35, 0.25, 300]] },
  butterflies: { wave: "sine", volume: 0.16, wobble: [16, 0.12], notes: [[1000, 0, 0.7, 2200]] },
  water_on_the_knee: { wave: "sine", volume: 0.3, notes: [[500, 0, 0.07, 1400], [400, 0.2, 0.07, 1200], [600, 0.34, 0.09, 1800]] },
  spare_ribs: { wave: "triangle", volume: 0.28, notes: [[1047, 0, 0.06], [880, 0.08, 0.06], [784, 0.16, 0.06], [659, 0.24, 0.06], [587, 0.32, 0.06], [523, 0.4, 0.1]] },
  funny_bone: { wave: "sawtooth", volume: 0.12, vowel: 1300, notes: [[370, 0, 0.16], [466, 0, 0.16], [311, 0.22, 0.24], [392, 0.22, 0.24]] },
  charley_horse: { wave: "sawtooth", volume: 0.1, vowel: 1800, wobble: [13, 0.14], notes: [[600, 0, 0.12, 950], [950, 0.1, 0.6, 380]] },
  writers_cramp: { wave: "noise", volume: 0.4, notes: [[2500, 0, 0.12, 5000], [5000, 0.14, 0.12, 2500], [2500, 0.28, 0.12, 5000], [5000, 0.42, 0.16, 2000]] },
  ankle_bone: { wave: "triangle", volume: 0.32, wobble: [18, 0.16], notes: [[130, 0, 0.65, 420]] },
  wish_bone: { wave: "sine", volume: 0.14, notes: [[1319, 0, 0.2], [1568, 0.08, 0.2], [1976, 0.16, 0.2], [2637, 0.24, 0.45]] },
  bread_basket: { wave: "sine", volume: 0.22, notes: [[150, 0, 0.12, 700], [2093, 0.2, 0.5]] },
  brain_freeze: { wave: "sine", volume: 0.22, wobble: [22, 0.06], notes: [[1600, 0, 0.65, 350]] },
}));

/** A piece of somebody's own edition borrows one, always the same. */
export const classicSound = (id: string) => SOUNDS.get(id) ?? [...SOUNDS.values()][hash(id) % SOUNDS.size]!;
