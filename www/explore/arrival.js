// What a visitor sees first. On a first visit, each problem's example plays its ending once.

import { effect } from "@preact/signals";
import { OVERVIEW } from "../../pkg/escape_bfs_constants.js";
import { PROBLEMS } from "../viewer/index.js";

/** @import { Explore } from "./explore.js" */

/** A file or a paste stops the ending too, by bringing another map. */
const ACTIONS = ["pointerdown", "keydown", "wheel"];

/** @param {Pick<Explore, "viewer" | "maps">} explore */
function playEachEndingOnce({ viewer, maps }) {
  const seen = new Set();
  maps.problem.subscribe((problem) => {
    if (!seen.has(problem) && maps.text.value === PROBLEMS[problem].example) {
      viewer.ending.play();
    }
    seen.add(problem);
  });
}

/** @type {(explore: Explore, how: { isFirstVisit: boolean }) => void} */
export function arrive(explore, { isFirstVisit }) {
  const { viewer, showsCode } = explore;
  for (const action of ACTIONS) {
    addEventListener(action, viewer.ending.stop, { capture: true, passive: true });
  }
  // The code takes the examples' place once the search is stepped or played.
  effect(() => {
    if (viewer.playhead.moment.value !== OVERVIEW) {
      showsCode.value = true;
    }
  });
  if (isFirstVisit) {
    playEachEndingOnce(explore);
  }
}
