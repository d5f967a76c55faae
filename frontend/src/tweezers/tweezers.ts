import { LitElement, html, type PropertyValues } from "lit";
import { property, query, state } from "lit/decorators.js";
import type { Mood } from "../art/bear";
import type { Ailment } from "../contract";
import artStyles from "../art/art.css";
import styles from "./tweezers.css";
import { HEIGHT, PIECE_RADIUS, WIDTH, courseFor, distance, move, nearest } from "./course";
import type { Course, Point } from "./course";
import { drawScene } from "./scene";

/** Generous, so that a finger can hold the piece from beside it and still see it. */
const REACH = 3 * PIECE_RADIUS;
const KEY_STEP = 6;
const KEYS: Record<string, Point> = {
  ArrowLeft: [-KEY_STEP, 0],
  ArrowRight: [KEY_STEP, 0],
  ArrowUp: [0, -KEY_STEP],
  ArrowDown: [0, KEY_STEP],
};

/** One attempt by finger, mouse or arrow keys. It only reports what happened; the bridge gives the verdict. */
export class Tweezers extends LitElement {
  @property({ attribute: false }) ailment!: Ailment;
  @property({ type: Number }) level = 0;
  @property() mood: Mood = "worried";
  @property() label = "";
  /** Resolves to whether the bridge took the report. */
  @property({ attribute: false }) report!: (action: "touch" | "succeed") => Promise<boolean>;

  @state() private at!: Point;
  @state() private grip?: { pointer: number; offset: Point };
  @state() private spark?: Point;
  @query("svg") private canvas!: SVGSVGElement;

  private course!: Course;
  private reporting = false;

  protected override willUpdate(changed: PropertyValues) {
    if (this.course && !changed.has("level")) return;
    this.course = courseFor(this.ailment, this.level);
    this.at = this.course.line[0]!;
  }

  override focus() {
    this.updateComplete.then(() => this.canvas.focus({ preventScroll: true }));
  }

  override render() {
    const { course, ailment, mood, at, spark } = this;
    return html`<svg
      viewBox="0 0 ${WIDTH} ${HEIGHT}"
      tabindex="0"
      role="application"
      aria-label=${this.label}
      @pointerdown=${this.grab}
      @pointermove=${this.drag}
      @lostpointercapture=${this.release}
      @keydown=${this.nudge}
    >
      ${drawScene({ course, ailment, mood, at, spark, held: Boolean(this.grip) })}
    </svg>`;
  }

  private pointOf({ clientX, clientY }: PointerEvent): Point {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.canvas.getScreenCTM()!.inverse());
    return [x, y];
  }

  private grab(event: PointerEvent) {
    const point = this.pointOf(event);
    if (this.grip || this.reporting || event.button || distance(point, this.at) > REACH) return;
    this.canvas.setPointerCapture(event.pointerId);
    this.grip = { pointer: event.pointerId, offset: [this.at[0] - point[0], this.at[1] - point[1]] };
    this.spark = undefined;
  }

  private drag(event: PointerEvent) {
    // A slow screen merges moves, and the straight line between two of them could cut a corner.
    const merged = event.getCoalescedEvents?.() ?? [];
    for (const step of merged.length ? merged : [event]) {
      if (this.grip?.pointer !== event.pointerId) return;
      const [x, y] = this.pointOf(step);
      void this.moveTo([x + this.grip.offset[0], y + this.grip.offset[1]]);
    }
  }

  private release(event: PointerEvent) {
    if (this.grip?.pointer === event.pointerId) this.grip = undefined;
  }

  private nudge(event: KeyboardEvent) {
    const step = KEYS[event.key];
    if (!step) return;
    event.preventDefault();
    // After a touch, a key that is still held must not run into the edge again.
    if (this.reporting || (this.spark && event.repeat)) return;
    this.spark = undefined;
    void this.moveTo([this.at[0] + step[0], this.at[1] + step[1]]);
  }

  private async moveTo(target: Point) {
    const { at, result } = move(this.course, this.at, target);
    this.at = at;
    if (!result) return;
    this.grip = undefined;
    if (result === "touch") this.bounceOff(at);
    this.reporting = true;
    const taken = await this.report(result === "touch" ? "touch" : "succeed");
    this.reporting = taken && result === "done";
    if (!taken) this.at = this.course.line[0]!;
  }

  /** The piece slips back to the middle, so that one scrape uses one forgiven touch. */
  private bounceOff(at: Point) {
    const middle = nearest(this.course, at);
    const reach = 1 + PIECE_RADIUS / distance(middle, at);
    this.spark = [middle[0] + (at[0] - middle[0]) * reach, middle[1] + (at[1] - middle[1]) * reach];
    this.at = middle;
  }

  static override styles = [artStyles, styles];
}
