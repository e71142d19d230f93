// Puts a diagnosis of wrong answers into sentences.

import { Check } from "../../pkg/escape_bfs.js";

/** @typedef {import("../../pkg/escape_bfs.js").Diagnosis} Diagnosis */
/** @typedef {import("../../pkg/escape_bfs.js").Problem} Problem */

const NO_MATCH = "No known mistake matches all of its answers.";
const TOO_FEW = "One wrong answer is too little to name a mistake.";
export const TABLE_HINT =
  'To see where it first goes wrong, print its distance array after each search of this map. Open the link below, and paste the arrays under Check my program, "See your program\'s table on the board".';

/** @param {number} offset */
function describeOffset(offset) {
  const amount = Math.abs(offset) === 1 ? "one" : Math.abs(offset);
  const direction = offset > 0 ? "large" : "small";
  return `Every wrong answer is off by ${amount}: too ${direction}.`;
}

/** @type {Record<import("../../pkg/escape_bfs.js").Pattern, (offset: number) => string>} */
const PATTERNS = {
  offset: describeOffset,
  missesWayOut: () => "Each time, it prints IMPOSSIBLE where there is a way out.",
  inventsWayOut: () => "Each time, it finds a way out where there is none.",
  tooHigh: () => "Every wrong answer is too large.",
  tooLow: () => "Every wrong answer is too small.",
};

/** @type {(known: { id: string, summary: string }[], id: string) => string} */
const summaryOf = (known, id) => known.find((one) => one.id === id)?.summary ?? id;

/** @type {(problem: Problem, heading: string, mistakes: string[]) => string[]} */
function listMistakes(problem, heading, mistakes) {
  if (mistakes.length === 0) {
    return [];
  }
  const known = Check.mistakes(problem);
  return [heading, ...mistakes.map((id) => `  - ${summaryOf(known, id)}`)];
}

/** @type {(problem: Problem, mistake: string, diagnosis: Diagnosis) => string[]} */
export function describeMistake(problem, mistake, { cases, alike }) {
  return [
    `Likely mistake: ${summaryOf(Check.mistakes(problem), mistake)}.`,
    `Running that mistake prints just what this program does, on ${cases} maps.`,
    ...listMistakes(problem, "The output cannot tell it from these, which print the same:", alike),
  ];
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
  return [`It is wrong on ${wrong} of ${cases} fixed cases. ${wrong > 1 ? NO_MATCH : TOO_FEW}`];
}

/** @param {Diagnosis} diagnosis */
export function describePatterns({ patterns, offset }) {
  return patterns.map((pattern) => PATTERNS[pattern](offset));
}
