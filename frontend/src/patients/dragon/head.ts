import { AURAS, MOUTHS, cheeks, eye, type Mood } from "../../art/face";
import { INK, dot, oval } from "../../art/shapes";
import { at, line, pair, shape, type Skin } from "../../art/strokes";

export const skin: Skin = { fur: "#62cc7e", shade: "#45b068", belly: "#fff2b8", outline: "#1f6647" };
const { fur, shade, belly, outline } = skin;

export const FIN = "#ff9470";

const FLAME =
  "M34 27C52 6 74 16 92-6C94 6 92 10 90 14C104 14 114 8 126 0C124 14 118 24 110 30L128 36C104 62 56 56 34 27Z";
const FLAME_CORE = "M40 29C58 22 70 28 82 20L80 28L102 32C86 46 56 44 40 29Z";

/** A buzz makes the dragon sneeze fire. */
export const head = (mood: Mood) => [
  pair(
    shape("M88-44Q108-62 127-60Q118-46 128-30Q114-24 118-4Q104-8 94 2Z", FIN, outline),
    line("M98-32l14-14M100-20l12-4", 3, "#d9603f"),
    shape("M38-82C44-104 62-120 84-122C78-104 84-86 80-62Z", belly, outline),
    line("M50-98q12 10 28 10M62-110q8 5 16 5", 3, "#dbb765"),
  ),
  shape("M-26-84Q-26-104-16-108L-10-100Q-6-118 2-122Q10-112 12-100L20-107Q28-98 26-84Z", FIN, outline),
  shape(
    "M0-92C58-92 96-60 100-8C102 8 112 22 112 44C112 82 62 96 0 96S-112 82-112 44C-112 22-102 8-100-8C-96-60-58-92 0-92Z",
    fur,
    outline,
  ),
  shape("M-109 46C-96 98 96 98 109 46C108 80 60 93 0 93S-108 80-109 46Z", shade),
  shape(dot(0, -68, 8) + dot(-17, -58, 5) + dot(16, -55, 4), shade),
  line("M-82-44Q-72-68-50-76", 7, "#9be6a9"),
  shape(
    "M0 16C14 16 18 6 36 8C62 12 76 32 74 52C72 78 40 88 0 88S-72 78-74 52C-76 32-62 12-36 8C-18 6-14 16 0 16Z",
    "#b9f0b0",
  ),
  cheeks(87, 26),
  [-1, 1].map((side) => at(46 * side, -20, eye(mood, side, "#f0971c", outline), 1.15)),
  pair(shape(oval(31, 27, 7, 5), outline)),
  mood === "calm"
    ? [pair(shape("M16 63Q18 74 25 73Q32 70 31 58Z", "#fff", INK, 3)), line("M-44 50Q0 78 44 50", 5)]
    : at(0, 50, MOUTHS[mood], 1.25),
  mood === "ouch" ? pair(shape(FLAME, "#ff5a2b", "#b52a12", 3), shape(FLAME_CORE, "#ffd93b")) : "",
  AURAS[mood],
];
