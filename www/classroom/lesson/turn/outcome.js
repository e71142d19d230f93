// How an attempt at Your turn went, for the panel and for the student's results.

import { t } from "../phrases/index.js";

/** @import { Attempt } from "../results.js" */

/** The kinds of move that can be skipped, in the order in which they come. */
const SKIPPABLE = ["pops", "push", "exit", "sum", "answer"];

/**
 * Whether the student has ever come to the end, even if they then started again.
 * @type {(span: { to: number }, attempt: Attempt | undefined) => boolean}
 */
export function isFinished(span, attempt) {
  if (!attempt) {
    return false;
  }
  return attempt.hasFinished || (attempt.moment >= span.to && !attempt.owesAnswer);
}

/**
 * An attempt from an older page has only the number of its skips.
 * @param {Attempt} attempt
 */
export function describeSkips({ skips, skipped = [] }) {
  const names = SKIPPABLE.filter((kind) => skipped.includes(kind)).map((kind) => t(`skipped.${kind}`));
  return names.length > 0 ? names.join(", ") : t("skipped.parts", { skips });
}

/**
 * One line. It says what was skipped before it counts wrong moves, since a skipped part has none.
 * @type {(span: { to: number }, attempt: Attempt) => string}
 */
export function describeAttempt(span, attempt) {
  const outcome = isFinished(span, attempt) ? "outcome.finished" : "outcome.begun";
  if (attempt.skips > 0) {
    return t(`${outcome}.skipped`, { ...attempt, what: describeSkips(attempt) });
  }
  return t(outcome, attempt);
}
