// What stands on each cell: a solid tile, flames, embers, goals, doors and stripes. Sizes and offsets are in cells.

import { shifted } from "./geometry.js";
import { drawTile } from "./tile.js";

/** @import { DrawnCell, Pen, Snapshot, Tile } from "./types.js" */

/**
 * @typedef {object} Occasion
 * @property {string} [hue] that of the search under way
 * @property {boolean} [isBlank] a worksheet's cells leave room to write
 * @property {Snapshot} [before] the map that a motion started from
 * @property {number} [growth] the size, from 0 to 1, of the flames that `before` lacks
 */

/** Where a search's source stands once a number has the middle of its cell. */
export const SOURCE_CORNER = { x: -0.3, y: 0.3, size: 0.3 };
/** Cells of fewer pixels have no room for anything in their corners. */
export const CORNERS_FROM = 19;
const TILE_SIZE = { usual: 0.88, inRing: 0.74 };
const DOOR_SIZE = { usual: 0.86, plain: 1.05 };
/** Beside a number, a flag stands in the top right corner. */
const GOAL = { size: 0.8, frame: 0.07, radius: 0.15, corner: { x: 0.3, y: -0.33, size: 0.38 } };
const LANDMARK_PIXELS = 14;
const LEFT_OUT_SIZE = 0.6;
/** A flame grows from its foot, which is this far below its centre. */
const FLAME = { size: 0.74, foot: 0.47 };
/** @type {Record<string, string>} */
const DOOR_SHAPES = { needed: "litDoor", opened: "openDoor" };

/**
 * A cell that waits in the deque is solid, and so is the best meeting cell.
 * @param {DrawnCell} cell
 */
export function isSolid({ mark }) {
  return mark === "waiting" || mark === "best";
}

/** @param {DrawnCell} cell */
export function isAflame({ mark, tile, number }) {
  return mark === "flame" || (tile === "fire" && number === null && mark === "none");
}

/** @param {DrawnCell} cell */
export function isStriped({ verdict, aside, mark }) {
  const isLostExit = (verdict === "lost" || verdict === "tie") && aside !== null;
  return (verdict === "tooLate" || isLostExit) && mark !== "waiting";
}

/** @type {(map: Snapshot, cell: DrawnCell) => Tile} */
export function tileOn({ camera, band }, cell) {
  const inside = camera.cell < CORNERS_FROM ? camera.cell - 1 : camera.cell * TILE_SIZE.usual;
  const side = cell.tile === "ring" ? camera.cell * band * TILE_SIZE.inRing : inside;
  return { at: cell.at, width: side, height: side, isDoor: cell.tile === "door" && isSolid(cell) };
}

/** @type {(pen: Pen, cell: DrawnCell, side: number, occasion: Occasion) => void} */
function drawFire(pen, cell, side, { hue, isBlank, before, growth = 1 }) {
  const isNumberedSource = hue === "fire" && cell.number !== null && side >= CORNERS_FROM;
  if (cell.tile === "fire" && (isBlank || isNumberedSource)) {
    pen.stamp("fireBadge", shifted(cell.at, SOURCE_CORNER, side), side * SOURCE_CORNER.size);
    return;
  }
  if (isAflame(cell)) {
    const earlier = before?.cellAt(cell);
    const share = earlier && !isAflame(earlier) ? growth : 1;
    const size = side * FLAME.size;
    pen.shape("fire", shifted(cell.at, { y: (1 - share) * FLAME.foot }, size), size * share);
    return;
  }
  if (cell.mark === "ember") {
    // Two patterns alternate, so that a burnt room does not look tiled.
    const isOdd = (cell.row + cell.col) % 2 === 1;
    pen.stamp(isOdd ? "ember" : "otherEmber", cell.at, side);
  }
}

/** @type {(pen: Pen, cell: DrawnCell, side: number, occasion: Occasion) => void} */
function drawGoal(pen, { tile, at, number }, side, { isBlank }) {
  if (tile !== "goal") {
    return;
  }
  if (number === null && !isBlank) {
    pen.stamp("goal", at, side * GOAL.size);
  } else {
    pen.square({ stroke: "good", width: side * GOAL.frame }, at, side * TILE_SIZE.usual, side * GOAL.radius);
    pen.stamp("goalBadge", shifted(at, GOAL.corner, side), side * GOAL.corner.size);
  }
}

/** @type {(pen: Pen, map: Snapshot, cell: DrawnCell) => void} */
function drawDoor(pen, { camera, isThumbnail }, { at, mark, number }) {
  if (isThumbnail && number !== null) {
    // The frame would crowd so small a number.
    pen.stamp("plainDoor", at, camera.cell * DOOR_SIZE.plain);
    return;
  }
  pen.stamp(DOOR_SHAPES[mark] ?? "door", at, camera.cell * DOOR_SIZE.usual);
}

/** @type {(pen: Pen, map: Snapshot, occasion: Occasion) => void} */
export function drawContents(pen, map, occasion) {
  const side = map.camera.cell;
  for (const { shape, at } of map.landmarks) {
    pen.stamp(shape, at, LANDMARK_PIXELS);
  }
  for (const cell of map.cells) {
    if (isSolid(cell)) {
      drawTile(pen, tileOn(map, cell), { fill: occasion.hue });
    } else if (cell.tile === "door") {
      drawDoor(pen, map, cell);
    } else if (isStriped(cell)) {
      pen.stamp("hatch", cell.at, side);
    }
    drawFire(pen, cell, side, occasion);
    drawGoal(pen, cell, side, occasion);
    if (cell.mark === "leftOut" && cell.tile !== "person" && cell.tile !== "ring") {
      pen.shape("leftOut", cell.at, side * LEFT_OUT_SIZE);
    }
  }
}
