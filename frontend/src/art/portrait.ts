import { html, svg } from "lit";
import { head as bearHead } from "../patients/bear/head";
import { withPatient } from "../patients/patients";
import type { Mood } from "./face";

type Head = (mood: Mood) => unknown;

export const drawHead = (head: Head, mood: Mood) => svg`<g class="head ${mood}">${head(mood)}</g>`;

const frame = (content: unknown) =>
  html`<svg class="portrait" viewBox="-165 -122 330 222" aria-hidden="true">${content}</svg>`;

export const framedHead = (head: Head, mood: Mood) => frame(drawHead(head, mood));

/** The head alone, as a picture for messages. The bear's needs no fetching. */
export const portrait = (mood: Mood, who = "bear") =>
  frame(who === "bear" ? drawHead(bearHead, mood) : withPatient(who, ({ head }) => drawHead(head, mood)));
