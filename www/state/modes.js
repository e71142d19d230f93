// Moving between exploring, the lesson and the mistake lab.

import { batch, computed, signal } from "@preact/signals-core";
import { mistakesOf } from "../engine/index.js";
import { probe } from "../lesson/probe.js";
import { SLIDES } from "../lesson/slides.js";
import { PROBLEM_IDS } from "../problems.js";
import { problem } from "./maps.js";
import { film, lab, position, rewind, START, seek, slide, stride } from "./scene.js";

/** @typedef {import("../lesson/slides.js").Slide} Slide */
/** @typedef {import("./scene.js").Position} Position */

/** Where the lesson was left. */
export const bookmark = signal(/** @type {{ slide: Slide, position: Position } | null} */ (null));
/** @type {Position} Where the user's own map was left for the lesson. */
let ownPosition = START;

/** The current slide's stops and facts, worked out by the engine. */
export const script = computed(() => {
  if (!slide.value) return null;
  const [q, cell] = [probe(film.value), slide.value.cell ?? { row: 0, col: 0 }];
  return { stops: slide.value.stops(q, cell), facts: slide.value.facts(q, cell) };
});

/**
 * @param {Slide} next
 * @param {number} [stop] counted from the end if negative
 */
export function openSlide(next, stop = 0) {
  batch(() => {
    if (!slide.value) ownPosition = position.value;
    rewind();
    lab.value = null;
    slide.value = next;
    stride.value = "cell";
    seek(script.value?.stops.at(stop) ?? 0);
  });
}

export function openLesson() {
  if (slide.value) return;
  batch(() => {
    openSlide(bookmark.value?.slide ?? SLIDES[0]);
    if (bookmark.value) position.value = bookmark.value.position;
  });
}

export function openExplorer() {
  batch(() => {
    if (slide.value) {
      bookmark.value = { slide: slide.value, position: position.value };
      rewind();
      position.value = ownPosition;
    }
    slide.value = lab.value = null;
  });
}

/**
 * Shows a mistake beside the right method, at the step where they part.
 * @param {string} [mistake]
 */
export function openLab(mistake) {
  batch(() => {
    const picks = lab.value ?? Object.fromEntries(PROBLEM_IDS.map((id) => [id, mistakesOf(id)[0]]));
    openExplorer();
    lab.value = /** @type {NonNullable<typeof lab.value>} */ (
      mistake ? { ...picks, [problem.value]: mistake } : picks
    );
    seek(film.value.parting?.moment ?? 0);
  });
}
