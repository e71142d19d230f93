// A learner's numbers, laid on the bare map. Sizes and offsets are in cells.

import { OVERVIEW } from "../../../../pkg/escape_bfs_constants.js";
import { isInside, isSameCell } from "../../../viewer/index.js";
import { t } from "../phrases/index.js";

/** @import { Table, TableFault } from "../../../../pkg/escape_bfs_internal.js" */
/** @import { Decor, Display, Pen, Point, Scene, Snapshot } from "../../../viewer/index.js" */

/** @type {Display} Under a table, the viewer shows nothing of its own searches. */
export const UNDER_TABLE = { hidesAnswer: true, hidesTransport: true, hidesStrip: true };
export const BEFORE_ANY_STEP = { first: OVERVIEW, last: OVERVIEW };

/** Stands on a marked cell that has no number. */
const NO_NUMBER = "–";
const PLATE = { size: 0.94, radius: 0.16, border: 0.05, leastBorderPixels: 1.5 };
const NUMBER = {
  alone: { y: 0.03, width: 0.62, height: 0.42 },
  overNote: { y: -0.12, width: 0.62, height: 0.42 },
  small: { y: 0, width: 0.48, height: 0.32 },
};
/** In a cell of fewer pixels than `from`, there is no room for our number under the learner's. */
const NOTE = { y: 0.27, width: 0.8, fontSize: 0.22, from: 36 };
const ARROW_SIZE = 0.34;

/** @type {(table: Table, cell: Point) => number | null} */
function printedOn({ hasRing, rows, cols, cells }, cell) {
  const ring = hasRing ? 1 : 0;
  const place = { row: cell.row + ring, col: cell.col + ring };
  return isInside({ width: cols, height: rows }, place) ? cells[place.row * cols + place.col] : null;
}

/**
 * Gives the cells the learner's numbers, which the viewer then writes as it does its own.
 * @type {(table: Table, scene: Scene) => void}
 */
function layNumbers(table, { map, palette }) {
  for (const cell of map.cells.filter(({ tile }) => tile !== "ring" && tile !== "wall")) {
    cell.number = printedOn(table, cell);
    if (cell.number !== null) {
      cell.fill = palette.tintOf(table.subject);
    }
    // The marked cell's number is drawn with its mark.
    if (isSameCell(cell, table.fault?.cell)) {
      cell.number = null;
    }
  }
}

/**
 * The viewer writes on neither the ring nor a wall.
 * @type {(table: Table, pen: Pen, map: Snapshot) => void}
 */
function drawOddNumbers(table, pen, map) {
  for (const cell of map.cells.filter(({ tile }) => tile === "ring" || tile === "wall")) {
    const number = printedOn(table, cell);
    if (number !== null) {
      pen.number(number, cell.at, NUMBER.small, map.camera.cell, cell.tile === "wall" ? "white" : "ink");
    }
  }
}

/** @type {(pen: Pen, map: Snapshot, cell: Point, fill?: string) => void} */
function drawPlate(pen, map, cell, fill) {
  const side = map.camera.cell * (isInside(map, cell) ? 1 : map.band);
  const width = Math.max(PLATE.leastBorderPixels, side * PLATE.border);
  pen.square({ fill, stroke: "bad", width }, map.centre(cell), side * PLATE.size, side * PLATE.radius);
}

/**
 * The marked cell has the learner's number in red, ours under it, and an arrow from the neighbour that the reason names.
 * @type {(pen: Pen, map: Snapshot, fault: TableFault) => void}
 */
function drawFault(pen, map, { cell, printed, expected, reason }) {
  const side = map.camera.cell;
  const [x, y] = map.centre(cell);
  const hasNote = isInside(map, cell) && side >= NOTE.from;
  const place = hasNote ? NUMBER.overNote : NUMBER.alone;
  drawPlate(pen, map, cell, "floor");
  pen.number(printed ?? NO_NUMBER, [x, y + place.y * side], place, side, "bad");
  if (hasNote) {
    const note = t("table.ours", { ours: expected ?? NO_NUMBER });
    pen.text(note, [x, y + NOTE.y * side], side * NOTE.fontSize, "muted", { maxWidth: side * NOTE.width });
  }
  if ("beside" in reason) {
    const [fromX, fromY] = map.centre(reason.beside);
    const angle = Math.atan2(y - fromY, x - fromX);
    pen.shape("parentArrow", [(x + fromX) / 2, (y + fromY) / 2], side * ARROW_SIZE, angle);
  }
}

/** @type {(table: Table, sentence: string, wrongExit?: Point) => Decor} */
export function decorOf(table, sentence, wrongExit) {
  return {
    words: { title: t(`table.title.${table.subject}`), sentence, hue: table.subject },
    adjust: (scene) => layNumbers(table, scene),
    drawOnCells(pen, map) {
      drawOddNumbers(table, pen, map);
      if (table.fault) {
        drawFault(pen, map, table.fault);
      } else if (wrongExit) {
        drawPlate(pen, map, wrongExit);
      }
    },
  };
}
