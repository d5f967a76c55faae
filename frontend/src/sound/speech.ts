/** The browser's voice, for announcements that the integration hands to the screen. */
import type { RoomMessage } from "../table/feed";
import { soundIsOn } from "./sound";

/** Shared by all cards on the page, so that two of them say a line once. It also keeps the utterance alive. */
let latest: { id: number; utterance: SpeechSynthesisUtterance } | undefined;

export function speak({ id, text, language }: NonNullable<RoomMessage["say"]>, onDone: () => void) {
  if (id === latest?.id) return;
  if (!soundIsOn() || !window.speechSynthesis) return onDone();
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = language;
  utterance.onend = utterance.onerror = onDone;
  if (latest) hush(latest.id);
  latest = { id, utterance };
  speechSynthesis.speak(utterance);
}

export function hush(id = latest?.id) {
  if (latest && id === latest.id) speechSynthesis.cancel();
}
