// Questions that a slide asks of the engine, so that it holds no step number or distance itself.

import { endOfStep, isSameCell, TICKS_PER_STEP } from "../engine/index.js";

/** @typedef {ReturnType<typeof probe>} Probe */
/** @typedef {import("../engine/index.js").Point} Point */

/** @param {import("../engine/index.js").Film} film */
export function probe(film) {
  const index = (/** @type {string} */ phase) => film.phases.findIndex(({ name }) => name === phase);
  /** @type {(phase: string, step?: number) => number} */
  const at = (phase, step = 0) => film.moment(index(phase), endOfStep(step));
  /** @type {(search: string, cell: Point, run?: number) => import("../../pkg/escape_bfs.js").Visit | undefined} */
  const visit = (search, cell, run = 0) => film.visits(run, cell).find((other) => other.search === search);

  /** The step that scores `cell`, as a moment. */
  const scoring = (/** @type {Point} */ cell) => {
    const { first, steps } = film.phases[film.phases.length - 2];
    const moments = Array.from({ length: steps }, (_, step) => endOfStep(first + step));
    const isOnCell = (/** @type {import("../engine/index.js").Note} */ note) =>
      "cell" in note && isSameCell(note.cell, cell);
    return moments.find((moment) => isOnCell(film.frame(0, moment).note)) ?? film.last;
  };

  return {
    at,
    visit,
    scoring,
    last: film.last,
    runs: film.runs,
    end: (/** @type {string} */ phase) => at(phase, film.lastStep),
    /** @type {(phase: string, waves: number) => number} */
    afterWaves: (phase, waves) => film.advance(at(phase), "wave", waves),
    /** @type {(phase: string, step: number, looked: number) => number} */
    look: (phase, step, looked) => film.moment(index(phase), step * TICKS_PER_STEP + looked),
    /** @type {(search: string, cell: Point, run?: number) => number} */
    distance: (search, cell, run) => visit(search, cell, run)?.distance ?? Number.NaN,
    /** @type {(moment: number) => any} */
    note: (moment) => film.frame(0, moment).note,
  };
}
