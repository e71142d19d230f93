// One map, solved by the engine and laid out in time.
//
// A timeline is made of phases: one for each search, one that scores the cells, and a replay. A phase is
// made of steps, such as one pop. A step has five ticks: the pop, and a look at each of four neighbours.
// A moment is a tick counted from the very start, and a position is one counted within its phase.
// Moment 0 is the overview, which shows the answer before any search.

import {
  BARE_VIEW,
  DETAILS,
  MARKS,
  NO_NUMBER,
  OVERVIEW,
  TICKS_PER_STEP,
  TILES,
  VERDICTS,
} from "../../pkg/escape_bfs_constants.js";
import { Timeline as EngineTimeline } from "../../pkg/escape_bfs_internal.js";
import { TRAITS } from "./problems.js";

/** @import { Detail, Point, Position, Samples, Stride } from "./types.js" */

/** Which map of numbers is meant. Run 0 is the right method, and run 1 a mistake. */
/** @typedef {{ run: number, view: number, moment: number }} Subject */

/** @param {number} moment */
export function stepOf(moment) {
  return Math.floor(moment / TICKS_PER_STEP);
}

/**
 * The moment at which a step has looked at all four neighbours.
 * @param {number} step
 */
export function endOfStep(step) {
  return (step + 1) * TICKS_PER_STEP - 1;
}

/** @param {Samples} samples */
function packSamples({ row, col, rows, cols, zoomOut }) {
  return Int32Array.of(row, col, rows, cols, zoomOut);
}

/** @param {number} value */
function orNull(value) {
  return value === NO_NUMBER ? null : value;
}

/** @param {Int32Array} packed the numbers that `DETAILS` names, for each cell in turn */
function unpackDetails(packed) {
  const offsets = Object.fromEntries(DETAILS.map((name, offset) => [name, offset]));
  /** @type {Detail[]} */
  const details = [];
  for (let at = 0; at < packed.length; at += DETAILS.length) {
    details.push({
      tile: TILES[packed[at + offsets.tile]],
      mark: MARKS[packed[at + offsets.mark]],
      verdict: VERDICTS[packed[at + offsets.verdict]],
      number: orNull(packed[at + offsets.number]),
      aside: orNull(packed[at + offsets.aside]),
      shade: packed[at + offsets.shade],
    });
  }
  return details;
}

/** It holds WebAssembly memory until it is closed. All that its methods return is plain data. */
export class Timeline {
  /** @type {Map<string, Int32Array>} */
  #waysOut = new Map();

  /**
   * @param {string} text one case
   * @param {string} [mistake] to run beside the right method
   * @param {number[]} [pushes] for a search made by hand: the search, row and column of each push so far
   */
  constructor(text, mistake, pushes) {
    const started = performance.now();
    /** The engine's own timeline, for an owner that asks it more than a viewer does. */
    this.engine = pushes
      ? EngineTimeline.exercise(text, new Int32Array(pushes))
      : new EngineTimeline(text, mistake);
    const summary = this.engine.summary();
    this.solvingTime = performance.now() - started;

    this.text = text;
    this.mistake = mistake;
    /** The ticks of a pop then count its pushes, and not its sides. */
    this.isByHand = pushes !== undefined;
    this.problem = summary.problem;
    this.topic = summary.topic;
    this.traits = TRAITS[summary.topic];
    this.hasLateCell = summary.hasLateCell;
    this.width = summary.width;
    this.height = summary.height;
    this.people = summary.people;
    this.landmarks = summary.landmarks;
    this.runs = summary.runs;
    this.divergence = summary.divergence;
    this.suitedRate = summary.suitedRate;
    this.phases = summary.phases;
    this.shownPhases = summary.phases.filter(({ name }) => name !== this.traits.silentSearch);
    this.searches = summary.phases.filter(({ kind }) => kind.is === "search");
    this.last = this.engine.moment(summary.phases.length, 0);
  }

  close() {
    this.engine.free();
  }

  /** @type {(phase: number, tick: number) => number} */
  moment(phase, tick) {
    return this.engine.moment(phase, Math.min(tick, this.last));
  }

  /** @param {number} phase */
  endOfPhase(phase) {
    // A tick past the end of a phase stands for its end.
    return this.moment(phase, Number.POSITIVE_INFINITY);
  }

  /** @param {Position} position */
  momentAt({ phase, tick }) {
    const index = this.phases.findIndex(({ name }) => name === phase);
    return index < 0 ? OVERVIEW : this.moment(index, tick);
  }

  /** @param {number} moment */
  phaseAt(moment) {
    return this.phases.findLast(({ first }) => first <= stepOf(moment)) ?? this.phases[0];
  }

  /** @type {(moment: number) => Position} */
  positionAt(moment) {
    const phase = this.phaseAt(moment);
    return { phase: phase.name, tick: moment - phase.first * TICKS_PER_STEP };
  }

  /**
   * The moment one stride on, or one back.
   * @type {(moment: number, stride: Stride, count: number) => number}
   */
  advance(moment, stride, count) {
    return this.engine.advance(moment, stride, count);
  }

  /**
   * What a moment shows besides the cells.
   * @param {number} run
   * @param {number} moment
   * @param {number} [chipsPerEnd] how much of each end of the deque is wanted
   */
  frame(run, moment, chipsPerEnd = 0) {
    return this.engine.frame(run, moment, chipsPerEnd);
  }

  /**
   * One pixel for each sample.
   * @type {(subject: Subject, samples: Samples, palette: Uint32Array) => ImageData}
   */
  bitmap({ run, view, moment }, samples, palette) {
    return this.engine.bitmap(run, view, moment, packSamples(samples), palette);
  }

  /** @type {(subject: Subject, samples: Samples) => Detail[]} */
  details({ run, view, moment }, samples) {
    return unpackDetails(this.engine.details(run, view, moment, packSamples(samples)));
  }

  /**
   * Two numbers for each sample: how often it has been pushed, and the side of its parent or -1.
   * @type {(run: number, search: number, tick: number, samples: Samples) => Int32Array}
   */
  pushes(run, search, tick, samples) {
    return this.engine.pushes(run, search, tick, packSamples(samples));
  }

  /** @param {Point} cell */
  tileAt(cell) {
    const bareMap = { run: 0, view: BARE_VIEW, moment: OVERVIEW };
    return this.details(bareMap, { ...cell, rows: 1, cols: 1, zoomOut: 1 })[0].tile;
  }

  /**
   * A cell's life in each search that reaches it.
   * @param {number} run
   * @param {Point} cell
   */
  visits(run, { row, col }) {
    return this.engine.visits(run, row, col);
  }

  /**
   * The verdict on any cell as an exit or a meeting place, or null for a wall.
   * @param {number} run
   * @param {number} moment
   * @param {Point} cell
   */
  score(run, moment, { row, col }) {
    return this.engine.score(run, moment, row, col);
  }

  /**
   * The row and column of each corner of a person's way out.
   * @type {(run: number, figure: number) => Int32Array}
   */
  wayOut(run, figure) {
    const key = `${run} ${figure}`;
    const corners = this.#waysOut.get(key) ?? this.engine.wayOut(run, figure);
    this.#waysOut.set(key, corners);
    return corners;
  }

  /**
   * The corners of a route to a cell: the chain of pushes, or else the cheapest with the fewest steps.
   * @type {(run: number, search: number, cell: Point, byParents: boolean) => Int32Array}
   */
  route(run, search, { row, col }, byParents) {
    return this.engine.route(run, search, row, col, byParents);
  }

  /**
   * The seconds that Play gives to a step.
   * @type {(step: number, speed: number) => number}
   */
  duration(step, speed) {
    return this.engine.duration(step, speed);
  }

  /**
   * The step that Play is on `seconds` after it came to `step`, and how long it has been there.
   * @type {(step: number, seconds: number, speed: number) => { step: number, seconds: number }}
   */
  stepAfter(step, seconds, speed) {
    const reached = this.engine.play(step, seconds, speed);
    return { step: reached[0], seconds: reached[1] };
  }
}

/**
 * Solves a map for as long as `use` runs.
 * @template T
 * @param {{ text: string, mistake?: string }} map
 * @param {(timeline: Timeline) => T} use
 */
export function withTimeline({ text, mistake }, use) {
  const timeline = new Timeline(text, mistake);
  try {
    return use(timeline);
  } finally {
    timeline.close();
  }
}
