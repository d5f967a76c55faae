import { AURAS, LIT, THROAT, TONGUE, cheeks, eye, glow, type Mood } from "../../art/face";
import { oval } from "../../art/shapes";
import { at, line, pair, shape, type Skin } from "../../art/strokes";

export const skin: Skin = { fur: "#4f7fd9", shade: "#3c66bd", belly: "#f7fbff", outline: "#1f3070" };
const { fur, belly, outline } = skin;

export const BEAK = "#ffab2e";
export const BEAK_OUTLINE = "#a85a08";
export const WOOL = "#f4566c";
export const WOOL_OUTLINE = "#96203a";

/** How far the beak opens, and how far its corners lift. */
const BEAKS: Record<Mood, [open: number, smile: number]> = {
  calm: [3, 5],
  worried: [0, -5],
  wince: [10, -8],
  ouch: [28, -4],
  giggle: [20, 10],
  happy: [26, 9],
  asleep: [5, 0],
  dizzy: [13, -3],
};

function beak(mood: Mood) {
  const [open, smile] = BEAKS[mood];
  const corner = 44 - smile;
  const jaw = (half: number, depth: number) =>
    `M${-half} ${corner}C${-half} ${depth} ${half} ${depth} ${half} ${corner}Z`;
  return [
    shape(jaw(26, 66 + open), "#f58f1e", BEAK_OUTLINE, 4),
    open < 10 ? "" : shape(jaw(19, 56 + open), mood === "wince" ? "#fff" : THROAT),
    open < 13 ? "" : shape(oval(0, 46 + open * 0.66, 9, 5), TONGUE),
    shape(`M-31 ${corner}Q-16 22 0 22T31 ${corner}Q14 46 0 54Q-14 46-31 ${corner}Z`, BEAK, BEAK_OUTLINE, 4),
    line("M-12 33q4-4 10-4", 4, "#ffe2a8"),
  ];
}

const BOBBLE =
  "M0-16a8 8 0 0 1 14 8a8 8 0 0 1 0 16a8 8 0 0 1-14 8a8 8 0 0 1-14-8a8 8 0 0 1 0-16a8 8 0 0 1 14-8Z";

/** The bobble of the hat is the lamp. */
export const head = (mood: Mood) => [
  shape("M0-84C62-84 104-44 108 16C112 70 64 94 0 94S-112 70-108 16C-104-44-62-84 0-84Z", fur, outline),
  shape("M0-6C8-48 80-52 90 14C98 66 54 88 0 88S-98 66-90 14C-80-52-8-48 0-6Z", belly),
  shape("M-88 44C-70 92 70 92 88 44C82 76 44 88 0 88S-82 76-88 44Z", "#d9e7fa"),
  shape("M-78-56C-70-116 70-116 78-56Z", WOOL, WOOL_OUTLINE),
  line("M-44-82l11-8l11 6l11-9l11 8l11-8l11 9l11-6l11 8", 4, "#fff"),
  shape("M-82-62Q0-88 82-62Q94-54 88-40Q0-66-88-40Q-94-54-82-62Z", "#ffdf6b", WOOL_OUTLINE),
  pair(line("M11-70v12M33-68v11M54-65v11M73-59v9", 3, "#e0a92a")),
  at(
    0,
    -110,
    [
      mood === "ouch" ? at(0, 0, glow, 0.9) : "",
      shape(BOBBLE, mood === "ouch" ? LIT : "#fff", WOOL_OUTLINE, 4),
    ],
    0.9,
  ),
  cheeks(66, 44),
  [-1, 1].map((side) => at(44 * side, 8, eye(mood, side, "#3d9df5", outline))),
  beak(mood),
  AURAS[mood],
];
