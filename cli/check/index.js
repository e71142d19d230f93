// `check`: builds a program, finds out which layout it reads, and reports a verdict.

import { buildProgram } from "./build/index.js";
import { Judge } from "./judge.js";
import { findLayout, LAYOUTS } from "./layout.js";
import { allowanceFor } from "./limits.js";
import { describeVerdict } from "./report.js";
import { runProgram } from "./run.js";
import { ensureSafeToSave } from "./save.js";
import { showProgress } from "./terminal.js";
import { findVerdict } from "./verdict.js";

/** @typedef {{ save?: string, seed: number, rounds?: number, timeout?: number, memory?: number, layout?: string }} Options */

/**
 * Returns the exit status, or throws if there is no verdict to give.
 * @param {import("../../pkg/escape_bfs_internal.js").Problem} problem
 * @param {{ words: string[], isCommand: boolean }} named
 * @param {Options} options
 */
export async function check(problem, { words, isCommand }, options) {
  if (options.save !== undefined) {
    ensureSafeToSave(options.save, words);
  }
  try {
    showProgress("Building");
    const program = await buildProgram(words, isCommand);
    const allowance = allowanceFor(program, options);
    const limits = { time: allowance.time, memory: allowance.memory };

    let layout = LAYOUTS[options.layout ?? "boj5427"];
    if (!options.layout && problem === "fire") {
      // A program may well hang on a layout that is not its own.
      const probeLimits = { ...limits, time: allowance.probeTime };
      layout = await findLayout((input) => runProgram(program.command, input, probeLimits), program.source);
    }
    if (layout !== LAYOUTS.boj5427) {
      showProgress("");
      console.log(`Its input is in the layout of ${layout.name}.\n`);
    }

    const judge = new Judge(problem, program, layout, limits);
    const verdict = await findVerdict(judge, allowance, options);
    const report = describeVerdict(judge, verdict, options);
    if (verdict.kind === "unfinished") {
      throw new Error(report);
    }
    showProgress("");
    console.log(report);
    return verdict.kind === "pass" ? 0 : 1;
  } finally {
    showProgress("");
  }
}
