// What a stage makes of the learner's output.

import { Check } from "../../../pkg/escape_bfs_internal.js";
import { rowsOf } from "../../explore/rows.js";
import { cellName, isInside, isSameCell } from "../../viewer/index.js";
import { t } from "./phrases/index.js";

/** @import { Table } from "../../../pkg/escape_bfs_internal.js" */
/** @import { Case, Point, Timeline } from "../../viewer/index.js" */

/** `cell` is marked on the board, and `map` is shown in place of the slide's. */
/** @typedef {{ isRight: boolean, words: string, cell?: Point, map?: string }} Verdict */
/** `about` names the phrase that says what a case tests. */
/** @typedef {Case & { about: string }} TestCase */

/** Enough of a wrong line to know it by. */
const QUOTED_LENGTH = 30;

/** @type {(key: string, values?: Record<string, unknown>) => Verdict} */
function wrong(key, values) {
  return { isRight: false, words: t(`write.${key}`, values) };
}

/** @param {string} key */
function right(key) {
  return { isRight: true, words: t(`write.${key}.right`) };
}

/**
 * A compiler's or a crash's message is no output to judge.
 * @type {(printed: string[], input: string) => Verdict | null}
 */
export function findError(printed, input) {
  const { finding, quote } = Check.diagnose(input, printed.join("\n"));
  return finding === "crash" ? wrong("error", { quote }) : null;
}

/** @param {string[]} rows */
function withRing(rows) {
  const floor = ".".repeat(rows[0].length + 2);
  return [floor, ...rows.map((row) => `.${row}.`), floor];
}

/** @type {(printed: string[], input: string, hasRing: boolean) => Verdict} */
export function judgeGrid(printed, input, hasRing) {
  const given = rowsOf(input);
  const rows = hasRing ? withRing(given) : given;
  const stage = hasRing ? "ring" : "grid";
  const row = rows.findIndex((expected, index) => index < printed.length && printed[index] !== expected);
  if (row >= 0) {
    return wrong(`${stage}.row`, { row, expected: rows[row], printed: printed[row].slice(0, QUOTED_LENGTH) });
  }
  if (printed.length !== rows.length) {
    return wrong(`${stage}.count`, { expected: rows.length, printed: printed.length });
  }
  return right(stage);
}

/** @param {Timeline} timeline */
function openNeighbours(timeline) {
  const [{ row, col }] = timeline.people;
  const around = [
    { row: row - 1, col },
    { row, col: col + 1 },
    { row: row + 1, col },
    { row, col: col - 1 },
  ];
  return around.filter((cell) => isInside(timeline, cell) && timeline.tileAt(cell) !== "wall");
}

/** @type {(timeline: Timeline, cell: Point) => string} */
function whyNotNeighbour(timeline, cell) {
  if (!isInside(timeline, cell)) {
    return "offMap";
  }
  return timeline.tileAt(cell) === "wall" ? "wall" : "far";
}

/**
 * They may come in any order.
 * @type {(printed: string[], timeline: Timeline) => Verdict}
 */
export function judgeNeighbours(printed, timeline) {
  const neighbours = openNeighbours(timeline);
  const missing = new Set(neighbours);
  for (const line of printed) {
    const numbers = line.match(/-?\d+/g) ?? [];
    if (numbers.length !== 2) {
      return wrong("neighbours.unread", { printed: line.slice(0, QUOTED_LENGTH) });
    }
    const [row, col] = numbers.map(Number);
    const cell = { row, col };
    const neighbour = neighbours.find((open) => isSameCell(open, cell));
    if (!neighbour) {
      const verdict = wrong(`neighbours.${whyNotNeighbour(timeline, cell)}`, { cell: cellName(cell) });
      return isInside(timeline, cell) ? { ...verdict, cell } : verdict;
    }
    if (!missing.has(neighbour)) {
      return { ...wrong("neighbours.twice", { cell: cellName(cell) }), cell };
    }
    missing.delete(neighbour);
  }
  const [firstMissing] = missing;
  if (firstMissing) {
    return { ...wrong("neighbours.missing", { cell: cellName(firstMissing) }), cell: firstMissing };
  }
  return right("neighbours");
}

/**
 * The table box has found no fault. A stage also wants a table for each of its searches.
 * @type {(tables: Table[], wanted: string[]) => Verdict}
 */
export function judgeRightTables(tables, wanted) {
  const missing = wanted.find((search) => !tables.some((table) => table.subject === search));
  if (missing) {
    return wrong(`missing.${missing}`);
  }
  return right("tables");
}

/** @type {(printed: string[], cases: TestCase[]) => Verdict} */
export function judgeAnswers(printed, cases) {
  if (printed.length !== cases.length) {
    return wrong("exits.count", { expected: cases.length, printed: printed.length });
  }
  const index = cases.findIndex(({ answer }, at) => printed[at] !== answer);
  if (index < 0) {
    return right(cases[0].problem);
  }
  const { answer, about, text } = cases[index];
  if (printed[index].toUpperCase() === answer) {
    return wrong("exits.capitals", { printed: printed[index] });
  }
  const values = { number: index + 1, expected: answer, printed: printed[index].slice(0, QUOTED_LENGTH) };
  return { ...wrong("exits.case", { ...values, about: t(`write.case.${about}`) }), map: text };
}
