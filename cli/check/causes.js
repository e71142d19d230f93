// Which list of usual causes goes with a failure.

import { causesOf } from "../wording/causes.js";
import { isOverLimit } from "./judge.js";
import { MANY_CASES } from "./large.js";
import { say } from "./say.js";

/** @type {Record<string, string>} */
const FAILURES_BY_ENDING = {
  normal: "wrong",
  crash: "crashOnLargeMap",
  flood: "flood",
  memory: "memoryOnLargeMap",
};

/** @param {import("./large.js").SizedTrial} trial */
export function failureOnLarge(trial) {
  if (isOverLimit(trial) && trial.shape === MANY_CASES) {
    return "limitOnManyCases";
  }
  return FAILURES_BY_ENDING[trial.ending] ?? "limit";
}

/** @type {(judge: import("./judge.js").Judge, failure: string) => string[]} */
export function describeCauses({ problem, program }, failure) {
  const all = causesOf(failure, problem);
  const seen = all.filter(({ sign }) => sign?.test(program.source ?? ""));
  const causes = [...seen, ...all.filter(({ sign }) => !sign)];
  return ["The usual causes of that:", ...causes.map(({ id }) => `  - ${say(`cause.${id}`)}`)];
}
