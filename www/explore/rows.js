// A map's rows, from the judge's text.

/** The count of cases and the size come first. */
const LINES_BEFORE_ROWS = 2;

/** @param {string} map */
export function rowsOf(map) {
  return map.trimEnd().split("\n").slice(LINES_BEFORE_ROWS);
}

/**
 * How many cells of one map are different or missing in another.
 * @type {(before: string, after: string) => number}
 */
export function cellsLost(before, after) {
  const laterRows = rowsOf(after);
  let lost = 0;
  for (const [row, cells] of rowsOf(before).entries()) {
    for (let col = 0; col < cells.length; col++) {
      if (cells[col] !== laterRows[row]?.[col]) {
        lost++;
      }
    }
  }
  return lost;
}
