/** The patient's face and heart above a course. As a child of the tweezers, it follows their events. */
import { LitElement, html } from "lit";
import { property, query, state } from "lit/decorators.js";
import type { Mood } from "../art/face";
import { INK, SHINE, oval } from "../art/shapes";
import { line, pair, shape } from "../art/strokes";
import { play } from "../sound/sound";
import type { Pose } from "../tweezers/tweezers";
import type { PatientArt } from "./art";
import styles from "./bedside.css";
import { beatMs, winces } from "./pulse";

const HEART = "M0-22C-12-44-44-36-44-9C-44 12-18 28 0 42C18 28 44 12 44-9C44-36 12-44 0-22Z";
const THUMP = [1, 1.3, 1.05, 1.2, 1].map((scale) => ({ transform: `scale(${scale})` }));
const EVENTS = ["tweezers-move", "tweezers-shown", "tweezers-touch"];
/** A face stays at least this long. */
const FACE_MS = 400;

export class Bedside extends LitElement {
  @property({ attribute: false }) art!: PatientArt;
  @property() mood: Mood = "worried";
  @state() private pain?: "wince" | "ouch";
  @query(".heart") private heart!: SVGElement;

  private tweezers?: Element | null;
  private pose?: Pose;
  /** Only the screen that is played on sounds the heart, or a room would hear two. */
  private ownHand = false;
  private timer?: number;
  private faceAt = -Infinity;

  override connectedCallback() {
    super.connectedCallback();
    this.tweezers = this.parentElement;
    for (const type of EVENTS) this.tweezers?.addEventListener(type, this);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    for (const type of EVENTS) this.tweezers?.removeEventListener(type, this);
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  handleEvent({ type, detail }: CustomEvent) {
    if (type === "tweezers-touch") return this.feel(detail.forgiven ? "wince" : "ouch");
    this.pose = detail;
    this.ownHand = type === "tweezers-move";
    if (this.timer === undefined) this.beat();
    else this.follow();
  }

  private feel(pain?: "wince" | "ouch") {
    if (pain === this.pain) return;
    this.pain = pain;
    this.faceAt = performance.now();
  }

  private follow() {
    const { held, near } = this.pose!;
    if (performance.now() - this.faceAt < FACE_MS || (this.pain === "ouch" && !held)) return;
    this.feel(held && winces(near, this.pain === "wince") ? "wince" : undefined);
  }

  private beat = () => {
    const { held, near } = this.pose!;
    this.follow();
    // A wince that is still too young to end is looked at again.
    this.timer = held || this.pain === "wince" ? setTimeout(this.beat, beatMs(near)) : undefined;
    if (!held) return;
    if (this.ownHand) play("heartbeat");
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.heart?.animate(THUMP, 320);
  };

  override render() {
    const { head, skin } = this.art;
    return html`<svg viewBox="-130 -130 260 260" aria-hidden="true" data-mood=${this.pain ?? this.mood}>
        ${head(this.pain ?? this.mood)}
        ${pair(shape(oval(92, 88, 34, 25), skin.fur, skin.outline), line("M82 96v15M102 96v15", 4, skin.outline))}
      </svg>
      <svg class="heart" viewBox="-50 -50 100 100" aria-hidden="true">
        ${shape(HEART, "#f4495d", INK, 6)}${line("M-31-9Q-31-21-21-23", 7, SHINE)}
      </svg>`;
  }

  static override styles = styles;
}

if (!customElements.get("operation-bedside")) customElements.define("operation-bedside", Bedside);
