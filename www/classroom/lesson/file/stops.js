// Where Next stops on a slide: the moments that words such as `person wave 2` stand for.

import { OVERVIEW, TICKS_PER_STEP } from "../../../../pkg/escape_bfs_constants.js";
import { endOfStep, isSameCell } from "../../../viewer/index.js";
import { cellOf } from "./facts.js";
import { attempt, lessonError } from "./faults.js";
import { unknownWord } from "./words.js";

/** @import { Phase, Point, Timeline } from "../../../viewer/index.js" */
/** @import { Part, Report } from "./faults.js" */

/** A comma before a number is inside a cell, as in `sum at 1,4`. */
const BETWEEN_STEPS = /;|,(?!\s*-?\d)/;
const POP = /^(\d+)(?:\.([0-4]))?$/;
const ALL_NEIGHBOURS = TICKS_PER_STEP - 1;

/** @type {(timeline: Timeline, phase: Phase, waves: number) => number} */
function momentAfterWaves(timeline, { first, steps }, waves) {
  const moment = timeline.advance(endOfStep(first), "wave", Math.min(steps, waves));
  return Math.min(moment, endOfStep(first + steps - 1));
}

/** @type {(timeline: Timeline, phase: Phase, cell: Point) => number | undefined} */
function momentAtCell(timeline, { first, steps }, cell) {
  const moments = Array.from({ length: steps }, (_, step) => endOfStep(first + step));
  return moments.find((moment) => {
    const { note } = timeline.frame(0, moment);
    return "cell" in note && isSameCell(note.cell, cell);
  });
}

/** @type {(timeline: Timeline, index: number, words: string[], line: number) => number | undefined} */
function momentInPhase(timeline, index, words, line) {
  const phase = timeline.phases[index];
  const where = words.join(" ") || "0";
  const [, step, neighbours = ALL_NEIGHBOURS] = POP.exec(where) ?? [];
  if (Number(step) < phase.steps) {
    const tick = Number(step) * TICKS_PER_STEP + Number(neighbours);
    return timeline.moment(index, Math.max(tick, 1));
  }
  if (where === "end") {
    return timeline.moment(index, timeline.last);
  }
  if (/^wave \d+$/.test(where)) {
    return momentAfterWaves(timeline, phase, Number(words[1]));
  }
  if (words[0] === "at") {
    return momentAtCell(timeline, phase, cellOf(timeline, { line, text: words.slice(1).join("") }));
  }
}

/** @type {(timeline: Timeline, part: Part) => number} */
function momentFor(timeline, { line, text }) {
  const [name, ...words] = text.trim().split(/\s+/);
  if (name === "map") {
    return OVERVIEW;
  }
  if (name === "end") {
    return timeline.last;
  }
  /** @type {string[]} */
  const phases = timeline.phases.map((phase) => phase.name);
  if (!phases.includes(name)) {
    throw unknownWord(name || "?", ["map", ...phases, "end"], line);
  }
  const moment = momentInPhase(timeline, phases.indexOf(name), words, line);
  if (moment === undefined) {
    throw lessonError("step", line, { word: text.trim() });
  }
  return moment;
}

/** @type {(timeline: Timeline, steps: Part, report: Report) => number[]} */
export function stopsOf(timeline, { line, text }, report) {
  const stops = text
    .split(BETWEEN_STEPS)
    .flatMap((step) => attempt(report, () => momentFor(timeline, { line, text: step })) ?? []);
  if (stops.some((stop, index) => stop <= stops[index - 1])) {
    report.faults.push(lessonError("order", line));
  }
  return stops;
}
