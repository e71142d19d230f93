// Says why a program fails on a small input. Each sentence rests on runs that show it.

import { Check } from "../../pkg/escape_bfs_internal.js";
import { hasIndexError } from "../wording/causes.js";
import { describeCauses } from "./causes.js";
import { describeMistake, describePatterns, describeTally, TABLE_HINT } from "./clues.js";
import { describeForm, hasExtraText } from "./form.js";
import { isTimedOut } from "./judge.js";
import { joinCases, splitCases } from "./layout.js";
import { say } from "./say.js";
import { haveSameWords, showProgress } from "./terminal.js";

/** @typedef {import("./judge.js").Judge} Judge */
/** @typedef {import("./judge.js").Trial} Trial */
/** @typedef {{ sentences: string[], mistake?: string }} Explanation */

const UNSTABLE =
  "It does not print the same each time for the same input. Look for a variable with no starting value, a read outside an array, or anything random.";
const LEFT_OVER =
  "Likely mistake: state left over from an earlier case. Each of these cases is right on its own.";

/** An input with more cases than this was not shrunk far enough to try them one by one. */
const MOST_CASES_TRIED_ALONE = 3;

/**
 * The runs that give the program every fixed case. A crash hides the cases after it, so then each is run alone.
 * @param {Judge} judge
 */
async function fixedRuns(judge) {
  const input = Check.diagnosticInput(judge.problem);
  const together = judge.layout.hasCount ? await judge.run(input) : undefined;
  if (together && together.ending !== "crash") {
    return [together];
  }
  const runs = [];
  for (const one of splitCases(input)) {
    const run = await judge.run(joinCases([one]));
    // Each further run that breaks a limit would be a long wait.
    if (run.ending !== "normal" && run.ending !== "crash") {
      break;
    }
    runs.push(run);
  }
  return runs;
}

/**
 * The fixed cases that the program answers, what it prints for them, and how many go wrong.
 * @param {Judge} judge
 */
async function runOnFixedCases(judge) {
  const runs = await fixedRuns(judge);
  const answered = runs.filter(({ ending }) => ending === "normal");
  const crashed = runs.filter(({ ending }) => ending === "crash").length;
  const cases = answered.flatMap(({ input }) => splitCases(input));
  const output = answered.map((run) => run.output).join("\n");
  const diagnosis = cases.length > 0 ? Check.diagnose(joinCases(cases), output) : undefined;
  // Only in a run of one case is it known which case an odd output is for.
  const wrong =
    answered.length > 1 ? answered.filter(({ isRight }) => !isRight).length : (diagnosis?.failures ?? 0);
  return { cases, output, diagnosis, tally: { cases: cases.length + crashed, wrong, crashed } };
}

/** @type {(judge: Judge, earlierOutput: string) => Promise<boolean>} */
async function isUnstableOnFixedCases(judge, earlierOutput) {
  const again = await judge.run(Check.diagnosticInput(judge.problem));
  return again.ending === "normal" && differInAnswers(again, earlierOutput);
}

/**
 * Debugging output, such as a timing, may well differ, and says nothing about the answers.
 * @type {(trial: Trial, otherOutput: string) => boolean}
 */
function differInAnswers({ input, output }, otherOutput) {
  return !hasExtraText(Check.diagnose(input, output)) && !haveSameWords(output, otherOutput);
}

/** @type {(judge: Judge, input: string) => Promise<boolean>} */
async function isRightOnEachAlone(judge, input) {
  const cases = splitCases(input);
  if (cases.length === 1 || cases.length > MOST_CASES_TRIED_ALONE) {
    return false;
  }
  for (const one of cases) {
    if (!(await judge.run(joinCases([one]))).isRight) {
      return false;
    }
  }
  return true;
}

/** @type {(judge: Judge, trial: Trial) => Promise<Explanation>} */
async function explainWrongAnswer(judge, { input, output }) {
  const { problem } = judge;
  const fixed = await runOnFixedCases(judge);
  const onShown = Check.diagnose(input, output);
  const onFixed = fixed.diagnosis;
  const form = describeForm(input, onShown, onFixed);
  if (form) {
    return { sentences: [form] };
  }
  // Two runs on one small input may agree by chance.
  if (onFixed && judge.layout.hasCount && (await isUnstableOnFixedCases(judge, fixed.output))) {
    return { sentences: [UNSTABLE] };
  }

  // What is said of the fixed cases must hold for the input that is shown, too.
  const allCases = [...splitCases(input), ...fixed.cases];
  const onAll = Check.diagnose(joinCases(allCases), `${output}\n${fixed.output}`);
  if (onFixed?.mistake && onAll.mistake && fixed.tally.crashed === 0) {
    return { mistake: onAll.mistake, sentences: describeMistake(problem, onAll.mistake, onAll) };
  }
  const clues = [...describeTally(fixed.tally), ...describePatterns(onAll), TABLE_HINT];
  return explainWithoutMistake(judge, input, clues);
}

/** @type {(judge: Judge, input: string, clues: string[]) => Promise<Explanation>} */
async function explainWithoutMistake(judge, input, clues) {
  return { sentences: (await isRightOnEachAlone(judge, input)) ? [LEFT_OVER] : clues };
}

/**
 * A run that was stopped shows nothing here: the point at which a limit is noticed differs from run to run.
 * @param {import("./small.js").SmallFailure} failure
 */
function isUnstable({ trial, again }) {
  const endedByItself = [trial, again].every(({ ending }) => ending === "normal" || ending === "crash");
  if (!endedByItself) {
    return false;
  }
  if (trial.ending !== again.ending) {
    return true;
  }
  return trial.ending === "normal" && differInAnswers(trial, again.output);
}

/** @type {(judge: Judge, failure: import("./small.js").SmallFailure) => Promise<Explanation>} */
async function explainEnding(judge, failure) {
  const { trial } = failure;
  if (isUnstable(failure)) {
    return { sentences: [UNSTABLE] };
  }
  if (trial.ending === "normal") {
    return explainWrongAnswer(judge, trial);
  }
  if (trial.ending === "crash") {
    const { tally } = await runOnFixedCases(judge);
    const cause = hasIndexError(trial.errors) ? [say("diagnosis.indexError")] : [];
    return explainWithoutMistake(judge, trial.input, [...cause, ...describeTally(tally)]);
  }
  if (trial.ending === "memory") {
    const isOneCase = splitCases(trial.input).length === 1;
    return { sentences: describeCauses(judge, isOneCase ? "memoryOnSmallMap" : "limitOnManyCases") };
  }
  return { sentences: [] };
}

/** @type {(judge: Judge, failure: import("./small.js").SmallFailure) => Promise<Explanation>} */
export async function explain(judge, failure) {
  showProgress("Found a failing input. Looking for the cause");
  const explanation = await explainEnding(judge, failure);
  if (explanation.mistake || !judge.program.guarded || isTimedOut(failure.trial)) {
    return explanation;
  }
  const { errors } = await judge.runGuarded(failure.trial.input);
  if (!errors) {
    return explanation;
  }
  return { sentences: [`With bounds checks on, this input gives: ${errors}`, ...explanation.sentences] };
}
