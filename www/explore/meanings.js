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

/**
 * The places of the symbols, the likeliest floor first.
 * @param {AnyGrid} grid
 */
function byLikenessToFloor({ symbols, rows }) {
  const cells = rows.join("");
  const border = rows[0] + rows.at(-1) + rows.map((row) => row[0] + row.at(-1)).join("");
  const counts = symbols.map((_, place) => cells.split(String(place)).length - 1);
  const places = [...symbols.keys()].sort((one, other) => counts[other] - counts[one]);
  // The first symbol is the top left corner's. All round the grid it is a wall, and in two corners it is floor.
  const others = places.filter((place) => place !== 0);
  if (/^0+$/.test(border)) {
    return others.toSpliced(1, 0, 0);
  }
  return symbols.length === 2 && cells.endsWith("0") ? [0, ...others] : places;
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
