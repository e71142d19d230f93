// The lesson on show. It is made of the parts below, each of which knows only those before it.

import { createBoard } from "./board.js";
import { createOpening } from "./opening.js";
import { createState } from "./state.js";
import { createSteps } from "./steps.js";
import { createStudent } from "./student.js";

/** @typedef {ReturnType<typeof createLessons>} Lessons */
/**
 * @typedef {object} Setup
 * @property {import("../../common/records.js").Records} records
 * @property {import("./results.js").Results} results
 * @property {Pick<import("../../viewer/index.js").Options, "language" | "colours">} viewing
 * @property {boolean} isEmbedded
 * @property {() => void} comeForward makes the page show this tab
 */

/** @param {Setup} setup */
export function createLessons(setup) {
  const state = createState(setup);
  const board = createBoard(setup, state);
  const steps = createSteps(setup, state, board);
  const opening = createOpening(setup, state, steps);
  return { ...state, ...board, ...steps, ...opening, student: createStudent(setup.records) };
}
