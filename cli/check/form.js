// Says what is wrong with the form of an output, whatever its answers are.

import { solve } from "../api.js";
import { say } from "./say.js";
import { quote } from "./terminal.js";

/** @typedef {import("../../pkg/escape_bfs_internal.js").Diagnosis} Diagnosis */

/** @param {Diagnosis} diagnosis */
export const hasExtraText = ({ finding }) => finding === "extra" || finding === "crash";

/** @type {(input: string, onShown: Diagnosis, onFixed?: Diagnosis) => string} */
function describeCount(input, { finding, found, cases }, onFixed) {
  // One small input shows that answers are missing. It takes many to show why.
  if (finding === "joined" || (onFixed?.finding === "joined" && found > 0)) {
    return say("diagnosis.joined");
  }
  if (onFixed?.finding === "silent" && solve(input).includes("IMPOSSIBLE")) {
    return say("diagnosis.silent");
  }
  if (found === 0) {
    return "It prints no answer. Look for a way through the program that skips the print.";
  }
  const isCutShort = finding === "firstOnly" || finding === "stopped";
  return say(`diagnosis.${isCutShort ? finding : "miscounted"}`, { found, cases });
}

/**
 * @param {string} input the one that is shown
 * @param {Diagnosis} onShown of the output for that input
 * @param {Diagnosis} [onFixed] of the output for the fixed cases
 */
export function describeForm(input, onShown, onFixed) {
  if (hasExtraText(onShown)) {
    return say("diagnosis.extra", { quote: quote(onShown.quote) });
  }
  if (onShown.found !== onShown.cases) {
    return describeCount(input, onShown, onFixed);
  }
  // A program that prints IMPOSSIBLE elsewhere knows how to spell it.
  if (onShown.finding === "spelling" && (onFixed ?? onShown).finding === "spelling") {
    return say("diagnosis.spelling", { quote: quote(onShown.quote) });
  }
}
