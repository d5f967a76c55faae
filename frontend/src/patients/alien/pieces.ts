import { INK, SHINE, dot, oval } from "../../art/shapes";
import type { OwnPiece } from "../art";
import { GOLD, RED, STEEL, smiley } from "../piece-parts";

// prettier-ignore
export const pieces: Record<string, OwnPiece> = {
  alien_star: {
    spot: [192, 312, 0.7],
    turn: 10,
    parts: [["M-5-41Q0-49 5-41L16-20L40-16Q48-14 43-7L26 11L29 35Q29 44 21 40L0 29L-21 40Q-29 44-29 35L-26 11L-43-7Q-48-14-40-16L-16-20Z", "#ffdf4d"]],
    marks: smiley(0, -1),
    sound: { wave: "sine", volume: 0.14, notes: [[1568, 0, 0.14], [2093, 0.09, 0.14], [2637, 0.18, 0.14], [2093, 0.27, 0.14], [3136, 0.36, 0.3]] },
  },
  alien_jelly: {
    spot: [288, 312, 0.7],
    parts: [
      [oval(0, 31, 44, 10), "#fff"],
      ["M-34 26L-27-12Q-25-26-12-23Q0-30 12-23Q25-26 27-12L34 26Q24 36 12 31Q0 37-12 31Q-24 36-34 26Z", "#6fe08a"],
      [dot(0, -34, 8), RED],
    ],
    marks: [["M-20-12l-2 12", SHINE, 5], ...smiley(1, 6)],
    sound: { wave: "sine", volume: 0.3, wobble: [11, 0.3], notes: [[330, 0, 0.7, 180]] },
  },
  alien_cheese: {
    spot: [152, 410, 0.7],
    turn: -14,
    parts: [["M14-43C-20-46-42-22-40 4C-37 42 14 56 41 22C4 32-18-16 14-43Z", GOLD]],
    marks: [[dot(-19, -17, 6) + dot(-25, 7, 7) + dot(-5, 26, 7) + dot(16, 32, 3.5) + dot(-7, -31, 3), "#e0930c"]],
    sound: { wave: "sine", volume: 0.14, notes: [[1900, 0, 0.08, 2700], [1900, 0.14, 0.08, 2700], [2100, 0.34, 0.18, 3000]] },
  },
  alien_eye: {
    spot: [240, 398, 0.7],
    parts: [
      ["M-20-28l-7-11M0-33v-13M20-28l7-11", "#b88cf7", 2],
      [dot(0, 4, 37), "#fff"],
    ],
    marks: [[dot(7, 10, 21), "#3d9df5"], [dot(7, 10, 12), INK], [dot(14, 2, 6), "#fff"], ["M-28 8Q-29-10-16-19", "#d9e7fa", 5]],
    sound: { wave: "triangle", volume: 0.3, wobble: [20, 0.12], notes: [[140, 0, 0.25, 620], [180, 0.3, 0.35, 820]] },
  },
  alien_planet: {
    spot: [328, 410, 0.7],
    turn: -22,
    parts: [
      [oval(0, 3, 45, 14), "#7ff0dc"],
      [dot(0, 0, 30), "#ff9a62"],
      ["M-44 3C-40 20 40 20 44 3", "#7ff0dc", 4],
    ],
    marks: smiley(0, -10),
    sound: { wave: "sine", volume: 0.2, wobble: [6, 0.04], notes: [[440, 0, 0.35, 880], [880, 0.33, 0.4, 587]] },
  },
  alien_rocket: {
    spot: [160, 508, 0.7],
    turn: 38,
    parts: [
      ["M-10 24Q-14 40 0 50Q14 40 10 24Z", "#ffb03b"],
      ["M-16 0Q-33 10-30 32L-12 22H12L30 32Q33 10 16 0Z", RED],
      ["M0-49C24-30 23 4 14 25H-14C-23 4-24-30 0-49Z", "#fff"],
      ["M0-49Q11-40 15-27H-15Q-11-40 0-49Z", RED],
      [dot(0, -7, 9), "#58d5ff"],
    ],
    sound: { wave: "noise", volume: 0.6, notes: [[200, 0, 0.75, 4000]] },
  },
  alien_cow: {
    spot: [320, 508, 0.7],
    parts: [
      ["M-16-28Q-26-32-25-42M16-28Q26-32 25-42", GOLD, 4],
      ["M-24-20Q-44-28-47-14Q-40-2-24-8ZM24-20Q44-28 47-14Q40-2 24-8Z", "#ffb3c4"],
      ["M-28 14C-34-48 34-48 28 14Z", "#fff"],
      [oval(0, 22, 33, 20), "#ffb3c4"],
    ],
    marks: [["M3-30Q22-28 25-6Q14 2 6-6Q-1-16 3-30Z", "#a893b8"], [dot(-12, -10, 4) + dot(13, -10, 4), INK], [oval(-12, 17, 3.5, 5) + oval(12, 17, 3.5, 5), "#c9587c"], ["M-9 30q9 6 18 0", INK, 3]],
    sound: { wave: "sawtooth", volume: 0.2, vowel: 560, notes: [[120, 0, 0.25, 165], [165, 0.2, 0.55, 112]] },
  },
  alien_saucer: {
    spot: [240, 546, 0.74],
    turn: -10,
    parts: [
      ["M-18 20l-8 13M18 20l8 13", STEEL, 3],
      [oval(0, 7, 46, 17), STEEL],
      ["M-24-3C-26-44 26-44 24-3Q0 7-24-3Z", "#aee6ff"],
    ],
    marks: [["M-12-1C-15-28 15-28 12-1Q0 2-12-1Z", "#5cc75a"], [dot(0, -12, 5.5), "#fff"], [dot(0, -12, 2.7), INK], [dot(-31, 8, 4.5) + dot(11, 14, 4.5), RED], [dot(-11, 14, 4.5) + dot(31, 8, 4.5), "#f5a800"]],
    sound: { wave: "sine", volume: 0.18, wobble: [9, 0.18], notes: [[500, 0, 0.8, 1500]] },
  },
};
