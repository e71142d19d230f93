// The large map, layer by layer from the floor up.

import { AXIS_FONT_SCALE, drawAxes, drawRingName } from "./axes.js";
import { POP_LANDS } from "./chips.js";
import { drawContents } from "./contents.js";
import { drawExits, drawReasons } from "./exits.js";
import { drawFigures, drawWaysOut, placeFigures } from "./figures.js";
import { drawFloorPlan } from "./floor-plan.js";
import { during } from "./geometry.js";
import { drawCount, drawOutlines, drawPushes, drawStepMarks } from "./marks.js";
import { drawNumbers } from "./numbers.js";
import { drawRoute, drawRoutesToSum } from "./routes.js";
import { TERMS_LAND } from "./scoring.js";

/** @import { Motion, Overlay, Pen, Scene } from "./types.js" */

/** @typedef {(pen: Pen, scene: Scene, motion: Motion, overlay: Overlay) => void} DrawPart */

/**
 * Cells change only once the popped chip is back, the three numbers are added, or a door is reached.
 * @type {Record<string, number>}
 */
const CELLS_CHANGE_AT = { pop: POP_LANDS, sum: TERMS_LAND, walk: 0.5 };
/** The share of a step in which a new flame grows. */
const FLAME_GROWS_FOR = 0.35;
/** Writing on more cells than this would drop frames, so their numbers wait for a pause. */
const MOST_NUMBERED_IN_PLAY = 1100;
/** Numbers stay readable through the user's routes. */
const OVERLAY_OPACITY = 0.5;

/** @param {Scene} scene */
function changeTime({ note }) {
  return CELLS_CHANGE_AT[note.kind] ?? 0;
}

/**
 * The scene whose cells are on show at this point of a motion.
 * @type {(scene: Scene, motion: Motion) => Scene}
 */
function cellsOnShow(scene, { before, progress }) {
  return progress < changeTime(scene) ? before : scene;
}

/**
 * The floor, and the paths that run under flames, doors and numbers so that they hide nothing.
 * @type {DrawPart}
 */
function drawGround(pen, scene, motion, overlay) {
  const { map } = cellsOnShow(scene, motion);
  drawFloorPlan(pen, map);
  drawRoutesToSum(pen, scene, map, during(motion.progress, 0, TERMS_LAND));
  drawWaysOut(pen, scene, motion, overlay);
  scene.decor.drawOnFloor?.(pen, map);
}

/**
 * What stands on the cells, and what points at them.
 * @type {DrawPart}
 */
function drawCells(pen, scene, motion, { routes = [], outlines }) {
  const { note, hue } = scene;
  const { before, progress } = motion;
  const shown = cellsOnShow(scene, motion);
  const growth = during(progress, 0, FLAME_GROWS_FOR);
  drawContents(pen, shown.map, { hue, before: before.map, growth });
  for (const route of routes) {
    pen.faded(OVERLAY_OPACITY, () => drawRoute(pen, shown.map, route));
  }
  drawStepMarks(pen, shown);
  drawOutlines(pen, shown.map, note, outlines);
}

/**
 * What is written on the cells.
 * @type {DrawPart}
 */
function drawWriting(pen, scene, motion, { isHurried }) {
  const { map, frame, note, pushes } = cellsOnShow(scene, motion);
  if (isHurried && map.cells.length > MOST_NUMBERED_IN_PLAY) {
    return;
  }
  const showsPop = note.kind === "pop" && !scene.display.hidesDeque;
  drawNumbers(pen, map, showsPop ? [note, ...frame.chips] : frame.chips);
  drawPushes(pen, map, pushes, scene.showsParents);
  scene.decor.drawOnCells?.(pen, map);
  if (note.kind === "sum" && map.isNear) {
    for (const { cell, count } of note.shared) {
      drawCount(pen, map, cell, count);
    }
  }
}

/**
 * What nothing may cover: exits, people and axes.
 * @type {DrawPart}
 */
function drawForeground(pen, scene, motion) {
  const { note, layout, timeline, t } = scene;
  const shown = cellsOnShow(scene, motion);
  const isOverview = note.kind === "overview";
  drawRingName(pen, shown);
  drawExits(pen, shown.map, timeline.traits);
  if (isOverview && timeline.traits.hasExits) {
    drawReasons(pen, shown.map, t);
  }
  drawFigures(pen, shown.map, placeFigures(scene, motion));
  drawAxes(pen, shown.map, layout.fontSize * AXIS_FONT_SCALE);
}

/** @type {DrawPart} */
export function drawLargeMap(pen, scene, motion, overlay) {
  drawGround(pen, scene, motion, overlay);
  drawCells(pen, scene, motion, overlay);
  drawWriting(pen, scene, motion, overlay);
  drawForeground(pen, scene, motion, overlay);
}
