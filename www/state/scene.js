// What is on show: which map, solved how, at which moment.

import { batch, computed, signal } from "@preact/signals-core";
import { openFilm, TICKS_PER_STEP } from "../engine/index.js";
import { PROBLEMS } from "../problems.js";
import { change, kept, mapText, problem } from "./maps.js";

/** @typedef {import("../engine/index.js").Film} Film */
/** @typedef {import("../engine/index.js").Point} Point */
/** @typedef {import("../engine/index.js").Problem} Problem */
/** A phase and a tick mean much the same on an edited map, where a step's number would not. */
/** @typedef {{ phase: string, tick: number } | "end"} Position */

/** @type {Position} */
export const START = { phase: "", tick: 0 };

/** The lesson's slide, which shows its own map in place of the user's. */
export const slide = signal(/** @type {import("../lesson/slides.js").Slide | null} */ (null));
/** The mistake chosen for each problem, while the mistake lab is open. */
export const lab = signal(/** @type {Record<Problem, string> | null} */ (null));
export const mode = computed(() => (slide.value ? "lesson" : lab.value ? "mistakes" : "explore"));

export const position = signal(/** @type {Position} */ (START));
export const playing = signal(false);
export const stride = signal(/** @type {import("../engine/index.js").Stride} */ ("cell"));
export const chipsPerEnd = signal(8);
/** The cell under the pointer, marked in every view. */
export const pointed = signal(/** @type {Point | null} */ (null));
/** The cell that was chosen, or that the keyboard's cursor is on. */
export const chosen = signal(/** @type {Point | null} */ (null));
/** The cell that a question is about. */
export const asked = signal(/** @type {Point | null} */ (null));

/** Whether the map on show is the stored one, and not a slide's or one borrowed from a link. */
export const showsOwnWork = computed(() => !slide.value && mapText.value === kept[problem.value].value);

const shownText = computed(() => slide.value?.map ?? mapText.value);
const shownMistake = computed(() => (slide.value ? slide.value.mistake : lab.value?.[problem.value]));

/** @type {Film | undefined} */
let open;
export const film = computed(() => {
  const [text, mistake] = [shownText.value, shownMistake.value];
  // Closed first, so that the new film reuses its memory.
  open?.close();
  open = undefined;
  open = openFilm(text, mistake);
  return open;
});

export const shownProblem = computed(() => film.value.problem);
export const presentation = computed(() => PROBLEMS[shownProblem.value]);
export const moment = computed(() => momentOf(position.value));
export const frames = computed(() =>
  film.value.runs.map((_, run) => film.value.frame(run, moment.value, chipsPerEnd.value)),
);
export const phaseIndex = computed(() => frames.value[0].phase);
/** The moment, as links and storage hold it. */
export const place = computed(() => placeOf(moment.value));

/** @param {Position} at */
export function momentOf(at) {
  if (at === "end") return film.value.last;
  const phase = film.value.phases.findIndex(({ name }) => name === at.phase);
  return phase < 0 ? film.value.moment(0, 0) : film.value.moment(phase, at.tick);
}

/** @param {number} at */
function placeOf(at) {
  const { phases } = film.value;
  const phase = phases.findLast(({ first }) => first * TICKS_PER_STEP <= at) ?? phases[0];
  return { phase: phase.name, tick: at - phase.first * TICKS_PER_STEP };
}

/**
 * Moves without pausing.
 * @param {number} to
 */
export function moveTo(to) {
  position.value = to >= film.value.last ? "end" : placeOf(to);
}

/** @param {number} to */
export function seek(to) {
  batch(() => {
    playing.value = false;
    moveTo(to);
  });
}

export function rewind() {
  batch(() => {
    playing.value = false;
    position.value = START;
    chosen.value = pointed.value = null;
  });
}

/**
 * Puts a different map on the board, from its first step.
 * @param {{ problem: Problem, text: string }} map
 * @param {{ borrow?: boolean }} [options]
 */
export function showMap(map, options) {
  batch(() => {
    slide.value = null;
    change(map.problem, map.text, options);
    rewind();
  });
}
