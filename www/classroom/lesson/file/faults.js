// What is wrong with a lesson file. Reading goes on after a fault, so that the author sees them all at once.

import { asRefusal } from "../../../viewer/index.js";

/** @import { Refusal } from "../../../viewer/index.js" */

/** Some words of the file, and their line. */
/** @typedef {{ line: number, text: string }} Part */
/** A fault stops the lesson from opening, and a notice does not. */
/** @typedef {{ faults: Refusal[], notices: Refusal[] }} Report */

/** @type {(kind: string, line?: number, details?: Record<string, unknown>) => Error & Refusal} */
export function lessonError(kind, line, details) {
  return Object.assign(new Error(kind), { kind: `lesson-${kind}`, line, details });
}

/** @returns {Report} */
export function emptyReport() {
  return { faults: [], notices: [] };
}

/**
 * The result of some work, or undefined if it met a fault, which goes in the report.
 * @type {<T>(report: Report, work: () => T) => T | undefined}
 */
export function attempt(report, work) {
  try {
    return work();
  } catch (error) {
    report.faults.push(asRefusal(error));
    return undefined;
  }
}

/** @param {Refusal[]} remarks */
export function inOrderOfLines(remarks) {
  return remarks.toSorted((one, other) => (one.line ?? 0) - (other.line ?? 0));
}

/**
 * Throws the report's first fault, with all of them as its `faults`.
 * @param {Report} report
 */
export function refuseIfFaulty(report) {
  const faults = inOrderOfLines(report.faults);
  if (faults.length > 0) {
    throw Object.assign(new Error(faults[0].kind), faults[0], { faults });
  }
}

/** @param {Refusal & { faults?: Refusal[] }} refusal */
export function faultsOf(refusal) {
  return refusal.faults ?? [refusal];
}
