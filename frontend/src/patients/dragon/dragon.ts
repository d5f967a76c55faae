/** A plump little dragon, who eats whatever a castle leaves lying about. */
import { dot, oval } from "../../art/shapes";
import { at, limb, line, pair, shape, tube } from "../../art/strokes";
import type { PatientArt } from "../art";
import { ROUND_SPOTS } from "../round-body";
import { voice } from "../voice";
import { FIN, head, skin } from "./head";
import { pieces } from "./pieces";

const { fur, shade, belly, outline } = skin;

const TRUNK = "M0 190C70 190 100 250 124 330C162 460 156 626 0 626S-162 460-124 330C-100 250-70 190 0 190Z";

const wing = limb(
  86,
  280,
  shape("M80 270Q110 206 168 180Q222 226 220 318Q200 296 182 326Q160 304 140 340L100 330Z", FIN, outline),
  line("M168 184Q190 250 182 320M168 184Q150 260 140 330", 4, "#d9603f"),
  tube("M84 264Q112 206 168 182", 8, fur, outline),
  shape("M160 178L180 160L178 188Z", belly, outline, 4),
);

const arm = limb(
  116,
  350,
  shape(oval(160, 441, 7, 10) + oval(177, 443, 7, 10) + oval(192, 432, 8, 9), "#fff", outline, 4),
  tube("M112 346Q160 366 172 416", 44, fur, outline),
);

const foot = [
  shape(oval(98, 572, 56, 66), fur, outline),
  shape("M46 668C40 610 140 606 156 660C162 690 130 694 100 694S48 692 46 668Z", fur, outline),
  [72, 104, 136].map((x) =>
    shape(`M${x - 11} 688q0-16 11-16t11 16q-4 14-11 16q-7-2-11-16Z`, "#fff", outline, 4),
  ),
];

const tail = limb(
  120,
  600,
  shape("M198 470C222 486 232 518 204 522H190C164 518 176 486 198 470Z", FIN, outline),
  shape("M110 560C160 590 188 560 190 516H204C220 590 180 650 100 630Z", fur, outline),
);

const body = at(240, 0, [
  tail,
  pair(wing, arm, foot),
  shape(TRUNK, fur, outline),
  shape("M-56 208H56L72 228Q0 268-72 228Z", shade),
  shape("M0 256C56 256 84 290 104 356C136 470 126 608 0 608S-136 470-104 356C-84 290-56 256 0 256Z", belly),
  line(
    "M-78 304Q0 326 78 304M-100 362Q0 388 100 362M-112 424Q0 452 112 424M-114 486Q0 516 114 486M-98 546Q0 576 98 546",
    4,
    "#f0d581",
  ),
  pair(shape(dot(140, 590, 6) + dot(126, 606, 4), shade)),
]);

export const art: PatientArt = {
  skin,
  head,
  body,
  spots: ROUND_SPOTS,
  pieces,
  voice: voice(
    { wave: "sawtooth", pitch: 130, vowel: 620, wobble: [32, 0.14] },
    [0, 0, 7, 7, 5, 3, 5, 7, 10, 7, 5, 7, 12],
  ),
};
