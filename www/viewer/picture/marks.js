// What points at cells: outlines, rings, counts and arrows. Sizes are in cells unless they say otherwise.

import { beside, isInside } from "../cells.js";
import { isJustPushed } from "./chips.js";
import { CORNERS_FROM, tileOn } from "./contents.js";
import { angleTo, boxAround, shifted } from "./geometry.js";
import { drawPushRing } from "./tile.js";

/** @import { Note, Point } from "../types.js" */
/** @import { Outline, Pen, Scene, Snapshot } from "./types.js" */

const OUTLINE = { leastPixels: 10, shareOfBand: 0.9, radius: 0.17 };
/** Its dash and gap are in line widths. */
const OUTLINE_LINE = { width: 0.05, leastPixels: 1.5, rimPixels: 2, dash: 1.6, gap: 2.2 };
/** Its padding and height are shares of the font size. */
const COUNT = { x: 0.5, y: 0.5, fontSize: 0.24, leastPixels: 9, padding: 0.6, height: 1.3 };
const PARENT_ARROW = 0.36;

/** @type {(pen: Pen, map: Snapshot, outline: Outline) => void} */
function drawOutline(pen, map, { cell, colour, isDashed }) {
  const cells = isInside(map, cell) ? 1 : map.band * OUTLINE.shareOfBand;
  const side = Math.max(OUTLINE.leastPixels, map.camera.cell * cells);
  const width = Math.max(OUTLINE_LINE.leastPixels, side * OUTLINE_LINE.width);
  const dash = isDashed ? [width * OUTLINE_LINE.dash, width * OUTLINE_LINE.gap] : undefined;
  // It lies inside its cell, unless it would crowd what is written there.
  const across = side < CORNERS_FROM ? side + width : side - width;
  const radius = across * OUTLINE.radius;
  if (map.cellAt(cell)?.tile !== "floor") {
    // A rim in the page's colour keeps it visible on a wall, and among tiny cells.
    pen.square({ stroke: "panel", width: width + OUTLINE_LINE.rimPixels }, map.centre(cell), across, radius);
  }
  pen.square({ stroke: colour, width, dash }, map.centre(cell), across, radius);
}

/**
 * Outlines the cell that is being scored, and then the user's cells.
 * @type {(pen: Pen, map: Snapshot, note: Note, outlines?: Outline[]) => void}
 */
export function drawOutlines(pen, map, note, outlines = []) {
  if (note.kind === "sum" || note.kind === "exit") {
    drawOutline(pen, map, { cell: note.cell, colour: "ink" });
  }
  for (const outline of outlines) {
    drawOutline(pen, map, outline);
  }
}

/**
 * The popped cell, the neighbour that it has just passed over, and a ring round each cell just pushed.
 * @type {(pen: Pen, scene: Scene) => void}
 */
export function drawStepMarks(pen, scene) {
  const { note, map, frame, byNeighbour, display } = scene;
  for (const chip of frame.chips) {
    const cell = map.cellAt(chip.cell);
    if (cell && isJustPushed(scene, chip)) {
      drawPushRing(pen, tileOn(map, cell));
    }
  }
  if (note.kind !== "pop" || display.hidesDeque) {
    return;
  }
  drawOutline(pen, map, { cell: note.cell, colour: "ink" });
  const latest = byNeighbour ? note.neighbours[frame.checked - 1] : undefined;
  if (latest && latest.action !== "front" && latest.action !== "back") {
    drawOutline(pen, map, { cell: latest.cell, colour: "ink", isDashed: true });
  }
}

/**
 * Says, at a cell's bottom right, that it was pushed or counted more than once.
 * @type {(pen: Pen, map: Snapshot, cell: Point, count: number) => void}
 */
export function drawCount(pen, map, cell, count) {
  const side = map.camera.cell;
  const text = `×${count}`;
  const fontSize = Math.max(COUNT.leastPixels, side * COUNT.fontSize);
  const width = pen.measure(text, fontSize) + fontSize * COUNT.padding;
  const height = fontSize * COUNT.height;
  // On a smaller cell it sticks out, so as to leave the number clear.
  const inside = Math.min(1, (side * COUNT.fontSize) / fontSize) ** 2;
  const at = shifted(shifted(map.centre(cell), COUNT, side), { x: -width / 2, y: -height / 2 }, inside);
  pen.box({ fill: "bad" }, boxAround(at, width, height), fontSize);
  pen.text(text, at, fontSize, "on-solid");
}

/**
 * An arrow from each cell to its parent, and the count on a cell that was pushed more than once.
 * @type {(pen: Pen, map: Snapshot, pushes: Int32Array | null, showsParents: boolean) => void}
 */
export function drawPushes(pen, map, pushes, showsParents) {
  if (!pushes) {
    return;
  }
  for (const [index, cell] of map.cells.entries()) {
    // The engine gives two numbers for each cell.
    const count = pushes[2 * index];
    const parentSide = pushes[2 * index + 1];
    if (showsParents && parentSide >= 0 && cell.tile !== "ring") {
      const midway = map.centre(beside(cell, parentSide, 0.5));
      pen.shape("parentArrow", midway, map.camera.cell * PARENT_ARROW, angleTo(parentSide));
    }
    if (count > 1) {
      drawCount(pen, map, cell, count);
    }
  }
}
