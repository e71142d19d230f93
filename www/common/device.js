// What the screen and its owner prefer, as signals.

import { signal } from "@preact/signals";

/** @param {string} query */
function follow(query) {
  const list = matchMedia(query);
  const isMatched = signal(list.matches);
  list.addEventListener("change", () => {
    isMatched.value = list.matches;
  });
  return isMatched;
}

export const prefersDark = follow("screen and (prefers-color-scheme: dark)");
export const prefersStill = follow("(prefers-reduced-motion: reduce)");
/** A phone, either way up. The style sheets have the same condition. */
export const isSmallScreen = follow("(max-width: 820px), (max-height: 480px)");
/** An upright phone. */
export const isNarrowScreen = follow("(max-width: 480px)");
export const pixelRatio = signal(1);

/** The ratio changes when the page is zoomed or its window moves to a projector. */
function followPixelRatio() {
  pixelRatio.value = devicePixelRatio;
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followPixelRatio, {
    once: true,
  });
}

followPixelRatio();
