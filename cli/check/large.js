// Tries a program on inputs that grow to the judge's largest, and finds the size at which it fails.

import { Check } from "../../pkg/escape_bfs_internal.js";
import { findSteepGrowth } from "./growth.js";
import { durationOf, isOverLimit, TIME_TO_REDUCE } from "./judge.js";
import { HAS_CPU_TIME } from "./meter.js";
import { showProgress } from "./terminal.js";

/** @typedef {import("./judge.js").Judge} Judge */
/** @typedef {import("./judge.js").Trial} Trial */
/** @typedef {Trial & { shape: string, size: number }} SizedTrial */
/**
 * @typedef {object} LargeFailure
 * @property {SizedTrial} trial
 * @property {SizedTrial} [below] the largest smaller size of the same shape that was right
 * @property {import("./growth.js").Growth} [growth] the figures that show it to be slower than linear
 */
/** @typedef {(input: string) => Promise<Trial>} Runner */

const SMALLEST_SIZE = 4;
/** A search that doubles with each cell has stalled by one of these. */
const EARLY_SIZES = [SMALLEST_SIZE, 5, 6, 8, 12, 16];
/** Each has 16 times the cells of the one before. */
const SHARES_OF_LARGEST = [1 / 16, 1 / 4, 1];
/** Shares of a size that timed out. They are far enough from it to show growth, and near enough to measure. */
const SHARES_FOR_GROWTH = [1 / 8, 1 / 4, 1 / 2];
/** The shape whose size is a number of cases, and not a side. */
export const MANY_CASES = "cases";

export class LargeInputs {
  /** @type {SizedTrial[]} */
  passed = [];
  /** @type {SizedTrial[]} Runs that were out of time, with nothing to show that the method is at fault. */
  unfinished = [];
  /** @type {SizedTrial[]} Wrong answers and crashes of the early tries. A small map shows them better, if one does. */
  #postponed = [];

  /** @param {Judge} judge */
  constructor(judge) {
    this.judge = judge;
    this.shapes = Check.shapes(judge.problem);
  }

  /**
   * Finds programs so slow that they would stall on small maps too, where no size could be told.
   * @returns {Promise<LargeFailure | undefined>}
   */
  async tryEarly() {
    /** @type {Runner} */
    const run = (input) => this.judge.run(input);
    for (const size of EARLY_SIZES) {
      const failure = await this.#tryForLimits(run, this.shapes[0].id, size);
      if (failure) {
        return failure;
      }
    }
  }

  /**
   * Finds programs that pay for the largest map in every case.
   * @type {(time: number) => Promise<LargeFailure | undefined>}
   */
  async tryManyCases(time) {
    const shape = this.shapes.find(({ id }) => id === MANY_CASES);
    if (!shape || !this.judge.layout.hasCount) {
      return;
    }
    /** @type {Runner} */
    const run = (input) => this.judge.run(input, time);
    return this.#tryForLimits(run, shape.id, shape.largest);
  }

  /** Returns to a failure of the early tries, once no small map has failed. */
  async examinePostponed() {
    const [first] = this.#postponed;
    return first && this.#examine((input) => this.judge.run(input), first);
  }

  /** @param {number} extraTime for a second try, if the program is out of time and yet linear */
  async tryLargest(extraTime) {
    const { judge } = this;
    const failure = await this.#climb((input) => judge.run(input), SHARES_OF_LARGEST);
    if (failure || extraTime === 0) {
      return failure;
    }
    /** @type {Runner} */
    const runPatiently = (input) => judge.run(input, judge.limits.time + extraTime);
    const late = this.unfinished.map(({ shape }) => shape);
    this.unfinished = [];
    return this.#climb(runPatiently, [1], late);
  }

  /** Writing past an array's end often goes unseen. If it happens on small maps too, the size is not its cause. */
  async tryBounds() {
    const { judge } = this;
    if (!judge.program.guarded) {
      return;
    }
    for (const input of judge.runsFor(Check.diagnosticInput(judge.problem))) {
      if (!(await judge.runGuarded(input)).isRight) {
        return;
      }
    }
    return new LargeInputs(judge).#climb((input) => judge.runGuarded(input), [1]);
  }

  /** @type {(run: Runner, shape: string, size: number) => Promise<LargeFailure | undefined>} */
  async #tryForLimits(run, shape, size) {
    const trial = await this.#runShape(run, shape, size);
    if (isOverLimit(trial)) {
      return this.#examine(run, trial);
    }
    if (!trial.isRight) {
      this.#postponed.push(trial);
    }
  }

  /** @type {(run: Runner, shares: number[], only?: string[]) => Promise<LargeFailure | undefined>} */
  async #climb(run, shares, only) {
    const shapes = this.shapes.filter(({ id }) => (only ? only.includes(id) : id !== MANY_CASES));
    for (const share of shares) {
      for (const { id, largest } of shapes) {
        const failure = await this.#trySize(run, id, Math.round(largest * share));
        if (failure) {
          return failure;
        }
      }
    }
  }

  /** @type {(run: Runner, shape: string, size: number) => Promise<LargeFailure | undefined>} */
  async #trySize(run, shape, size) {
    if (this.unfinished.some((trial) => trial.shape === shape)) {
      return;
    }
    const trial = await this.#runShape(run, shape, size);
    if (!trial.isRight) {
      return this.#examine(run, trial);
    }
  }

  /** @type {(run: Runner, shape: string, size: number) => Promise<SizedTrial>} */
  async #runShape(run, shape, size) {
    showProgress(`Large inputs: ${shape}, size ${size}`);
    const result = await run(Check.shapeInput(this.judge.problem, shape, size));
    const trial = { ...result, shape, size };
    if (trial.isRight) {
      this.passed.push(trial);
    }
    return trial;
  }

  /**
   * The smaller sizes of the same shape that were right, smallest first.
   * @param {SizedTrial} trial
   */
  #passedBelow({ shape, size }) {
    const smaller = this.passed.filter((other) => other.shape === shape && other.size < size);
    return smaller.sort((a, b) => a.size - b.size);
  }

  /**
   * Searches for the smallest size that fails.
   * @type {(run: Runner, first: SizedTrial) => Promise<SizedTrial>}
   */
  async #narrow(run, first) {
    let failed = first;
    let spent = 0;
    while (spent < TIME_TO_REDUCE) {
      const below = this.#passedBelow(failed).at(-1)?.size ?? SMALLEST_SIZE - 1;
      const oneLess = failed.size - 1;
      if (below >= oneLess) {
        break;
      }
      const between = Math.min(oneLess, Math.ceil(Math.sqrt(below * failed.size)));
      // An array is most often one too small.
      const size = failed === first && !isOverLimit(first) ? oneLess : between;
      const trial = await this.#runShape(run, first.shape, size);
      spent += durationOf(trial);
      if (!trial.isRight) {
        failed = trial;
      }
    }
    return failed;
  }

  /**
   * Narrows a failure down. A timeout counts as a failure only if the figures show that a faster machine would
   * not cure it. Otherwise it is added to `unfinished`, and the check goes on.
   * @type {(run: Runner, first: SizedTrial) => Promise<LargeFailure | undefined>}
   */
  async #examine(run, first) {
    // By the clock, a busy machine can make one run late.
    const mayBeLate = first.ending === "time" && !HAS_CPU_TIME;
    if (mayBeLate && (await this.#runShape(run, first.shape, first.size)).isRight) {
      return;
    }
    const trial = await this.#narrow(run, first);
    const below = this.#passedBelow(trial).at(-1);
    if (trial.ending !== "time" || trial.shape === MANY_CASES || !below) {
      return { trial, below };
    }
    for (const share of SHARES_FOR_GROWTH) {
      await this.#runShape(run, trial.shape, Math.max(SMALLEST_SIZE, Math.round(trial.size * share)));
    }
    const growth = findSteepGrowth([...this.#passedBelow(trial), trial], this.judge.startUp);
    if (growth) {
      return { trial, below, growth };
    }
    this.unfinished.push(first);
  }
}
