// Which lines a step runs, and what the program's variables then hold.

import { isByNeighbour, PROBLEMS } from "../viewer/index.js";

/** @import { ExitNote, Frame, Neighbour, Point, PopNote, Stride, SumNote, Timeline } from "../viewer/index.js" */

/** The tag of each line that is run, the main one first, with the values to show on it. */
/** @typedef {Record<string, Record<string, number>>} Running */
/** `isHurried` says that steps go by too fast for lines to take turns. */
/** @typedef {{ stride: Stride, isHurried: boolean }} Pace */

/**
 * A cell as the programs index it. Jailbreak's put the ring at 0.
 * @type {(timeline: Timeline, cell: Point) => { r: number, c: number }}
 */
function indexOf({ problem }, { row, col }) {
  const shift = Number(PROBLEMS[problem].showsRing);
  return { r: row + shift, c: col + shift };
}

/** @type {(timeline: Timeline, neighbour: Neighbour) => Running} */
function runOfNeighbour(timeline, { action, cell }) {
  const { r, c } = indexOf(timeline, cell);
  return { [action]: { nr: r, nc: c } };
}

/** @type {(timeline: Timeline, frame: Frame, pop: PopNote, pace: Pace) => Running} */
function runOfPop(timeline, frame, pop, { stride, isHurried }) {
  const popping = { pop: { ...indexOf(timeline, pop.cell), dist: pop.distance } };
  if (isHurried) {
    return { front: {}, back: {}, ...popping };
  }
  if (isByNeighbour(frame, stride)) {
    return frame.checked === 0 ? popping : runOfNeighbour(timeline, pop.neighbours[frame.checked - 1]);
  }
  // A line that runs for several neighbours shows the last of them.
  const pushes = pop.neighbours.filter(({ action }) => action === "front" || action === "back");
  /** @param {Neighbour[]} neighbours */
  const runOfAll = (neighbours) =>
    Object.assign({}, ...neighbours.map((neighbour) => runOfNeighbour(timeline, neighbour)));
  // Where not all the lines can be seen, a push matters more than the pop.
  return pushes.length > 0
    ? { ...runOfAll(pushes), ...popping }
    : { ...popping, ...runOfAll(pop.neighbours) };
}

/** @type {(exit: ExitNote, pace: Pace) => Running} */
function runOfExit({ person, fire, safe }, { isHurried }) {
  const comparing = { exit: { p: person, f: fire ?? -1 } };
  return safe && !isHurried ? { ...comparing, safe: {} } : comparing;
}

/** @type {(sum: SumNote, pace: Pace) => Running} */
function runOfSum({ distances, total, door }, { isHurried }) {
  const [out, p1, p2] = distances.map((distance) => distance ?? -1);
  if (total === null) {
    return { unreached: { out, p1, p2 } };
  }
  const adding = { sum: { out, p1, p2 } };
  return door && !isHurried ? { ...adding, "door-sum": { total } } : adding;
}

/** @type {(timeline: Timeline, frame: Frame, pace: Pace) => Running} */
export function runningAt(timeline, frame, pace) {
  const { note } = frame;
  switch (note.kind) {
    case "overview":
      return {};
    case "start":
      return { start: {}, [note.search]: {} };
    case "pop":
      return runOfPop(timeline, frame, note, pace);
    case "exit":
      return runOfExit(note, pace);
    case "sum":
      return runOfSum(note, pace);
    case "nothingToScore":
      return { nothing: {} };
    default:
      return timeline.runs[0].answer === "IMPOSSIBLE" ? { impossible: {} } : { answer: {} };
  }
}
