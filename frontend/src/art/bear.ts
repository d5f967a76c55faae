import { svg } from "lit";
import { head, skin } from "../patients/bear/head";
import type { Mood } from "./face";
import * as portraits from "./portrait";
import { line } from "./strokes";

export type { Mood };
export const { portrait } = portraits;
export const { fur: FUR, shade: FUR_SHADE, belly: CREAM, outline: OUTLINE } = skin;
export const drawHead = (mood: Mood) => portraits.drawHead(head, mood);

/** Two paws under the chin, for a head that looks over an edge. */
export const drawPeekingPaws = () =>
  [-92, 92].map(
    (x) => svg`<g transform="translate(${x} 88)">
      <ellipse rx="34" ry="25" fill=${FUR} stroke=${OUTLINE} stroke-width="5" />${line("M-10 8v15M10 8v15", 4, OUTLINE)}
    </g>`,
  );
