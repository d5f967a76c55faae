/** What a patient's chunk holds. */
import type { Mood } from "../art/face";
import type { Drawing } from "../art/shapes";
import type { Skin } from "../art/strokes";
import type { Sound } from "../sound/synth";
import type { Voice } from "./voice";

export type Spot = [x: number, y: number, scale: number];

export interface OwnPiece extends Drawing {
  spot: Spot;
  sound: Sound;
}

export interface PatientArt {
  skin: Skin;
  /** Around the origin, within 130 of it. */
  head(mood: Mood): unknown;
  /** On a bed 480 wide and 720 tall, below a head at (240, 132). */
  body: unknown;
  /** Where each classic piece lies. Pieces of other editions take the spots that are left over. */
  spots: Record<string, Spot>;
  pieces: Record<string, OwnPiece>;
  voice?: Voice;
}
