// The words for the engine's report on a table.

import { cellName, isInside } from "../../../viewer/index.js";
import { t } from "../phrases/index.js";

/** @import { ComparedExit, LastStep, Table, TableFault } from "../../../../pkg/escape_bfs_internal.js" */

/** @param {number | null} number */
function wordFor(number) {
  return number ?? t("table.noNumber");
}

/** @param {{ distances: number[], refund: number }} sum */
function workingOf({ distances, refund }) {
  const terms = distances.join(" + ");
  return refund > 0 ? `${terms} − ${refund}` : terms;
}

/**
 * An array with the ring in it has each cell one row and one column further on.
 * @type {(table: Table, cell: { row: number, col: number }) => string}
 */
function nameIn({ hasRing }, cell) {
  if (!hasRing) {
    return cellName(cell);
  }
  return t("table.padded", { cell: cellName(cell), row: cell.row + 1, col: cell.col + 1 });
}

/**
 * What the phrase for a reason can mention, besides the reason's own fields.
 * @type {(table: Table, reason: TableFault["reason"]) => object}
 */
function figuresOf(table, reason) {
  return {
    other: "beside" in reason && nameIn(table, reason.beside),
    next: "has" in reason && reason.has + 1,
    cost: "isDoor" in reason && t(reason.isDoor ? "table.cost.door" : "table.cost.floor"),
    working: "distances" in reason && workingOf(reason),
  };
}

/**
 * A reason that the learner can check against the numbers on the board.
 * @type {(table: Table, fault: TableFault) => string}
 */
export function describeFault(table, { cell, printed, expected, reason }) {
  const isInRing = table.hasRing && !isInside({ width: table.cols - 2, height: table.rows - 2 }, cell);
  const name = isInRing ? t("table.inRing", { cell: nameIn(table, cell) }) : nameIn(table, cell);
  const values = { cell: name, printed: wordFor(printed), expected: wordFor(expected) };
  return t(`table.reason.${reason.kind}`, { ...reason, ...values, ...figuresOf(table, reason) });
}

/**
 * How the numbers were read, where that is not the plain way.
 * @param {Table} table
 */
export function describeReading({ countsFrom, zeroIsBlank }) {
  if (countsFrom === 1) {
    return t("table.countsFromOne");
  }
  return zeroIsBlank ? t("table.zeroIsBlank") : "";
}

/** @param {ComparedExit} exit */
export function describeExit({ cell, person, fire, isSafe }) {
  const values = { cell: cellName(cell), person, fire };
  if (fire === null) {
    return t("table.exit.unburnt", values);
  }
  return t(isSafe ? "table.exit.safe" : "table.exit.lost", values);
}

/** @param {ComparedExit} exit */
export function describeWrongExit({ cell, trueFire }) {
  return t("table.wrongExit", { cell: cellName(cell), trueFire });
}

/**
 * What the tables come to.
 * @param {LastStep} step
 */
export function describeResult(step) {
  if (step.kind === "noSum") {
    return t("table.gives.noSum");
  }
  if (step.kind === "smallestSum") {
    return t("table.gives.sum", { cell: cellName(step.cell), working: workingOf(step), answer: step.answer });
  }
  if (step.answer === null) {
    return t(step.exits.length > 0 ? "table.gives.noSafeExit" : "table.gives.noExit");
  }
  return t("table.gives.exit", { arrival: step.answer - 1, answer: step.answer });
}
