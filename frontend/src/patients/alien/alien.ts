/** A three-eyed visitor with tentacles, who snacked all the way here. */
import { dot } from "../../art/shapes";
import { at, limb, line, pair, shape } from "../../art/strokes";
import type { PatientArt } from "../art";
import { ROUND_SPOTS } from "../round-body";
import { voice } from "../voice";
import { FRECKLE, head, skin } from "./head";
import { pieces } from "./pieces";

const { fur, shade, belly, outline } = skin;

const TRUNK =
  "M0 196C64 196 96 250 120 330C144 410 156 500 132 560C112 608 60 622 0 622S-112 608-132 560C-156 500-144 410-120 330C-96 250-64 196 0 196Z";

const tentacle = (x: number, y: number, path: string, suckers: string, colour = fur) =>
  limb(x, y, shape(path, colour, outline), shape(suckers, FRECKLE));

const tentacles = [
  tentacle(
    110,
    320,
    "M90 290C140 310 168 290 166 250C164 222 176 198 200 200C220 202 222 228 206 230C196 232 200 246 204 262C214 330 170 366 110 356Z",
    dot(190, 270, 6) + dot(182, 300, 7) + dot(160, 326, 8),
  ),
  tentacle(
    130,
    420,
    "M120 390C170 386 206 412 206 452C206 470 214 472 218 480C224 498 196 506 180 488C164 468 176 446 130 446Z",
    dot(190, 462, 5) + dot(182, 434, 6) + dot(162, 416, 7),
    shade,
  ),
  tentacle(
    110,
    570,
    "M134 530C146 580 160 610 180 606C194 602 186 584 198 578C220 570 228 606 212 630C184 668 110 650 76 590Z",
    dot(202, 616, 5) + dot(180, 632, 6) + dot(152, 626, 7),
    shade,
  ),
  tentacle(
    50,
    600,
    "M84 590C82 630 84 664 106 666C118 666 122 654 134 660C150 672 132 704 96 704C40 702 14 660 10 600Z",
    dot(104, 686, 5) + dot(76, 680, 6.5) + dot(54, 656, 8),
  ),
];

const body = at(240, 0, [
  pair(tentacles),
  shape(TRUNK, fur, outline),
  shape("M-136 540C-100 630 100 630 136 540C120 604 60 619 0 619S-120 604-136 540Z", shade),
  shape("M0 262C54 262 82 296 100 356C134 470 134 600 0 600S-134 470-100 356C-82 296-54 262 0 262Z", belly),
  shape("M-84 206Q0 244 84 206Q102 214 96 234Q0 278-96 234Q-102 214-84 206Z", "#dfe8f3", outline),
  line("M0 241h.1", 13, "#ff6f85"),
  pair(line("M34 238h.1", 11, "#ffc933"), line("M66 231h.1", 11, "#14b8a6")),
]);

export const art: PatientArt = {
  skin,
  head,
  body,
  spots: ROUND_SPOTS,
  pieces,
  voice: voice({ wave: "sine", pitch: 620, wobble: [15, 0.1] }, [0, 12, 2, 14, 4, 16, 6, 4, 8, 6, 10, 8, 12]),
};
