// The part of a timeline that an exercise takes up.

import { endOfStep } from "../../../viewer/index.js";

/** @import { Phase, Timeline } from "../../../viewer/index.js" */

/** The first and last moment of an exercise. */
/** @typedef {{ from: number, to: number }} Span */

/**
 * The phases in which there is something to decide.
 * @param {Timeline} timeline
 */
export function phasesToPractise({ phases, traits }) {
  return phases.filter(({ kind }) => kind.is === "search" || (kind.is === "scoring" && !traits.tracesBack));
}

/** @type {(phases: Phase[]) => Span} */
export function spanOf(phases) {
  const first = phases[0];
  const last = phases[phases.length - 1];
  // Scoring has no step of its own to start on.
  const firstStep = first.kind.is === "scoring" ? first.first - 1 : first.first;
  return { from: endOfStep(firstStep), to: endOfStep(last.first + last.steps - 1) };
}
