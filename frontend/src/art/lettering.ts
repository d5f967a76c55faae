/** Words on a token. SVG text does not wrap, so the lines and their size are worked out here. */
import { svg } from "lit";

/** In the widths of a Latin letter. */
const LONGEST_LINE = 9;
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}]/u;

/** Letters with their accents, and emoji with their joined parts. */
const lettersOf = (text: string) =>
  text.match(/\p{RI}{2}|.(?:\u200d.|[\p{M}\p{EMod}\u{e0020}-\u{e007f}])*/gu) ?? [];

const widthOf = (text: string) => lettersOf(text).reduce((sum, it) => sum + (WIDE.test(it) ? 2 : 1), 0);

function shortened(line: string): string {
  if (widthOf(line) <= LONGEST_LINE) return line;
  return shortened(`${lettersOf(line.replace(/…$/, "")).slice(0, -1).join("").trim()}…`);
}

export function linesOf(name: string) {
  const words = name.trim().split(/\s+/);
  const parts = words.length === 1 && widthOf(name) > LONGEST_LINE ? lettersOf(words[0]!) : words;
  const half = parts === words ? 1 : Math.min(Math.ceil(parts.length / 2), LONGEST_LINE);
  const gap = parts === words ? " " : "";
  // No more than this can fit, however long the name that is being typed.
  const rest = parts.slice(half, half + LONGEST_LINE + 1);
  return [parts.slice(0, half), rest]
    .map((line) =>
      shortened(
        lettersOf(line.join(gap))
          .slice(0, LONGEST_LINE + 1)
          .join(""),
      ),
    )
    .filter(Boolean);
}

export function lettering(lines: string[], colour: string) {
  const size = Math.min(lines.length > 1 ? 30 : 56, 128 / Math.max(...lines.map(widthOf)));
  return lines.map(
    (line, row) =>
      svg`<text y=${(row - (lines.length - 1) / 2 + 0.35) * size} font-size=${size} font-weight="700"
        text-anchor="middle" fill=${colour}>${line}</text>`,
  );
}
