// Tries a program on small maps, and shrinks an input that fails.

import { Shrinker } from "../../pkg/escape_bfs_internal.js";
import { durationOf, isTimedOut, TIME_TO_REDUCE } from "./judge.js";
import { showProgress } from "./terminal.js";

/** @typedef {import("./judge.js").Judge} Judge */
/** @typedef {import("./judge.js").Trial} Trial */
/** `again` is another run on the same input. */
/** @typedef {{ trial: Trial, again: Trial }} SmallFailure */

/** While shrinking, a run counts as a hang once it is this many times slower than any that ended. */
const SLOWDOWN = 4;
const LEAST_WAIT = 250;

/**
 * The smallest input that was seen to fail in the same way.
 * @type {(judge: Judge, original: Trial) => Promise<Trial>}
 */
async function shrink(judge, original) {
  const shrinker = new Shrinker(original.input);
  let smallest = original;
  let spent = 0;
  while (spent < TIME_TO_REDUCE) {
    const input = shrinker.propose();
    if (!input) {
      break;
    }
    showProgress(`Found a failing input. Shrinking it: ${smallest.input.length} bytes`);
    const wait = Math.max(LEAST_WAIT, SLOWDOWN * judge.slowest);
    const trial = await judge.run(input, Math.min(wait, judge.limits.time));
    spent += durationOf(trial);
    if (!trial.isRight && trial.ending === original.ending) {
      shrinker.accept();
      smallest = trial;
    }
  }
  shrinker.free();
  return smallest;
}

/** @type {(judge: Judge, input: string) => Promise<SmallFailure | undefined>} */
export async function trySmall(judge, input) {
  const original = await judge.run(input);
  if (original.isRight) {
    return;
  }
  const smallest = await shrink(judge, original);
  const again = await judge.run(smallest.input);
  if (!isTimedOut(original)) {
    return { trial: smallest, again };
  }
  // Shrinking waited only briefly, and only the full limit proves a hang.
  const trial = isTimedOut(again) ? again : original;
  return { trial, again: trial };
}
