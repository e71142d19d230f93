// The usual causes of each way to fail, for the command and the page. Their words are in phrases.js.

/** @import { Problem } from "../../pkg/escape_bfs_internal.js" */

/**
 * With no `problem` or no `files`, a cause applies to all of them.
 * @typedef {object} Cause
 * @property {string} id
 * @property {Problem} [problem]
 * @property {string[]} [files] the page's programs whose language can have it
 * @property {RegExp} [sign] the command names it only to a source that has this
 */

const CPP = "main.cpp";
const PYTHON = "main.py";
const JAVA = "Main.java";

/** @type {Cause[]} */
const SMALL_ARRAY = [
  { id: "smallArray.fire", problem: "fire" },
  { id: "smallArray.jailbreak", problem: "jailbreak" },
];

/**
 * The likeliest come first. The first three are a judge's verdicts, and the rest are what only the command can tell.
 * Those of a wrong answer are for a program that passes the small maps.
 * @type {Record<string, Cause[]>}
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
    { id: "queue.cpp", files: [CPP], sign: /\.erase\(\s*\w+\.begin\(\)\s*\)/ },
    { id: "queue.python", files: [PYTHON], sign: /\.pop\(\s*0\s*\)/ },
    { id: "queue.java", files: [JAVA], sign: /\.remove\(\s*0\s*\)/ },
    { id: "queue.javascript", files: [], sign: /\.shift\(\s*\)/ },
  ],
  crash: [{ id: "bounds" }, ...SMALL_ARRAY, { id: "sizeOrder" }, { id: "recursion" }, { id: "ownFile" }],
  crashOnLargeMap: [...SMALL_ARRAY, { id: "recursion" }],
  memoryOnLargeMap: [{ id: "markOnPop" }, { id: "copying" }, { id: "recursion" }],
  memoryOnSmallMap: [{ id: "neverMarked" }, { id: "hugeArray" }],
  limitOnManyCases: [{ id: "allocation" }],
  flood: [{ id: "debugging" }, { id: "endlessPrint" }],
};

/** What each language prints when a program reads outside an array. The last is from C++'s library. */
const INDEX_ERRORS = [/out.?of.?(bounds|range)/i, /buffer-overflow/, /Assertion .*size\(\)/];

/** @type {(failure: string, problem: Problem) => Cause[]} */
export function causesOf(failure, problem) {
  return CAUSES[failure].filter((cause) => !cause.problem || cause.problem === problem);
}

/** @param {string} output */
export function hasIndexError(output) {
  return INDEX_ERRORS.some((pattern) => pattern.test(output));
}
