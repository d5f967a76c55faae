/** Keeps the screen from sleeping, on plain http too. */
import type { ReactiveController, ReactiveControllerHost } from "lit";

/** Resolves to what lets go again. `onLost` is for a hold that the device has ended. */
type Hold = (onLost: () => void) => Promise<() => void>;

const byWakeLock: Hold = async (onLost) => {
  const lock = await navigator.wakeLock.request("screen");
  lock.onrelease = onLost;
  return () => {
    lock.onrelease = null;
    void lock.release();
  };
};

/** Browsers stay awake for a visible live stream, as in a video call, however small and silent. */
const byVideo: Hold = async (onLost) => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const paint = canvas.getContext("2d")!;
  const stream = canvas.captureStream();
  const video = Object.assign(document.createElement("video"), {
    muted: true,
    playsInline: true,
    srcObject: stream,
  });
  video.setAttribute("aria-hidden", "true");
  video.style.cssText = "position:fixed;left:0;bottom:0;width:2px;height:2px;opacity:.01;pointer-events:none";
  document.body.append(video);
  // It starts only once it has been sent a picture.
  const painter = setInterval(() => paint.fillRect(0, 0, 2, 2), 100);
  const letGo = () => {
    video.onpause = null;
    video.remove();
    stream.getTracks().forEach((track) => track.stop());
  };
  try {
    await video.play();
  } catch (refusal) {
    letGo();
    throw refusal;
  } finally {
    clearInterval(painter);
  }
  video.onpause = onLost;
  return letGo;
};

// A tablet that saves power refuses to play a video until it is touched.
const REASONS_TO_TRY = ["visibilitychange", "pointerup", "keyup"];
const REVIEW_MS = 20_000;

/** `new StayAwake(element, () => wanted)` asks again after each update, and now and then. */
export class StayAwake implements ReactiveController {
  private attached = false;
  private asking = false;
  private reviewer?: number;
  private letGo?: () => void;

  constructor(
    host: ReactiveControllerHost,
    private readonly isWanted: () => boolean,
  ) {
    host.addController(this);
  }

  hostConnected() {
    this.attached = true;
    this.reviewer = setInterval(this.review, REVIEW_MS);
    for (const type of REASONS_TO_TRY) document.addEventListener(type, this.review, true);
    void this.review();
  }

  hostDisconnected() {
    this.attached = false;
    clearInterval(this.reviewer);
    for (const type of REASONS_TO_TRY) document.removeEventListener(type, this.review, true);
    this.release();
  }

  hostUpdated() {
    void this.review();
  }

  private get wanted() {
    return this.attached && !document.hidden && this.isWanted();
  }

  private release = () => {
    this.letGo?.();
    this.letGo = undefined;
  };

  private review = async () => {
    if (!this.wanted) return this.release();
    if (this.letGo || this.asking) return;
    this.asking = true;
    // There is no wakeLock on plain http or before Safari 16.4, and an app's web view may refuse it.
    this.letGo = await byWakeLock(this.release)
      .catch(() => byVideo(this.release))
      .catch(() => undefined);
    this.asking = false;
    if (!this.wanted) this.release();
  };
}
