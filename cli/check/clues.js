// Puts a diagnosis of wrong answers into sentences.

import { Check } from "../../pkg/escape_bfs_internal.js";
import { say } from "./say.js";

/** @typedef {import("../../pkg/escape_bfs_internal.js").Diagnosis} Diagnosis */
/** @typedef {import("../../pkg/escape_bfs_internal.js").Problem} Problem */

export const TABLE_HINT =
  'To see where it first goes wrong, print its distance array after each search of this map. Open the link below, and paste the arrays under Check my program, "See your program\'s table on the board".';

/** @type {(problem: Problem, mistake: string, diagnosis: Diagnosis) => string[]} */
export function describeMistake(problem, mistake, { cases, alike }) {
  const named = Check.mistakes(problem).filter(({ id }) => id === mistake || alike.includes(id));
  if (named.length === 1) {
    return [say("diagnosis.named", { name: named[0].summary, cases })];
  }
  return [say("diagnosis.several", { cases }), ...named.map(({ summary }) => `  - ${summary}`)];
}

/**
 * How the program does on the fixed cases, when no known mistake accounts for them all.
 * @param {{ cases: number, wrong: number, crashed: number }} tally
 */
export function describeTally({ cases, wrong, crashed }) {
  if (crashed > 0) {
    return [`Of ${cases} fixed cases, it is wrong on ${wrong} and crashes on ${crashed}.`];
  }
  if (wrong === 0) {
    return [];
  }
  return [
    `It is wrong on ${wrong} of ${cases} fixed cases. ${say(wrong > 1 ? "diagnosis.unnamed" : "diagnosis.tooFew")}`,
  ];
}

/** @param {Diagnosis} diagnosis */
export function describePatterns({ patterns, offset }) {
  return patterns.map((pattern) => say(`pattern.${pattern}`, { offset: offset > 0 ? `+${offset}` : offset }));
}
