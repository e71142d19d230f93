// The page's only door to WebAssembly. Everything that leaves here is plain data, apart from a
// film, which its holder must `close`.

import init, { CaseReader, Editing, Hunt, Film as RawFilm, solve } from "../../pkg/escape_bfs.js";
import gzippedWasm from "../../pkg/escape_bfs_bg.wasm?gzip";

/** @typedef {import("../../pkg/escape_bfs.js").Case} Case */
/** @typedef {import("../../pkg/escape_bfs.js").Chip} Chip */
/** @typedef {import("../../pkg/escape_bfs.js").Frame} Frame */
/** @typedef {import("../../pkg/escape_bfs.js").Neighbour} Neighbour */
/** @typedef {import("../../pkg/escape_bfs.js").Note} Note */
/** @typedef {import("../../pkg/escape_bfs.js").Outcome} Outcome */
/** @typedef {import("../../pkg/escape_bfs.js").Point} Point */
/** @typedef {import("../../pkg/escape_bfs.js").Problem} Problem */
/** @typedef {"neighbour" | "cell" | "wave" | "phase"} Stride */
/** @typedef {ReturnType<typeof openFilm>} Film */
/** @typedef {{ row: number, col: number, rows: number, cols: number, zoomOut: number }} Samples */
/** @typedef {{ kind: string, line?: number, column?: number, details?: Record<string, any> | null }} Refusal */

// These tables mirror `grid.rs` and `look.rs`.
export const TILE = { floor: 0, wall: 1, door: 2, fire: 3, person: 4, ring: 5, border: 6 };
export const MARK = { none: 0, waiting: 1, flame: 2, safe: 3, lost: 4, leftOut: 5, best: 6, opened: 7 };
export const HUES = ["fire", "person", "outside", "prisoner1", "prisoner2", "sum"];
export const TILE_SLOTS = 8;
export const LEVELS = 16;
export const NO_NUMBER = -(2 ** 31);
export const TICKS_PER_STEP = 5;
export const MAX_TEXT = 128 * 2 ** 20;

const COPY_AT_ONCE = 4 * 2 ** 20;

export async function startEngine() {
  const gzipped = Uint8Array.from(atob(gzippedWasm), (character) => character.charCodeAt(0));
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  await init({ module_or_path: await new Response(stream).arrayBuffer() });
}

/**
 * Narrows what was caught to a refusal of input, and rethrows anything else.
 * @param {unknown} error
 * @returns {Refusal}
 */
export function asRefusal(error) {
  if (error instanceof Error && "kind" in error) return /** @type {Refusal} */ (error);
  throw error;
}

/** @param {Samples} samples */
const pack = ({ row, col, rows, cols, zoomOut }) => Int32Array.of(row, col, rows, cols, zoomOut);

/**
 * Solves one map and returns its timeline. Run 0 is the right method; run 1 is `mistake`.
 * @param {string} text
 * @param {string} [mistake]
 */
export function openFilm(text, mistake) {
  const started = performance.now();
  const raw = new RawFilm(text, mistake);
  const summary = raw.summary();
  const last = raw.moment(summary.phases.length, 0);
  return {
    ...summary,
    text,
    mistake,
    last,
    lastStep: stepOf(last),
    solvingTime: performance.now() - started,
    close: () => raw.free(),
    /** @type {(phase: number, tick: number) => number} */
    moment: (phase, tick) => raw.moment(phase, Math.min(tick, last)),
    /** @type {(moment: number, stride: Stride, count: number) => number} */
    advance: (moment, stride, count) => raw.advance(moment, stride, count),
    /** @type {(run: number, moment: number, chipsPerEnd?: number) => Frame} */
    frame: (run, moment, chipsPerEnd = 0) => raw.frame(run, moment, chipsPerEnd),
    visits: (/** @type {number} */ run, /** @type {Point} */ { row, col }) => raw.visits(run, row, col),
    /** @type {(run: number, view: number, moment: number, samples: Samples, shades: Uint32Array) => ImageData} */
    bitmap: (run, view, moment, samples, shades) => raw.bitmap(run, view, moment, pack(samples), shades),
    /** @type {(run: number, view: number, moment: number, samples: Samples) => Int32Array} */
    details: (run, view, moment, samples) => raw.details(run, view, moment, pack(samples)),
    /** @type {(cell: Point) => number} */
    tileAt: (cell) => raw.details(0, 0, 0, pack({ ...cell, rows: 1, cols: 1, zoomOut: 1 }))[0],
    /** @type {(run: number, moment: number, figure: number) => Int32Array} */
    trail: (run, moment, figure) => raw.trail(run, moment, figure),
    /** @type {(run: number, search: number, cell: Point) => Int32Array} */
    route: (run, search, { row, col }) => raw.route(run, search, row, col),
  };
}

/** @type {(a: Point, b: Point) => boolean} */
export const isSameCell = (a, b) => a.row === b.row && a.col === b.col;

/** @param {number} moment */
export function stepOf(moment) {
  return Math.floor(moment / TICKS_PER_STEP);
}

/** @param {number} step */
export function endOfStep(step) {
  return (step + 1) * TICKS_PER_STEP - 1;
}

/**
 * Reads `text` in pieces of work, each short enough for one task. Yields the share read so far and
 * any case found, then returns the ignored lines.
 * @param {string} text
 * @returns {Generator<{ found?: Case, progress: number }, { count: number, lines: number[] }>}
 */
export function* readCases(text) {
  // Text past the limit is handed over whole, to be refused before any of it is copied.
  const reader = new CaseReader(text.length > MAX_TEXT ? text : "");
  try {
    for (let start = 0; start < text.length; ) {
      const splitsPair = (text.codePointAt(start + COPY_AT_ONCE - 1) ?? 0) > 0xffff;
      const end = start + COPY_AT_ONCE + Number(splitsPair);
      reader.append(text.slice(start, end));
      start = end;
      yield { progress: 0 };
    }
    for (let found = reader.nextCase(); found; found = reader.nextCase()) {
      yield { found, progress: reader.progress() };
    }
    return { count: reader.ignoredCount(), lines: [...reader.ignoredLines()] };
  } finally {
    reader.free();
  }
}

/**
 * The first case of `text`.
 * @param {string} text
 */
export function readCase(text) {
  const reader = new CaseReader(text);
  try {
    // Text without a case is refused.
    return /** @type {Case} */ (reader.nextCase());
  } finally {
    reader.free();
  }
}

export const edits = {
  /** @type {(text: string, tile: number, path: Point[]) => string} */
  paint: (text, tile, path) =>
    Editing.paint(text, tile, new Int32Array(path.flatMap(({ row, col }) => [row, col]))),
  /** @type {(text: string, from: Point, to: Point) => string} */
  carry: (text, from, to) => Editing.carry(text, from.row, from.col, to.row, to.col),
  clear: Editing.clear,
  resize: Editing.resize,
  generate: Editing.generate,
};

/** @param {Problem} problem */
export const mistakesOf = (problem) => Hunt.mistakes(problem).map(({ id }) => id);

/** @type {(problem: Problem, mistake: string) => Case} */
export const exampleOf = (problem, mistake) =>
  readCase(Hunt.mistakes(problem).find(({ id }) => id === mistake)?.example ?? "");

export const { diagnose, diagnosticInput, largestInput } = Hunt;
export { solve };
