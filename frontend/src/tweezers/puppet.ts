/** Moves the scene's layers. It sets only transforms and opacities, which need no layout and no paint. */
import { fade, markAsMoving, motionIsReduced } from "../shared/layers";
import { startOf, type Course } from "./course";
import { distance, type Point } from "./geometry";
import { BEATS, STILL, amountAt, type Beat } from "./twists";

const shift = (x: number, y: number) => `translate(${x}%, ${y}%)`;

/** A screen that nobody plays on comes to rest after this many beats. */
const MOST_BEATS = 150;
const GUIDE_MS_A_STEP = 55;
/** A hiccup's bubbles rise through the patient for two seconds, and burst at the top as the patient jumps. */
// prettier-ignore
const BUBBLES: Beat = [[0, 0], [0.9, 0], [1.1, 0.1], [3, 1], [3.15, 1.1], [3.8, 1.1]];
const bubbles = (risen: number) => ({
  transform: shift(0, 340 * (1 - risen)),
  opacity: risen > 0 && risen <= 1 ? 1 : 0,
});

export class Puppet {
  private readonly still = motionIsReduced();
  private readonly grip: HTMLElement;
  private readonly warning: HTMLElement;
  private readonly band?: HTMLElement;
  private readonly beats: Animation[] = [];
  private origin = performance.now();

  constructor(
    private readonly root: ParentNode,
    private readonly course: Course,
  ) {
    this.grip = this.find(".grip")!;
    this.warning = this.find(".warning")!;
    this.band = this.find(".band");
    root.querySelectorAll(".grip, .band").forEach(markAsMoving);
    this.startTwist();
    const steps = course.way.map(({ at }) => ({ transform: shift(...at), opacity: 1 }));
    const duration = steps.length * GUIDE_MS_A_STEP;
    if (!this.still) this.find(".guide")?.animate(steps, { duration, iterations: 30 });
  }

  /** Since the course appeared. */
  get seconds() {
    return (performance.now() - this.origin) / 1000;
  }

  set seconds(seconds: number) {
    this.origin = performance.now() - seconds * 1000;
    for (const beat of this.beats) beat.currentTime = seconds * 1000;
  }

  get moves() {
    return this.beats.length > 0;
  }

  /** How far the twist has gone just now. */
  get amount() {
    const kind = this.course.twist?.kind;
    if (!kind || kind === "fork") return 0;
    if (this.still) return STILL[kind];
    const beat = BEATS[kind];
    return amountAt(beat, this.seconds < MOST_BEATS * beat.at(-1)![0]! ? this.seconds : 0);
  }

  place(at: Point, held: boolean, near: number) {
    this.grip.style.transform = shift(...at);
    this.grip.classList.toggle("held", held);
    fade(this.warning, (near - 0.45) / 0.3);
    if (!this.band) return;
    const peg = startOf(this.course);
    const angle = Math.atan2(at[1] - peg[1], at[0] - peg[0]);
    this.band.style.transform = `rotate(${angle}rad) scaleX(${distance(peg, at) / 100})`;
  }

  /** Marks where the edge was touched, or takes the mark away. */
  spark(at?: Point) {
    const { style } = this.find(".spark")!;
    style.opacity = at ? "1" : "0";
    if (at) style.transform = shift(...at);
  }

  flash() {
    if (!this.still) this.find(".flash")!.animate({ opacity: [1, 0] }, 500);
  }

  private find = (selector: string) => this.root.querySelector<HTMLElement>(selector) ?? undefined;

  private startTwist() {
    const { twist } = this.course;
    if (twist?.kind === "hiccup") {
      // The body is 500 units high.
      const jump = (amount: number) => ({ transform: shift(0, (-twist.jump * amount) / 5) });
      this.repeat(this.find(".body")!, BEATS.hiccup, jump);
      this.repeat(this.find(".hiccup")!, BUBBLES, bubbles);
    } else if (twist?.kind === "breathe") {
      this.root.querySelectorAll<HTMLElement>(".cushion").forEach((cushion, i) => {
        const { rest, full } = twist.cushions[i]!;
        const slide = (amount: number) => ({
          transform: shift((full[0] - rest[0]) * amount, (full[1] - rest[1]) * amount),
        });
        this.repeat(cushion, BEATS.breathe, slide);
      });
    }
  }

  private repeat(layer: HTMLElement, beat: Beat, look: (amount: number) => Keyframe) {
    Object.assign(layer.style, look(this.still ? this.amount : 0));
    if (this.still) return;
    const period = beat.at(-1)![0];
    const frames = beat.map(([at, amount]) => ({ offset: at / period, ...look(amount) }));
    const animation = layer.animate(frames, { duration: period * 1000, iterations: MOST_BEATS });
    animation.startTime = this.origin;
    this.beats.push(animation);
  }
}
