// A learner's program for `check` to examine: node learner.js PROBLEM STYLE
// A test that needs only what it prints calls `printedBy`, and starts no process.

import { randomInt } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const around = ([r, c]) => [
  [r + 1, c],
  [r, c - 1],
  [r - 1, c],
  [r, c + 1],
];
const find = (grid, symbol) =>
  grid.flatMap((row, r) => row.flatMap((cell, c) => (cell === symbol ? [[r, c]] : [])));
let fires = [];

/** The person moves first, and is checked again when popped. */
function fire(grid, style) {
  fires = [...(style === "leftover" ? fires : []), ...find(grid, "*")];
  let flames = fires;
  let people = find(grid, "@");
  for (let second = 1; people.length > 0; second++) {
    const alive = people.filter(([r, c]) => style === "tie" || grid[r][c] !== "*");
    people = [];
    for (const [r, c] of alive.flatMap(around)) {
      if (grid[r]?.[c] === undefined) {
        return second + Number(style === "one-too-many");
      }
      if (grid[r][c] !== ".") {
        continue;
      }
      grid[r][c] = "@";
      people.push([r, c]);
    }
    flames = flames.flatMap(around).filter(([r, c]) => {
      if (![".", "@"].includes(grid[r]?.[c])) {
        return false;
      }
      grid[r][c] = "*";
      return true;
    });
  }
  return style === "spelling" ? "Impossible" : "IMPOSSIBLE";
}

/** A plain queue that pushes a cell again whenever its distance improves. */
function jailbreak(rows, style) {
  const outside = Array(rows[0].length + 2).fill(".");
  const grid = [outside, ...rows.map((row) => [".", ...row, "."]), outside];
  const maps = [[0, 0], ...find(grid, "$")].map((source) => {
    const best = grid.map((row) => row.map(() => Number.POSITIVE_INFINITY));
    best[source[0]][source[1]] = 0;
    const queue = [source];
    for (const from of queue) {
      for (const [r, c] of around(from).filter(([r, c]) => (grid[r]?.[c] ?? "*") !== "*")) {
        const distance = best[from[0]][from[1]] + Number(grid[r][c] === "#");
        if (distance >= best[r][c]) {
          continue;
        }
        best[r][c] = distance;
        queue.push([r, c]);
      }
    }
    return best;
  });
  const refund = style === "door-sum" ? 0 : 2;
  return Math.min(
    ...grid.flatMap((row, r) =>
      row.map((cell, c) => maps[0][r][c] + maps[1][r][c] + maps[2][r][c] - (cell === "#" ? refund : 0)),
    ),
  );
}

const FAILURES = {
  crash() {
    throw new Error("out of cheese");
  },
  hang: () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0),
  flood: () => console.log("x".repeat(2 ** 21)),
};

export function printedBy(problem, style, input) {
  const tokens = input.split(/\s+/);
  const count = Number(tokens.shift());
  let printed = "";
  fires = [];
  for (let cases = style === "first-only" ? 1 : count; cases > 0; cases--) {
    const size = tokens.splice(0, 2).map(Number);
    const grid = tokens.splice(0, size[{ fire: 1, jailbreak: 0 }[problem]]).map((row) => [...row]);
    if (find(grid, "*").length > 0) {
      FAILURES[style]?.();
    }
    if (style === "debugging") {
      printed += `size ${size.join(" ")}\n`;
    }
    const answer = style === "random" ? randomInt(1e9) : { fire, jailbreak }[problem](grid, style);
    printed += style === "joined" ? `${answer}` : `${answer}\n`;
  }
  return printed;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [problem, style] = process.argv.slice(2);
  const input = readFileSync(process.platform === "win32" ? 0 : "/dev/stdin", "utf8");
  process.stdout.write(printedBy(problem, style, input));
}
