// The step iterators, against plain JavaScript generators that yield the same objects.

import { isDeepStrictEqual } from "node:util";
import { alternate, freshEngine, milliseconds, openMap } from "./measure.js";

/** @typedef {{ width: number, height: number, stride: number, cells: string }} Grid */

/** @typedef {{ distances: Int32Array, parents: Int32Array }} Searched */
/** @typedef {{ row: number, col: number, answer: number }} Best */

const SIDE = 500;

/**
 * The map as one string, with a ring of `ring` and a border of spaces round it.
 * @type {(text: string, ring: string) => Grid}
 */
function readGrid(text, ring) {
  const rows = text.trimEnd().split("\n").slice(2);
  const [width, height] = [rows[0].length, rows.length];
  const [border, outside] = [" ".repeat(width + 4), ` ${ring.repeat(width + 2)} `];
  const inside = rows.map((row) => ` ${ring}${row}${ring} `);
  return { width, height, stride: width + 4, cells: [border, outside, ...inside, outside, border].join("") };
}

/** @type {(grid: Grid, symbol: string) => number[]} */
function find({ cells }, symbol) {
  const found = [];
  for (let at = cells.indexOf(symbol); at >= 0; at = cells.indexOf(symbol, at + 1)) {
    found.push(at);
  }
  return found;
}

/** @type {(grid: Grid, search: string, sources: number[], costs: Record<string, number>) => Generator<object, Searched>} */
function* walk({ cells, stride }, search, sources, costs) {
  const cost = Int8Array.from({ length: 128 }, (_, code) => costs[String.fromCharCode(code)] ?? -1);
  const [distances, deque] = [new Int32Array(cells.length).fill(-1), new Int32Array(cells.length * 2)];
  const parents = new Int32Array(cells.length);
  const sides = [-stride, 1, stride, -1];
  let [front, back] = [cells.length, cells.length];
  /** @type {(cell: number, distance: number, isFree: boolean) => object} */
  const push = (cell, distance, isFree) => {
    distances[cell] = distance;
    deque[isFree ? --front : back++] = cell;
    return {
      row: ((cell / stride) | 0) - 2,
      col: (cell % stride) - 2,
      distance,
      end: isFree ? "front" : "back",
    };
  };
  yield { kind: "start", search, pushed: sources.map((cell) => push(cell, 0, false)) };
  while (front < back) {
    const cell = deque[front++];
    const distance = distances[cell];
    const pushed = [];
    for (let side = 0; side < 4; side++) {
      const next = cell + sides[side];
      const price = distances[next] < 0 ? cost[cells.charCodeAt(next)] : -1;
      if (price >= 0) {
        parents[next] = cell;
        pushed.push(push(next, distance + price, price === 0));
      }
    }
    yield { kind: "pop", search, row: ((cell / stride) | 0) - 2, col: (cell % stride) - 2, distance, pushed };
  }
  return { distances, parents };
}

/**
 * The chain of parents from a search's source to `goal`.
 * @type {(grid: Grid, search: Searched, goal: number) => { row: number, col: number }[]}
 */
function routeTo({ stride }, { parents }, goal) {
  const route = [];
  for (let cell = goal; cell > 0; cell = parents[cell]) {
    route.push({ row: ((cell / stride) | 0) - 2, col: (cell % stride) - 2 });
  }
  return route.reverse();
}

/** @param {number} distance */
const orNull = (distance) => (distance < 0 ? null : distance);

/** @param {string} text */
function* fireSteps(text) {
  const grid = readGrid(text, " ");
  const costs = { ".": 1, "*": 1, "@": 1 };
  const { distances: burns } = yield* walk(grid, "fire", find(grid, "*"), costs);
  const arrivals = yield* walk(grid, "person", find(grid, "@"), costs);
  const exits = [];
  for (let row = 0; row < grid.height; row++) {
    const isWhole = row === 0 || row === grid.height - 1;
    for (let col = 0; col < grid.width; col += isWhole ? 1 : grid.width - 1) {
      const cell = (row + 2) * grid.stride + col + 2;
      const [person, fire] = [arrivals.distances[cell], orNull(burns[cell])];
      if (person >= 0) {
        exits.push({ kind: "exit", row, col, person, fire, safe: fire === null || person < fire });
      }
    }
  }
  yield* exits.sort((a, b) => a.person - b.person);
  const first = exits.find(({ safe }) => safe);
  yield lastStep(grid, [arrivals], first && { ...first, answer: first.person + 1 });
}

/** @type {(grid: Grid, searches: Searched[], best?: Best) => object} */
function lastStep(grid, searches, best) {
  if (!best) {
    return { kind: "done", answer: null, routes: [], doors: [] };
  }
  /** @param {{ row: number, col: number }} cell */
  const indexOf = ({ row, col }) => (row + 2) * grid.stride + col + 2;
  const routes = searches.map((search) => routeTo(grid, search, indexOf(best)));
  const passed = routes.flat().filter((cell) => grid.cells[indexOf(cell)] === "#");
  const doors = [...new Map(passed.map((door) => [indexOf(door), door])).values()];
  return { kind: "done", answer: best.answer, routes, doors };
}

/** @type {(best: Best | undefined, answer: number | null, row: number, col: number) => Best | undefined} */
function betterOf(best, answer, row, col) {
  return answer !== null && (!best || answer < best.answer) ? { row, col, answer } : best;
}

/** @param {string} text */
function* jailbreakSteps(text) {
  const grid = readGrid(text, ".");
  const [costs, [one, other]] = [{ ".": 0, $: 0, "#": 1 }, find(grid, "$")];
  const searches = [
    yield* walk(grid, "outside", [grid.stride + 1], costs),
    yield* walk(grid, "prisoner1", [one], costs),
    yield* walk(grid, "prisoner2", [other], costs),
  ];
  const [outside, first, second] = searches.map(({ distances }) => distances);
  let best;
  for (let row = 0; row < grid.height; row++) {
    for (let col = 0, cell = (row + 2) * grid.stride + 2; col < grid.width; col++, cell++) {
      if (grid.cells[cell] === "*") {
        continue;
      }
      const distances = [orNull(outside[cell]), orNull(first[cell]), orNull(second[cell])];
      const sum = outside[cell] + first[cell] + second[cell] - (grid.cells[cell] === "#" ? 2 : 0);
      const total = distances.includes(null) ? null : sum;
      best = betterOf(best, total, row, col);
      yield { kind: "combine", row, col, distances, total };
    }
  }
  yield lastStep(grid, searches, best);
}

/**
 * Routes that are equally good may differ, so only their number and that of the doors are compared.
 * @param {any} step
 */
function comparable(step) {
  return step?.kind === "done" ? [step.answer, step.routes.length, step.doors.length] : step;
}

/**
 * Keeps no step: once many have lived long, V8 may allocate all later ones in its slow old space.
 * @type {(one: Iterable<object>, other: Iterator<object>) => boolean}
 */
function yieldTheSame(one, other) {
  for (const step of one) {
    if (!isDeepStrictEqual(comparable(step), comparable(other.next().value))) {
      return false;
    }
  }
  return other.next().done === true;
}

/** @returns {AsyncGenerator<import("./measure.js").Row>} */
export async function* iterating() {
  const engine = await freshEngine();
  for (const [problem, ours, plain] of /** @type {const} */ ([
    ["fire", engine.fireSteps, fireSteps],
    ["jailbreak", engine.jailbreakSteps, jailbreakSteps],
  ])) {
    const sample = engine.generate(problem, "rooms", 40, 30, 1);
    if (!yieldTheSame(ours(sample), plain(sample))) {
      throw new Error(`The ${problem} steps differ`);
    }
    const text = openMap(problem, SIDE);
    // Keeping the latest steps stops the compiler from leaving their objects out.
    const latest = new Array(16);
    let count = 0;
    const run = (/** @type {(text: string) => Iterable<object>} */ steps) => () =>
      milliseconds(() => {
        count = 0;
        for (const step of steps(text)) {
          latest[count++ % 16] = step;
        }
      });
    const times = await alternate(11, run(ours), run(plain));
    const [fast, slow] = times.map((time) => count / time / 1000);
    yield {
      what: `Steps, ${problem}, against JavaScript`,
      result: `${(fast / slow).toFixed(2)}× as fast (${fast.toFixed(1)} / ${slow.toFixed(1)} million a second)`,
      target: "≥ 1×",
      met: fast >= slow,
    };
  }
}
