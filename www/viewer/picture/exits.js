// Fire's exits: an arrow outside each, and its verdict once it has one. Sizes and offsets are in cells.

import { beside, isInside } from "../cells.js";
import { angleTo, boxAround, clamp, SIDE } from "./geometry.js";

/** @import { Translate } from "../../common/phrases.js" */
/** @import { Traits } from "../problems.js" */
/** @import { DrawnCell, Pen, Snapshot } from "./types.js" */

/** From cells of this many pixels, an exit has room for words. */
const WORDS_FROM = 44;
const SIZE = { arrow: 0.46, badge: 0.56 };
const LEAST_BADGE_PIXELS = 11;
const REASON = { width: 0.8, fontSize: 0.26 };
/** In pixels. More labels than `most` would cover each other. */
const LABEL = { fontSize: 11, padding: 10, height: 17, most: 4 };
const WAYS = Object.values(SIDE);

/**
 * The open cells on the edge of the map, and the side through which each leaves it.
 * @param {Snapshot} map
 */
function exitsOf(map) {
  const exits = [];
  for (const cell of map.cells) {
    const way = WAYS.find((side) => !isInside(map, beside(cell, side)));
    if (way !== undefined && cell.tile !== "wall") {
      exits.push({ cell, way });
    }
  }
  return exits;
}

/** @param {DrawnCell} cell */
function isLost({ verdict }) {
  return verdict === "lost" || verdict === "tie";
}

/** @type {(pen: Pen, map: Snapshot, exit: { cell: DrawnCell, way: number }, hasFire: boolean) => void} */
function drawExit(pen, map, { cell, way }, hasFire) {
  const side = map.camera.cell;
  const outside = map.centre(beside(cell, way));
  const isSafe = cell.verdict === "safe";
  const isCompared = isSafe && hasFire && cell.number !== null;
  if (isLost(cell) || isCompared) {
    pen.shape(isSafe ? "safe" : "lost", outside, Math.max(LEAST_BADGE_PIXELS, side * SIZE.badge));
  } else {
    pen.shape(isSafe ? "safeExit" : "exit", outside, side * SIZE.arrow, angleTo(way));
  }
}

/** @type {(pen: Pen, map: Snapshot, traits: Traits) => void} */
export function drawExits(pen, map, { hasExits, hasFire = false }) {
  if (!hasExits) {
    return;
  }
  for (const exit of exitsOf(map)) {
    drawExit(pen, map, exit, hasFire);
  }
}

/**
 * Where a cell is too small for words, they go on a label that lies over its neighbours.
 * @type {(pen: Pen, map: Snapshot, cell: DrawnCell, words: string) => void}
 */
function drawLabel(pen, { box }, { at: [x, y] }, words) {
  const width = pen.measure(words, LABEL.fontSize) + LABEL.padding;
  /** @type {[number, number]} */
  const at = [clamp(x, box.x + width / 2, box.x + box.width - width / 2), y];
  pen.box({ fill: "panel", stroke: "bad", width: 1 }, boxAround(at, width, LABEL.height), LABEL.height / 2);
  pen.text(words, at, LABEL.fontSize, "bad");
}

/**
 * Writes on each lost exit why it is lost.
 * @type {(pen: Pen, map: Snapshot, t: Translate) => void}
 */
export function drawReasons(pen, map, t) {
  const side = map.camera.cell;
  const lost = exitsOf(map).filter(({ cell }) => isLost(cell) && cell.tile === "floor");
  for (const { cell } of lost) {
    const words = t(`verdict.${cell.verdict}`);
    if (side >= WORDS_FROM) {
      pen.text(words, cell.at, side * REASON.fontSize, "bad", { maxWidth: side * REASON.width });
    } else if (lost.length <= LABEL.most) {
      drawLabel(pen, map, cell, words);
    }
  }
}
