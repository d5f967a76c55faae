/** Four faces to choose from, without a word to read. Only the heads are fetched for it. */
import { html } from "lit";
import { live } from "lit/directives/live.js";
import type { Mood } from "../art/face";
import { framedHead } from "../art/portrait";
import { play } from "../sound/sound";
import type { Texts } from "../texts";
import { head as alien } from "./alien/head";
import { head as bear } from "./bear/head";
import { head as dragon } from "./dragon/head";
import { PATIENTS, fetchArt, patientName, type PatientId } from "./patients";
import { head as penguin } from "./penguin/head";
import styles from "./picker.css";

const HEADS: Record<PatientId, (mood: Mood) => unknown> = { bear, dragon, alien, penguin };

async function greet(who: PatientId) {
  const { voice } = await fetchArt(who);
  if (voice) play(voice.hello);
}

export const picker = (texts: Texts, chosen: PatientId, choose: (who: PatientId) => void) =>
  html`<style>
      ${styles}
    </style>
    <fieldset class="faces" aria-label=${texts.say("lobby.patient")}>
      ${PATIENTS.map((who) => {
        const name = patientName(texts, who);
        return html`<label class=${who === chosen ? "chosen" : ""} title=${name}>
          <input
            type="radio"
            name="patient"
            aria-label=${name}
            .checked=${live(who === chosen)}
            @click=${() => greet(who)}
            @change=${() => choose(who)}
          />
          ${framedHead(HEADS[who], who === chosen ? "happy" : "calm")}
        </label>`;
      })}
    </fieldset>`;
