// What every benchmark shares: timing, fresh engines and open maps.

import { readFileSync } from "node:fs";

/** @typedef {{ what: string, result: string, target?: string, met?: boolean }} Row */

/** @param {number[]} values */
function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** @param {() => unknown} work */
export function milliseconds(work) {
  const started = performance.now();
  work();
  return performance.now() - started;
}

/**
 * Takes each measurement in turn, round after round, so that a busy moment hurts them alike.
 * @param {number} rounds after one that only warms up
 * @param {(() => number | Promise<number>)[]} measurements
 */
export async function alternate(rounds, ...measurements) {
  const samples = measurements.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round <= rounds; round++) {
    for (const [index, measure] of measurements.entries()) {
      samples[index].push(await measure());
    }
  }
  return samples.map((values) => median(values.slice(1)));
}

let engines = 0;

/** A new instance, whose memory has never grown. */
export async function freshEngine() {
  /** @type {typeof import("../../pkg/escape_bfs.js") & typeof import("../../pkg/escape_bfs_internal.js")} */
  const engine = await import(`../../pkg/escape_bfs.js?${engines++}`);
  const module = readFileSync(new URL("../../pkg/escape_bfs_bg.wasm", import.meta.url));
  const { memory } = engine.initSync({ module });
  return { ...engine, generate: engine.Editing.generate, bytes: () => memory.buffer.byteLength };
}

/**
 * A square of floor, on which every search visits every cell.
 * @param {string} problem
 * @param {number} side
 */
export function openMap(problem, side) {
  const rows = Array.from({ length: side }, () => Array(side).fill("."));
  rows[side >> 2][side >> 2] = problem === "fire" ? "*" : "$";
  rows[side >> 1][side >> 1] = problem === "fire" ? "@" : "$";
  return Buffer.from(`1\n${side} ${side}\n${rows.map((row) => row.join("")).join("\n")}\n`).toString();
}
