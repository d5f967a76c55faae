import { AURAS, LIT, MOUTHS, cheeks, eye, glow, type Mood } from "../../art/face";
import { INK, dot, oval } from "../../art/shapes";
import { at, line, pair, shape, tube, type Skin } from "../../art/strokes";

export const skin: Skin = { fur: "#b88cf7", shade: "#9d6ce8", belly: "#f0e4ff", outline: "#4f2d96" };
const { fur, shade, outline } = skin;

export const FRECKLE = "#7ff0dc";

/** The feelers end in lamps, and droop in sleep. */
function feeler(mood: Mood) {
  const limp = mood === "asleep" || mood === "dizzy";
  return [
    tube(limp ? "M44-60Q60-112 92-92" : "M44-60Q48-92 72-102", 7, fur, outline),
    at(limp ? 100 : 80, limp ? -82 : -105, [
      mood === "ouch" ? at(0, 0, glow, 0.8) : "",
      shape(dot(0, 0, 16), mood === "ouch" ? LIT : "#ffdf4d", outline),
      line("M-7-3q1-5 6-5", 4, "#fff"),
    ]),
  ];
}

export const head = (mood: Mood) => [
  pair(
    feeler(mood),
    shape("M98 0Q114-2 122-14V38Q114 26 98 26Z", fur, outline),
    shape(oval(123, 12, 7, 26), FRECKLE, outline, 4),
  ),
  shape("M0-82C62-82 108-46 110 12C112 66 62 94 0 94S-112 66-110 12C-108-46-62-82 0-82Z", fur, outline),
  shape("M-106 30C-90 96 90 96 106 30C100 72 56 91 0 91S-100 72-106 30Z", shade),
  line("M-88-28Q-76-54-52-63", 7, "#d9c0ff"),
  shape(dot(62, -52, 7) + dot(79, -42, 4.5) + dot(47, -63, 4), FRECKLE),
  cheeks(74, 44),
  [-1, 1].map((side) => at(56 * side, 4, eye(mood, side, "#14b8a6", outline), 1.05)),
  at(0, -20, eye(mood, 0, "#14b8a6", outline), 1.5),
  mood === "calm"
    ? [shape("M-8 57v11q8 4 16 0V57Z", "#fff", INK, 3), line("M-32 44Q0 70 32 44")]
    : at(0, 42, MOUTHS[mood], 1.3),
  AURAS[mood],
];
