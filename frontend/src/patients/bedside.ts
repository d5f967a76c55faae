import { html } from "lit";
import type { Mood } from "../art/face";
import type { PatientArt } from "./art";

/** The child of the tweezers that shows the patient. Its element comes with theirs. */
export const bedside = (art: PatientArt, mood: Mood) =>
  html`<operation-bedside .art=${art} .mood=${mood}></operation-bedside>`;
