/** Words on a token. SVG text does not wrap, so the lines and their size are worked out here. */
import { svg } from "lit";

/** In the widths of a Latin letter. */
const LONGEST_LINE = 7;
const LONGEST_TAG = 20;
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}]/u;

/** Letters with their accents, and emoji with their joined parts. */
const lettersOf = (text: string) =>
  text.match(/\p{RI}{2}|.(?:\u200d.|[\p{M}\p{EMod}\u{e0020}-\u{e007f}])*/gu) ?? [];

const widthOf = (text: string) => lettersOf(text).reduce((sum, it) => sum + (WIDE.test(it) ? 2 : 1), 0);

function shortened(line: string, longest: number) {
  if (widthOf(line) <= longest) return line;
  const letters = lettersOf(line).slice(0, longest);
  while (widthOf(letters.join("")) >= longest) letters.pop();
  return `${letters.join("").trim()}…`;
}

export function linesOf(name: string) {
  const [first = "", ...rest] = name.trim().split(/\s+/);
  return [first, rest.join(" ")].filter(Boolean).map((line) => shortened(line, LONGEST_LINE));
}

export function lettering(lines: string[], colour: string) {
  const size = Math.min(lines.length > 1 ? 28 : 56, 140 / Math.max(...lines.map(widthOf)));
  return lines.map(
    (line, row) =>
      svg`<text y=${(row - (lines.length - 1) / 2 + 0.35) * size} font-size=${size} font-weight="700"
        text-anchor="middle" fill=${colour}>${line}</text>`,
  );
}

/** A name that can be read on a phone, as near to (x, y) as the bed allows. */
export function nameTag(name: string, x: number, y: number, colour: string) {
  const text = shortened(name, LONGEST_TAG);
  const half = widthOf(text) * 9.5 + 20;
  const centre = Math.min(Math.max(x, 20 + half), 460 - half);
  return svg`<g class="name-tag" transform="translate(${centre} ${Math.min(y, 684)})">
    <rect x=${-half} y="-25" width=${2 * half} height="50" rx="25" fill="#fff" stroke=${colour} stroke-width="4" />
    <text y="11" font-size="32" font-weight="700" text-anchor="middle" fill=${colour}>${text}</text>
  </g>`;
}
