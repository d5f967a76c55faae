/** The few strokes that every patient is drawn with. */
import { svg } from "lit";
import { INK } from "./shapes";

export interface Skin {
  fur: string;
  shade: string;
  belly: string;
  outline: string;
}

export const line = (path: string, width = 5, colour = INK) =>
  svg`<path d=${path} fill="none" stroke=${colour} stroke-width=${width} />`;

export const shape = (path: string, fill: string, outline = "none", width = 5) =>
  svg`<path d=${path} fill=${fill} stroke=${outline} stroke-width=${width} />`;

export const tube = (path: string, width: number, fill: string, outline: string) => [
  line(path, width + 10, outline),
  line(path, width, fill),
];

export const at = (x: number, y: number, content: unknown, scale = 1) =>
  svg`<g transform="translate(${x} ${y}) scale(${scale})">${content}</g>`;

/** A drawing and its mirror image, on either side of x = 0. */
export const pair = (...content: unknown[]) => svg`${content}<g transform="scale(-1 1)">${content}</g>`;

/** A part that swings about (x, y) in the dance. */
export const limb = (x: number, y: number, ...content: unknown[]) =>
  svg`<g class="limb" style="transform-origin:${x}px ${y}px">${content}</g>`;
