// The order of a check. It goes from small maps to large ones, and stops at the first that fails.
// Two tries for speed come early, so that a very slow program is not taken for one that hangs.

import { Check, sampleInput } from "../../pkg/escape_bfs_internal.js";
import { explain } from "./explain.js";
import { LargeInputs } from "./large.js";
import { joinCases, splitCases } from "./layout.js";
import { usualRounds } from "./limits.js";
import { ensureItReads } from "./reading.js";
import { trySmall } from "./small.js";
import { showProgress } from "./terminal.js";

/** @typedef {import("./judge.js").Judge} Judge */
/** @typedef {import("./large.js").SizedTrial} SizedTrial */
/** @typedef {{ kind: "small", trial: import("./judge.js").Trial } & import("./explain.js").Explanation} SmallVerdict */
/** @typedef {{ kind: "large" } & import("./large.js").LargeFailure} LargeVerdict */
/** @typedef {{ kind: "unfinished", maps: number, trial: SizedTrial }} UnfinishedVerdict */
/** @typedef {{ kind: "pass", maps: number, passed: SizedTrial[] }} PassVerdict */
/** @typedef {SmallVerdict | LargeVerdict | UnfinishedVerdict | PassVerdict} Verdict */

/** The fixed cases start with this many plain ones. */
const PLAIN_CASES = 10;

class SmallMaps {
  passed = 0;

  /** @param {Judge} judge */
  constructor(judge) {
    this.judge = judge;
  }

  /** @type {(cases: string[]) => Promise<SmallVerdict | undefined>} */
  async tryCases(cases) {
    for (const input of this.judge.runsFor(joinCases(cases))) {
      showProgress(`Small maps: ${this.passed} right so far`);
      const failure = await trySmall(this.judge, input);
      if (failure) {
        return { kind: "small", trial: failure.trial, ...(await explain(this.judge, failure)) };
      }
      this.passed += splitCases(input).length;
    }
  }

  /** @type {(seed: number, rounds: number) => Promise<SmallVerdict | undefined>} */
  async tryRandom(seed, rounds) {
    for (let round = 0; round < rounds; round++) {
      const verdict = await this.tryCases(splitCases(sampleInput(this.judge.problem, seed, round)));
      if (verdict) {
        return verdict;
      }
    }
  }
}

/** @type {(failure: import("./large.js").LargeFailure | undefined) => LargeVerdict | undefined} */
const largeVerdict = (failure) => failure && { kind: "large", ...failure };

/**
 * @param {Judge} judge
 * @param {import("./limits.js").Allowance} allowance
 * @param {import("./index.js").Options} options
 * @returns {Promise<Verdict>}
 */
export async function findVerdict(judge, allowance, options) {
  const fixedCases = splitCases(Check.diagnosticInput(judge.problem));
  const plainCases = fixedCases.slice(0, PLAIN_CASES);
  await ensureItReads(judge, plainCases, allowance.probeTime);

  const small = new SmallMaps(judge);
  const large = new LargeInputs(judge);
  const failure =
    (await small.tryCases(plainCases)) ??
    largeVerdict(await large.tryEarly()) ??
    largeVerdict(await large.tryManyCases(judge.startUp + allowance.tinyCasesTime)) ??
    (await small.tryCases(fixedCases.slice(PLAIN_CASES))) ??
    (await small.tryRandom(options.seed, options.rounds ?? usualRounds(allowance, judge.layout))) ??
    largeVerdict(await large.examinePostponed()) ??
    largeVerdict(await large.tryLargest(allowance.extraTime)) ??
    largeVerdict(await large.tryBounds());
  if (failure) {
    return failure;
  }
  if (large.unfinished.length > 0) {
    return { kind: "unfinished", maps: small.passed, trial: large.unfinished[0] };
  }
  return { kind: "pass", maps: small.passed, passed: large.passed };
}
