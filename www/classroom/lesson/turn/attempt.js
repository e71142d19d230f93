// What each thing that a student does changes in their attempt.

import { isWithinPop } from "../../../viewer/index.js";

/** @import { Attempt } from "../results.js" */
/** @import { Move, Turn } from "./exercise.js" */
/** @import { Span } from "./span.js" */

/** @param {Span} span */
export function startAt({ from }) {
  return { moment: from, pushes: [], moves: 0, cleanPops: 0, hasSlipped: false, owesAnswer: true };
}

/** @type {(before: Attempt, count: "wrong" | "hints") => Partial<Attempt>} */
export function afterSlip(before, count) {
  return { [count]: before[count] + 1, hasSlipped: true };
}

/**
 * After a right move, which leads to the moment `next`.
 * @type {(before: Attempt, turn: Turn, move: Move, next: number) => Partial<Attempt>}
 */
export function afterMove(
  { pushes, moves = 0, cleanPops = 0, hasSlipped },
  { task, popsWanted },
  move,
  next,
) {
  if (popsWanted === 0) {
    // A push at a stop is in the page's own order, so it need not be kept.
    return { moment: next, moves: moves + 1, hasSlipped: false };
  }
  const pushed = task.kind === "push" && move.cell ? [task.search, move.cell.row, move.cell.col] : [];
  const place = { moment: next, pushes: [...pushes, ...pushed] };
  if (isWithinPop(next)) {
    return place;
  }
  return { ...place, moves: moves + 1, cleanPops: hasSlipped ? cleanPops : cleanPops + 1, hasSlipped: false };
}

/**
 * The name under which a skip of this turn is listed.
 * @param {Turn} turn
 */
function kindOfMove({ task, popsWanted }) {
  if (popsWanted > 0) {
    return "pops";
  }
  return task.kind === "score" ? task.note.kind : task.kind;
}

/** @type {(before: Attempt, turn: Turn) => Partial<Attempt>} */
export function afterSkip({ skips, skipped = [], moves = 0, cleanPops = 0 }, turn) {
  return {
    moment: turn.afterSkip,
    moves: moves + 1,
    // With no more pops wanted, the routine takes over.
    cleanPops: cleanPops + turn.popsWanted,
    skips: skips + 1,
    skipped: [...new Set([...skipped, kindOfMove(turn)])],
  };
}
