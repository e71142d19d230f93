// What usually makes a program fail on a large input, when it is right on small ones.

import { isOverLimit } from "./judge.js";
import { MANY_CASES } from "./large.js";

const SMALL_ARRAY = "an array or a queue that is too small";
const DEEP_RECURSION = "deep recursion";

const TOO_MUCH_WORK = {
  fire: [
    "marking cells when they are popped",
    "scanning the whole grid every second",
    "a search from each fire",
  ],
  jailbreak: ["trying sets of doors", "a search from each cell", "marking cells when they are popped"],
};

const TOO_MUCH_MEMORY = [
  "marking cells when they are popped, so that the queue holds each many times",
  "copying the map or the path for each cell",
  DEEP_RECURSION,
];

/** On a small map, only these take much memory. Many cases fail where each one alone fits. */
export const MEMORY_OF_MANY_CASES = ["making or clearing arrays for the largest map in every case"];
export const MEMORY_OF_ONE_CASE = [
  "pushing cells without marking them visited",
  "an array that is far too large",
];

const SMALL_NUMBER = ["a number that is too small to stand for infinity", "a type that overflows"];

/** Ways to pop that move the whole queue. Each is named only to a program that has it. */
const SLOW_POPS = [
  { pattern: /\.pop\(\s*0\s*\)/, cause: "list.pop(0), which moves the whole list" },
  { pattern: /\.shift\(\s*\)/, cause: "shift(), which moves the whole array" },
  { pattern: /\.remove\(\s*0\s*\)/, cause: "remove(0), which moves the whole ArrayList" },
  { pattern: /\.erase\(\s*\w+\.begin\(\)\s*\)/, cause: "erase(begin()), which moves the whole vector" },
];

/** @type {(judge: import("./judge.js").Judge, trial: import("./large.js").SizedTrial) => string[]} */
export function usualCauses({ problem, program }, trial) {
  if (trial.ending === "crash") {
    return [SMALL_ARRAY, DEEP_RECURSION];
  }
  if (trial.ending === "flood") {
    return ["debugging output that was left in", "a print inside a loop that never ends"];
  }
  if (!isOverLimit(trial)) {
    return [...SMALL_NUMBER, SMALL_ARRAY];
  }
  if (trial.shape === MANY_CASES) {
    return MEMORY_OF_MANY_CASES;
  }
  if (trial.ending === "memory") {
    return TOO_MUCH_MEMORY;
  }
  const slowPops = SLOW_POPS.filter(({ pattern }) => pattern.test(program.source ?? ""));
  return [...slowPops.map(({ cause }) => cause), ...TOO_MUCH_WORK[problem]];
}

/** @param {string[]} causes */
export function describeCauses(causes) {
  return ["The usual causes of that:", ...causes.map((cause) => `  - ${cause}`)];
}
