// What the screen and its owner prefer, as signals.

import { signal } from "@preact/signals-core";

/** @param {string} query */
function matches(query) {
  const list = matchMedia(query);
  const state = signal(list.matches);
  list.addEventListener("change", () => {
    state.value = list.matches;
  });
  return state;
}

export const isDark = matches("(prefers-color-scheme: dark)");
export const prefersStill = matches("(prefers-reduced-motion: reduce)");
export const isNarrow = matches("(max-width: 760px)");
export const pixelRatio = signal(1);

// The ratio changes when the page is zoomed or its window moves to a projector.
(function watchPixelRatio() {
  pixelRatio.value = devicePixelRatio;
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchPixelRatio, {
    once: true,
  });
})();
