// The numbers in a slide's text, which the engine works out from its map.

import { lessonError } from "./faults.js";

/** @import { Point, Timeline } from "../../../viewer/index.js" */
/** @import { Part } from "./faults.js" */

const OF_THE_MAP = /^(wrong )?(answer|pushes|cells|edges)$/;
const OF_A_CELL = /^(wrong )?(maze|fire|person|outside|prisoner[12]|sum|safe) ([-(\d].*)$/;
const CELL = /^\(?(-?\d+)\s*,\s*(-?\d+)\)?$/;
const RIGHT_RUN = 0;
const MISTAKEN_RUN = 1;

/** @type {(timeline: Timeline, part: Part) => Point} */
export function cellOf(timeline, { line, text }) {
  const word = text.trim();
  const [, row, col] = (CELL.exec(word) ?? []).map(Number);
  // The ring of cells round the map counts, since a search may start there.
  const isNear = row >= -1 && col >= -1 && row <= timeline.height && col <= timeline.width;
  if (!isNear) {
    throw lessonError("cell", line, { word });
  }
  return { row, col };
}

/** @param {Timeline} timeline */
function countGraph(timeline) {
  /** @type {(row: number, col: number) => boolean} */
  const isOpen = (row, col) =>
    row < timeline.height && col < timeline.width && timeline.tileAt({ row, col }) !== "wall";
  const count = { cells: 0, edges: 0 };
  for (let row = 0; row < timeline.height; row++) {
    for (let col = 0; col < timeline.width; col++) {
      if (isOpen(row, col)) {
        count.cells++;
        count.edges += Number(isOpen(row + 1, col)) + Number(isOpen(row, col + 1));
      }
    }
  }
  return count;
}

/** @type {(timeline: Timeline, run: number, name: string) => unknown} */
function factOfMap(timeline, run, name) {
  if (name === "answer" || name === "pushes") {
    return timeline.runs[run][name];
  }
  const { cells, edges } = countGraph(timeline);
  return name === "cells" ? cells : edges;
}

/** @type {(timeline: Timeline, run: number, name: string, cell: Point) => unknown} */
function factOfCell(timeline, run, name, cell) {
  const score = timeline.score(run, timeline.last, cell);
  if (name === "safe" && score?.kind === "exit") {
    return score.safe ? "yes" : "no";
  }
  if (name === "sum" && score?.kind === "sum") {
    return score.total;
  }
  return timeline.visits(run, cell).find(({ search }) => search === name)?.distance;
}

/** @param {string} words */
function matchFact(words) {
  return OF_THE_MAP.exec(words.trim()) ?? OF_A_CELL.exec(words.trim());
}

/** @param {string} words */
export function isFact(words) {
  return matchFact(words) !== null;
}

/**
 * The value of words such as `person 1,4` or `wrong answer`. Throws if they have none.
 * @type {(timeline: Timeline | undefined, part: Part) => string}
 */
export function factFor(timeline, { line, text }) {
  const [, isWrong, name, where] = matchFact(text) ?? [];
  const run = isWrong ? MISTAKEN_RUN : RIGHT_RUN;
  if (!timeline || !name || run >= timeline.runs.length) {
    throw lessonError("fact", line, { word: text });
  }
  const value = where
    ? factOfCell(timeline, run, name, cellOf(timeline, { line, text: where }))
    : factOfMap(timeline, run, name);
  if (value === undefined || value === null) {
    throw lessonError("fact", line, { word: text });
  }
  return String(value);
}
