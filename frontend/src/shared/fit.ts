/** Styles that follow an element's size. Safari 15 and Firefox 102 have no container queries. */
import { Directive, directive, type ElementPart } from "lit/directive.js";

/** Says which names suit an element's content box. All in pixels. */
export type Fits = (box: { width: number; height: number; em: number }) => Record<string, boolean>;

function mark(element: HTMLElement, { width, height }: DOMRectReadOnly, fits: Fits) {
  const names = fits({ width, height, em: parseFloat(getComputedStyle(element).fontSize) });
  element.dataset.fit = Object.keys(names)
    .filter((name) => names[name])
    .join(" ");
  element.style.setProperty("--box-width", `${width}px`);
  element.style.setProperty("--box-height", `${height}px`);
}

class Fit extends Directive {
  private observer?: ResizeObserver;

  render(_fits: Fits) {}

  override update({ element }: ElementPart, [fits]: [Fits]) {
    if (this.observer) return;
    this.observer = new ResizeObserver(([entry]) => mark(element as HTMLElement, entry!.contentRect, fits));
    this.observer.observe(element);
  }
}

/**
 * `<div ${fit(rules)}>` keeps the names that suit it in `data-fit`, and its size in `--box-width` and
 * `--box-height`, before each paint. The element's own size must not depend on them.
 */
export const fit = directive(Fit);

/** The shapes of a whole game screen. */
export const screenFit: Fits = ({ width, height }) => {
  const landscape = width >= 600 && width >= 0.9 * height;
  return {
    landscape,
    upright: !landscape,
    wide: landscape && width >= 1.2 * height,
    square: landscape && width < 1.2 * height,
    small: width < 740,
    large: width >= 740,
    low: height < 440,
    tall: height >= 520,
    taller: height >= 590,
  };
};
