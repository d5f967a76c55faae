/** A penguin in a bobble hat and scarf, who swims with an open beak. */
import { at, limb, line, pair, shape } from "../../art/strokes";
import type { PatientArt } from "../art";
import { ROUND_SPOTS } from "../round-body";
import { voice } from "../voice";
import { BEAK, BEAK_OUTLINE, WOOL, WOOL_OUTLINE, head, skin } from "./head";
import { pieces } from "./pieces";

const { fur, shade, belly, outline } = skin;

const TRUNK = "M0 180C76 180 110 250 132 330C176 490 164 656 0 656S-176 490-132 330C-110 250-76 180 0 180Z";

const flipper = limb(
  110,
  280,
  shape("M92 244C170 270 220 370 216 456C214 478 196 478 184 462C160 430 130 400 110 370Z", shade, outline),
  line("M152 306Q184 346 196 400", 7, "#6f9bea"),
);

const foot = limb(
  70,
  640,
  shape(
    "M40 630C26 660 18 684 30 694Q44 702 56 692Q76 710 96 692Q116 702 130 690C140 676 120 650 100 620Z",
    BEAK,
    BEAK_OUTLINE,
  ),
  line("M56 692l4-22M96 692l-6-22", 4, BEAK_OUTLINE),
);

const scarfEnd = limb(
  -84,
  232,
  line("M-176 236l-14 0M-175 250l-14 2M-171 264l-13 4", 6, "#ffdf6b"),
  shape("M-80 214Q-124 232-176 226L-168 274Q-116 272-76 244Z", WOOL, WOOL_OUTLINE),
  line("M-150 233l5 33M-120 231l8 25", 10, "#ffdf6b"),
);

const body = at(240, 0, [
  pair(flipper, foot),
  shape(TRUNK, fur, outline),
  shape("M0 230C60 230 90 280 108 346C146 486 138 636 0 636S-146 486-108 346C-90 280-60 230 0 230Z", belly),
  shape("M-120 530C-90 640 90 640 120 530C110 600 70 636 0 636S-110 600-120 530Z", "#d9e7fa"),
  scarfEnd,
  shape("M-88 198Q0 238 88 198Q108 210 100 234Q0 282-100 234Q-108 210-88 198Z", WOOL, WOOL_OUTLINE),
  pair(line("M22 226l2 23M64 216l6 23", 11, "#ffdf6b")),
]);

export const art: PatientArt = {
  skin,
  head,
  body,
  spots: ROUND_SPOTS,
  pieces,
  voice: voice({ wave: "square", pitch: 400, vowel: 1700 }, [7, 4, 7, 4, 0, 2, 4, 5, 7, 9, 7, 11, 12]),
};
