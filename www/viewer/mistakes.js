// The mistakes that can be run beside the right method.

import { Check } from "../../pkg/escape_bfs_internal.js";

/** @import { Translate } from "../common/phrases.js" */
/** @import { Problem } from "./types.js" */

/**
 * Their ids.
 * @param {Problem} problem
 */
export function mistakesOf(problem) {
  return Check.mistakes(problem).map(({ id }) => id);
}

/**
 * The engine has the English, which the command prints too.
 * @type {(t: Translate, problem: Problem, id: string) => string}
 */
export function nameOfMistake(t, problem, id) {
  const summary = Check.mistakes(problem).find((known) => known.id === id)?.summary ?? id;
  return t(`mistake.${id}`, {}, summary[0].toUpperCase() + summary.slice(1));
}
