/** Colours and paths that all the drawings share. */
export const INK = "#43283c";
export const SHINE = "#ffffffa6";

/** A filled shape; with a width, a line along the path. */
export type Part = [path: string, colour: string, width?: number];

export interface Drawing {
  /** Outlined. Together they give the cavity its shape. */
  parts: Part[];
  /** On top, without an outline. */
  marks?: Part[];
  turn?: number;
  lines?: string[];
}

export const oval = (x: number, y: number, rx: number, ry: number) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

export const dot = (x: number, y: number, r: number) => oval(x, y, r, r);
