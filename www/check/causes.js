// The usual causes of each of the judge's verdicts. Some can happen only in some languages.

/** @import { Problem } from "../viewer/types.js" */

/** @typedef {"wrong" | "limit" | "crash"} Told */
/** With no `problem` or no `files`, a cause applies to all of them. */
/** @typedef {{ id: string, problem?: Problem, files?: string[] }} Cause */

const CPP = "main.cpp";
const PYTHON = "main.py";
const JAVA = "Main.java";

/**
 * The likeliest come first. Those of a wrong answer are for a program that passes the small maps.
 * @type {Record<Told, Cause[]>}
 */
export const CAUSES = {
  wrong: [
    { id: "infinity.fire", problem: "fire" },
    { id: "infinity.jailbreak", problem: "jailbreak" },
    { id: "overflow", files: [CPP, JAVA] },
    { id: "overrun", files: [CPP] },
    { id: "stepLimit" },
  ],
  limit: [
    { id: "doorSets", problem: "jailbreak" },
    { id: "everyCell", problem: "jailbreak" },
    { id: "markOnPop" },
    { id: "rescan", problem: "fire" },
    { id: "allocation", problem: "fire" },
    { id: "queue.cpp", files: [CPP] },
    { id: "queue.python", files: [PYTHON] },
    { id: "queue.java", files: [JAVA] },
  ],
  crash: [
    { id: "bounds" },
    { id: "smallArray.fire", problem: "fire" },
    { id: "smallArray.jailbreak", problem: "jailbreak" },
    { id: "sizeOrder" },
    { id: "recursion" },
    { id: "ownFile" },
  ],
};

/** What each language prints when a program reads outside an array. */
const INDEX_ERRORS = [
  /out.?of.?(bounds|range)/i,
  /buffer-overflow/,
  // The bounds checks of the C++ library.
  /Assertion .*size\(\)/,
];

/** @type {(told: Told, problem: Problem, file: string) => string[]} */
export function causesOf(told, problem, file) {
  const ids = [];
  for (const cause of CAUSES[told]) {
    const fitsProblem = !cause.problem || cause.problem === problem;
    const fitsLanguage = !cause.files || cause.files.includes(file);
    if (fitsProblem && fitsLanguage) {
      ids.push(cause.id);
    }
  }
  return ids;
}

/** @param {string} output */
export function hasIndexError(output) {
  return INDEX_ERRORS.some((pattern) => pattern.test(output));
}
