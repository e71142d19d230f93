// A verdict in words.

import { homedir } from "node:os";
import { join } from "node:path";
import { solve } from "../api.js";
import { keepFile } from "../keep.js";
import { forwardTo, linkTo } from "../page.js";
import { describeCauses, failureOnLarge } from "./causes.js";
import { isOverLimit } from "./judge.js";
import { joinCases, splitCases } from "./layout.js";
import { HAS_CPU_TIME } from "./meter.js";
import { saveInput } from "./save.js";
import { harmless, quote, words } from "./terminal.js";

/** @typedef {import("./judge.js").Judge} Judge */
/** @typedef {import("./judge.js").Trial} Trial */
/** @typedef {import("./index.js").Options} Options */

/** A longer input is saved and not shown, and a longer link is not shown. */
const MOST_SHOWN = 400;
const COLUMN_WIDTH = 24;
/** In milliseconds. BOJ allows 1 s, and about this much to its slowest languages. */
const SLOW_FOR_A_JUDGE = 5000;

/** @type {Record<string, string>} */
const SHAPES = {
  open: "an open room",
  fires: "many fires",
  doors: "a map full of doors",
  corridor: "a long corridor",
  sealed: "a sealed-off fire",
  wide: "a wide, thin map",
  tall: "a tall, thin map",
  cases: "tiny maps",
};

const TIME_KIND = HAS_CPU_TIME ? "of CPU time" : "by the clock";

/** @param {number} milliseconds */
const seconds = (milliseconds) => `${Number((milliseconds / 1000).toFixed(2))} s`;

/** @param {Trial} trial */
function cost({ time, memory }) {
  const spent = `${(time / 1000).toFixed(2)} s`;
  return memory ? `${spent}, ${Math.ceil(memory)} MiB` : spent;
}

/** @param {Trial} trial */
function sizeOf({ input }) {
  const cases = splitCases(input);
  const [, ...rows] = cases[0].trimEnd().split("\n");
  const size = `${rows[0].length}×${rows.length}`;
  return cases.length === 1 ? size : `${cases.length} cases of ${size}`;
}

/** @type {(trial: Trial, isSmall: boolean) => string} */
function headline({ ending, status, limits }, isSmall) {
  return {
    normal: "Wrong answer",
    crash: `Crash (${status})`,
    time: `${isSmall ? "Hang" : "Too slow"} (timed out: no end after ${seconds(limits.time)} ${TIME_KIND})`,
    asleep: `Hang (timed out: it slept or waited for ${seconds(limits.time)})`,
    memory: `Out of memory (the limit is ${limits.memory} MiB)`,
    flood: "Flood of output",
  }[ending];
}

/** @param {Trial} trial */
function describeOutput(trial) {
  const lines = [`Expected: ${quote(solve(trial.input))}`];
  if (!isOverLimit(trial)) {
    lines.push(`Printed:  ${quote(trial.output)}`);
  }
  lines.push("");
  if (trial.ending === "crash" && trial.errors.trim() !== "") {
    lines.push("Its error output ended with:", harmless(trial.errors).trimEnd(), "");
  }
  return lines;
}

/**
 * The first case with a wrong answer, or else the last case.
 * @param {Trial} trial
 */
function caseAtFault({ input, output, ending }) {
  const cases = splitCases(input);
  const expected = words(solve(input));
  const printed = words(output);
  const wrong = cases.find((_, index) => expected[index] !== printed[index]);
  return ending === "normal" && wrong ? wrong : cases[cases.length - 1];
}

/** @type {(judge: Judge, trial: Trial, mistake?: string) => string[]} */
function describeLinks({ problem }, trial, mistake) {
  const link = linkTo(problem, joinCases([caseAtFault(trial)]), mistake);
  const forward = forwardTo(link);
  const lines = [`Step through it: ${forward ?? link}`];
  if (forward && link.length <= MOST_SHOWN) {
    lines.push(`Or paste this into the page: ${link}`);
  }
  return lines;
}

/** @type {(judge: Judge, trial: Trial, explanation: import("./explain.js").Explanation, options: Options) => string[]} */
function describeFailure(judge, trial, { sentences, mistake }, { save }) {
  const given = judge.layout.convert(trial.input);
  const isShown = given.length <= MOST_SHOWN;
  const lines = isShown ? [given] : [];
  lines.push(...describeOutput(trial), ...sentences, ...describeLinks(judge, trial, mistake));
  if (save !== undefined) {
    return [...lines, saveInput(save, given)];
  }
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
  const kept = !isShown && keepFile(join(cache, "escape-bfs", "failures"), given, "in");
  return kept ? [...lines, `The input is saved in ${kept}.`] : lines;
}

/** @type {(judge: Judge, verdict: import("./verdict.js").SmallVerdict, options: Options) => string[]} */
function describeSmall(judge, verdict, options) {
  const { trial } = verdict;
  const isShown = judge.layout.convert(trial.input).length <= MOST_SHOWN;
  const subject = isShown ? "this input" : `an input of ${splitCases(trial.input).length} small maps`;
  return [
    `${headline(trial, true)} on ${subject} (seed ${options.seed}):\n`,
    ...describeFailure(judge, trial, verdict, options),
  ];
}

/** @param {import("./growth.js").Growth} growth */
function describeGrowth({ from, to, cellRatio, timeRatio }) {
  const ratio = (/** @type {number} */ value) => Number(value.toPrecision(2));
  const growth = `${ratio(cellRatio)} times the cells took at least ${ratio(timeRatio)} times as long`;
  return `From ${sizeOf(from)} to ${sizeOf(to)}, ${growth}. The time of BFS is in proportion to the cells.`;
}

/** @type {(judge: Judge, verdict: import("./verdict.js").LargeVerdict, options: Options) => string[]} */
function describeLarge(judge, { trial, below, growth }, options) {
  const sentences = [];
  if (below) {
    const isExact = below.size === trial.size - 1;
    const start = isExact ? `at ${sizeOf(trial)}` : `between ${sizeOf(below)} and ${sizeOf(trial)}`;
    const figures = isOverLimit(trial) ? ` (${cost(below)})` : "";
    sentences.push(`It starts ${start}: ${sizeOf(below)} is right${figures}.`);
  }
  if (growth) {
    sentences.push(describeGrowth(growth));
  }
  sentences.push(...describeCauses(judge, failureOnLarge(trial)));
  return [
    `${headline(trial, false)} on ${SHAPES[trial.shape]}, ${sizeOf(trial)}.\n`,
    ...describeFailure(judge, trial, { sentences }, options),
  ];
}

/** @param {import("./verdict.js").UnfinishedVerdict} verdict */
function describeUnfinished({ maps, trial }) {
  const input = `${SHAPES[trial.shape]}, ${sizeOf(trial)}`;
  return [
    `The check could not be finished. The program is right on ${maps} small maps.`,
    `On ${input}, it was stopped after ${seconds(trial.limits.time)} ${TIME_KIND}.`,
    "Its times on smaller maps do not show it to be slower than BFS should be, so this machine may be the cause.",
    "Check it again with a longer --timeout.",
  ];
}

/** @type {(judge: Judge, verdict: import("./verdict.js").PassVerdict, options: Options) => string[]} */
function describePass({ limits }, { maps, passed }, { seed }) {
  const lines = [
    `No failing map among ${maps} small ones (seed ${seed}), nor at the judge's largest sizes:\n`,
  ];
  const largestFirst = passed.toSorted((a, b) => b.size - a.size);
  for (const [id, name] of Object.entries(SHAPES)) {
    const largest = largestFirst.find(({ shape }) => shape === id);
    if (largest) {
      lines.push(`  ${name.padEnd(COLUMN_WIDTH)}${sizeOf(largest).padEnd(COLUMN_WIDTH)}${cost(largest)}`);
    }
  }
  const measures = HAS_CPU_TIME
    ? `Times are CPU time, and the memory limit was ${limits.memory} MiB.`
    : "Times are by the clock, and memory was not measured.";
  const isSlow = passed.some(({ time }) => time > SLOW_FOR_A_JUDGE);
  const warning = isSlow
    ? `A time over ${seconds(SLOW_FOR_A_JUDGE)} may well be too slow for a judge, although it passes here.`
    : "A judge's time limit may be tighter, and its machine slower or faster.";
  return [...lines, "", measures, warning];
}

/** @type {(judge: Judge, verdict: import("./verdict.js").Verdict, options: Options) => string} */
export function describeVerdict(judge, verdict, options) {
  switch (verdict.kind) {
    case "small":
      return describeSmall(judge, verdict, options).join("\n");
    case "large":
      return describeLarge(judge, verdict, options).join("\n");
    case "unfinished":
      return describeUnfinished(verdict).join("\n");
    case "pass":
      return describePass(judge, verdict, options).join("\n");
  }
}
