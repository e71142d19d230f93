// A grid in another problem's symbols: what each is likely to mean, and the maze that the meanings make.

/** @typedef {"wall" | "floor" | "start" | "goal"} Meaning */
/** Each cell of `rows` is the digit of its place in `symbols`. */
/** @typedef {{ symbols: string[], rows: string[] }} AnyGrid */

/** @type {Meaning[]} */
export const MEANINGS = ["wall", "floor", "start", "goal"];
const MAZE_SYMBOLS = { wall: "#", floor: ".", start: "S", goal: "G" };

/** @type {Record<Meaning, string[]>} Digits are not here, since courses use them every way round. */
const USUAL_SYMBOLS = {
  wall: ["#", "%", "x", "w", "-1"],
  floor: [".", " ", "o"],
  start: ["s", "a", "p"],
  goal: ["g", "b", "e", "t"],
};

/** A grid's rows spell each symbol by its place, and the top left corner's symbol has the first. */
const CORNER = 0;

/** @param {string[]} rows */
function hasBorderOfOneSymbol(rows) {
  const sides = rows.map((row) => row[0] + row.at(-1));
  const border = [rows[0], rows.at(-1), ...sides].join("");
  return new Set(border).size === 1;
}

/**
 * The places of the symbols, the likeliest floor first.
 * @param {AnyGrid} grid
 */
function byLikenessToFloor({ symbols, rows }) {
  const cells = rows.join("");
  const counts = symbols.map(() => 0);
  for (const cell of cells) {
    counts[Number(cell)]++;
  }
  const commonestFirst = [...symbols.keys()].sort((one, other) => counts[other] - counts[one]);
  const others = commonestFirst.filter((place) => place !== CORNER);
  // What runs all round the grid is a wall, which comes second.
  if (hasBorderOfOneSymbol(rows)) {
    return others.toSpliced(1, 0, CORNER);
  }
  // Of two symbols, the one in the first and the last cell is floor.
  if (symbols.length === 2 && Number(cells.at(-1)) === CORNER) {
    return [CORNER, ...others];
  }
  return commonestFirst;
}

/**
 * A meaning for each symbol, for the user to put right.
 * @type {(grid: AnyGrid) => Meaning[]}
 */
export function likelyMeanings(grid) {
  const meanings = grid.symbols.map((symbol) =>
    MEANINGS.find((meaning) => USUAL_SYMBOLS[meaning].includes(symbol.toLowerCase())),
  );
  /** @type {Meaning[]} */
  const inOrder = ["floor", "wall", "start", "goal"];
  const unused = inOrder.filter((meaning) => !meanings.includes(meaning));
  for (const place of byLikenessToFloor(grid)) {
    meanings[place] ??= unused.shift();
  }
  return meanings.map((meaning) => meaning ?? "floor");
}

/**
 * With no start, it goes on the first open cell, and any missing goal on the last. Gives null if there is no open cell.
 * @type {(grid: AnyGrid, meanings: Meaning[]) => string | null}
 */
export function mazeOf({ rows }, meanings) {
  let cells = rows.join("\n").replace(/\d/g, (place) => MAZE_SYMBOLS[meanings[Number(place)]]);
  if (!meanings.includes("start")) {
    cells = cells.replace(".", "S");
    const last = cells.lastIndexOf(".");
    if (!meanings.includes("goal") && last >= 0) {
      cells = `${cells.slice(0, last)}G${cells.slice(last + 1)}`;
    }
  }
  return cells.includes("S") ? `1\n${rows.length} ${rows[0].length}\n${cells}\n` : null;
}
