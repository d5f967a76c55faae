/** Changes to a layer with `will-change` that make the browser lay out, paint and regroup nothing. */

/**
 * Chromium works out afresh which layers overlap whenever one is moved, unless that one has an
 * animation. This one never starts, and saves about a third of each frame's work.
 */
export const markAsMoving = (layer: Element) =>
  layer.animate({ transform: ["none", "none"] }, { delay: 1, duration: 1 }).pause();

/** It does the same when an opacity becomes exactly 0 or 1. No eye can tell these limits from those. */
export function fade(layer: ElementCSSInlineStyle, opacity: number) {
  layer.style.opacity = `${Math.min(0.999, Math.max(0.001, opacity))}`;
}

export const motionIsReduced = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
