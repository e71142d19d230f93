// One program under its limits: runs it on an input, and says whether it is right.

import { solve } from "../api.js";
import { joinCases, splitCases } from "./layout.js";
import { runProgram } from "./run.js";
import { haveSameWords } from "./terminal.js";

/** @typedef {import("./run.js").Run & { input: string, isRight: boolean }} Trial */

/** How much of the program's own time goes into making a failing input smaller, in milliseconds. */
export const TIME_TO_REDUCE = 10_000;

const BOUNDS_ERROR = /[^/\\\n]*: runtime error: index .*/;

/** @param {Trial} trial */
export const isTimedOut = ({ ending }) => ending === "time" || ending === "asleep";

/** @param {Trial} trial */
export const isOverLimit = (trial) => isTimedOut(trial) || trial.ending === "memory";

/**
 * How long a run would take on a quiet machine.
 * @param {Trial} trial
 */
export const durationOf = ({ time, asleep }) => time + asleep;

export class Judge {
  /** The CPU time of the quickest run that ended normally. */
  startUp = Number.POSITIVE_INFINITY;
  /** The duration of the slowest run that was not timed out. */
  slowest = 0;

  /**
   * @param {import("../../pkg/escape_bfs_internal.js").Problem} problem
   * @param {import("./build/index.js").Program} program
   * @param {import("./layout.js").Layout} layout
   * @param {import("./run.js").Limits} limits
   * @param {typeof runProgram} execute tests pass one that takes no real time
   */
  constructor(problem, program, layout, limits, execute = runProgram) {
    this.problem = problem;
    this.program = program;
    this.layout = layout;
    this.limits = limits;
    this.execute = execute;
  }

  /**
   * The inputs that it takes to give the program these cases.
   * @param {string} input
   */
  runsFor(input) {
    return this.layout.hasCount ? [input] : splitCases(input).map((one) => joinCases([one]));
  }

  /**
   * @param {string} input in the judge's layout
   * @returns {Promise<Trial>}
   */
  async run(input, time = this.limits.time, command = this.program.command) {
    const run = await this.execute(command, this.layout.convert(input), { ...this.limits, time });
    const isRight = run.ending === "normal" && haveSameWords(run.output, solve(input));
    const trial = { ...run, input, isRight };
    if (run.ending === "normal") {
      this.startUp = Math.min(this.startUp, run.time);
    }
    if (!isTimedOut(trial)) {
      this.slowest = Math.max(this.slowest, durationOf(trial));
    }
    return trial;
  }

  /**
   * Runs the build that checks bounds. It fails only by an index out of bounds.
   * @param {string} input
   * @returns {Promise<Trial>}
   */
  async runGuarded(input) {
    const trial = await this.run(input, this.limits.time, this.program.guarded);
    const errors = BOUNDS_ERROR.exec(trial.errors)?.[0];
    if (!errors) {
      // Its answers and its speed are judged on the plain build.
      return { ...trial, errors: "", isRight: true };
    }
    return { ...trial, errors, ending: "crash", status: "an array index out of bounds", isRight: false };
  }
}
