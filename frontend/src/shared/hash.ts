/** A small stable number for a text, so that every screen makes the same choice for it. */
export const hash = (text: string) =>
  [...text].reduce((sum, letter) => Math.imul(sum ^ letter.codePointAt(0)!, 16777619) >>> 0, 2166136261);
