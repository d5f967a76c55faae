/** The bear's head is in the first load, since it also shows when nothing more can be fetched. */
import { svg } from "lit";
import { AURAS, LIT, MOUTHS, cheeks, eye, glow, type Mood } from "../../art/face";
import { INK, dot } from "../../art/shapes";
import { at, line, pair, shape, type Skin } from "../../art/strokes";

export const skin: Skin = { fur: "#e9a85c", shade: "#d38c42", belly: "#ffe7c2", outline: "#7c4726" };
const { fur, shade, belly, outline } = skin;

const NOSE = "M0-15C15-15 22-9 22-2C22 8 9 16 0 16S-22 8-22-2C-22-9-15-15 0-15Z";

/** The nose is the lamp. */
export const head = (mood: Mood) => [
  pair(shape(dot(86, -70, 35), fur, outline), shape(dot(86, -70, 20), "#f9c9a6")),
  shape("M0-98C62-98 104-58 110 4C118 62 66 92 0 92S-118 62-110 4C-104-58-62-98 0-98Z", fur, outline),
  shape("M-107 30C-96 92 96 92 107 30C104 72 56 89 0 89S-104 72-107 30Z", shade),
  line("M-86-36Q-76-62-52-75", 7, "#f6c686"),
  svg`<g transform="translate(84 -66) rotate(42)">
    ${shape("M-17-10H17a10 10 0 0 1 0 20H-17a10 10 0 0 1 0-20Z", "#fff", outline, 3)}
    ${shape("M-9-8.5H9v17H-9Z", "#ffb3bf")}
  </g>`,
  cheeks(76, 34),
  shape("M0 4C30 4 50 26 50 48S26 83 0 83S-50 70-50 48S-30 4 0 4Z", belly),
  [-1, 1].map((side) => at(47 * side, -6, eye(mood, side, "#c9803d", outline))),
  line("M0 38V50", 4.5),
  mood === "calm" ? line("M-24 51Q-12 66 0 50Q12 66 24 51", 4.5) : at(0, 51, MOUTHS[mood]),
  at(0, 24, [
    mood === "ouch" ? glow : "",
    shape(NOSE, mood === "ouch" ? LIT : "#8c3b4a", INK, 3.5),
    line("M-12-5q3-4 9-4", 4, "#ffffffb3"),
  ]),
  AURAS[mood],
];
