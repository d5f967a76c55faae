import { LitElement, css, html } from "lit";
import { property } from "lit/decorators.js";

const URGENT_SECONDS = 10;
/** Clockwise from the top. A turned circle, or one with `opacity`, would make each tick regroup the layers. */
const RING = "M0-44A44 44 0 0 1 0 44A44 44 0 0 1 0-44";

/** By `performance.now()`, since the device's date may be wrong. */
export interface Clock {
  /** When the state's `remaining` values were true. */
  since: number;
  /** When word from the table stopped. The countdowns stand where they were then. */
  until?: number;
}

/** Counts down from the time that was left. It ticks by itself, so nothing else has to. */
export class Countdown extends LitElement {
  @property({ type: Number }) remaining = 0;
  @property({ attribute: false }) clock: Clock = { since: 0 };
  @property({ type: Boolean }) running = false;
  /** The length of a full ring. Without it there are only digits. */
  @property({ type: Number }) total = 0;
  /** Whether running out is no cause for alarm. */
  @property({ type: Boolean }) gentle = false;

  private tick?: number;

  override connectedCallback() {
    super.connectedCallback();
    this.role = "timer";
    this.requestUpdate();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    clearTimeout(this.tick);
  }

  override render() {
    const { since, until = performance.now() } = this.clock;
    const left = Math.max(0, this.remaining - (this.running ? (until - since) / 1000 : 0));
    clearTimeout(this.tick);
    const ticking = this.running && this.clock.until === undefined;
    // Each tick is a repaint, which a drag would feel. So only the handover's short ring runs smoothly.
    const wait = this.gentle ? 100 : (left % 1 || 1) * 1000 + 1;
    if (ticking && left && this.isConnected) this.tick = setTimeout(() => this.requestUpdate(), wait);
    const seconds = Math.ceil(left);
    const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (!this.total) return html`${clock}`;
    const urgent = !this.gentle && left <= Math.min(URGENT_SECONDS, this.total / 2);
    return html`<svg viewBox="-50 -50 100 100" class=${urgent ? "urgent" : ""}>
      <path d=${RING} stroke-opacity=".18" />
      <path d=${RING} pathLength="1" stroke-dasharray="${Math.min(1, left / this.total)} 2" />
      <text dy=".35em" font-size=${seconds < 100 ? 42 : 30}>${seconds < 100 ? seconds : clock}</text>
    </svg>`;
  }

  static override styles = css`
    :host {
      font-variant-numeric: tabular-nums;
    }
    svg {
      display: block;
      color: var(--seat);
      will-change: transform;
    }
    .urgent {
      color: var(--bad);
    }
    path {
      fill: none;
      stroke: currentColor;
      stroke-width: 11;
      stroke-linecap: round;
    }
    text {
      fill: var(--text);
      font-weight: 900;
      text-anchor: middle;
    }
  `;
}
