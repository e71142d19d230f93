// The people on the map, and their ways out. Sizes are in cells unless they say otherwise.

import { isInside } from "../cells.js";
import { SOURCE_CORNER } from "./contents.js";
import { between, fromMiddle, shifted } from "./geometry.js";
import { cornerAt, cornerCount, drawRoute, pointAlong, routeLength, stretchOf } from "./routes.js";

/** @import { Corners, DrawnFigure, Motion, Overlay, Pen, Route, Scene, Snapshot } from "./types.js" */

const LANE_PITCH = 0.2;
/** The dots stop at the edge of the map, short of an exit's arrow or a goal's flag. */
const DOTTED = { width: 0.12, shortOfArrow: 0.55 };
/** A maze keeps its numbers during the replay, so there the trail is a highlighter's. */
const TRAIL = { plain: { width: 0.15, opacity: 1 }, overNumbers: { width: 0.5, opacity: 0.45 } };
const SIZE = { inside: 0.72, outside: 0.7 };
const LEAST_PIXELS = { map: 14, thumbnail: 8, corner: 9 };
/** In pixels. A cell too small for a figure in its corner is framed instead. */
const FRAME = { cellsBelow: 22, width: 1.5 };
// These are shares of the figure's own size.
const SHARING_PITCH = 0.9;
const BADGE = { x: 0.38, y: -0.38, size: 0.55 };
const HALO = { size: 1.4, opacity: 0.25 };

/**
 * Whether a way ends outside the map, or where a maze's path should.
 * @type {(scene: Scene, wayOut: Corners) => boolean}
 */
function succeeds({ timeline, run, map }, wayOut) {
  const leadsOut = !isInside(map, cornerAt(wayOut, cornerCount(wayOut) - 1));
  return leadsOut || timeline.runs[run].outcome.kind === "reached";
}

/**
 * Each person's way out: as much as they have walked in the replay, and otherwise dotted.
 * @type {(pen: Pen, scene: Scene, motion: Motion, overlay: Overlay) => void}
 */
export function drawWaysOut(pen, scene, { before, progress }, { showsWayOut }) {
  const { timeline, run, frame, map, note, isReplay, isBare } = scene;
  const isDotted = !isBare && (showsWayOut || note.kind === "overview");
  if (!isReplay && !isDotted) {
    return;
  }
  for (const [index, figure] of frame.figures.entries()) {
    const offset = fromMiddle(index, frame.figures.length) * LANE_PITCH;
    const lane = { row: offset, col: offset };
    const route = { colour: figure.search, lane, corners: timeline.wayOut(run, index) };
    if (isReplay) {
      const trail = trailBetween(before.frame.figures[index].trail, figure.trail, progress);
      drawTrail(pen, scene, route, trail);
    } else if (succeeds(scene, route.corners)) {
      drawDotted(pen, map, route);
    }
  }
}

/**
 * A trail is where the walked part of a route starts and ends. Both ends glide from one step to the next.
 * @type {(before: number[], after: number[], progress: number) => number[]}
 */
function trailBetween([startBefore, endBefore], [startAfter, endAfter], progress) {
  const start = between(startBefore, startAfter, progress);
  const end = between(endBefore, endAfter, progress);
  return [start, end];
}

/** @type {(pen: Pen, scene: Scene, route: Omit<Route, "width">, trail: number[]) => void} */
function drawTrail(pen, { timeline, map }, route, [start, end]) {
  const corners = stretchOf(route.corners, start, end);
  const { width, opacity } = timeline.traits.tracesBack ? TRAIL.overNumbers : TRAIL.plain;
  pen.faded(opacity, () => drawRoute(pen, map, { ...route, corners, width }));
}

/** @type {(pen: Pen, map: Snapshot, route: Omit<Route, "width">) => void} */
function drawDotted(pen, map, route) {
  const end = routeLength(route.corners) - (map.showsRing ? 0 : DOTTED.shortOfArrow);
  const corners = stretchOf(route.corners, 0, end);
  drawRoute(pen, map, { ...route, corners, width: DOTTED.width, isDotted: true });
}

/**
 * How a person's story ends, once the scene tells it.
 * @type {(scene: Scene, index: number, progress: number) => DrawnFigure["badge"]}
 */
function badgeOf(scene, index, progress) {
  const { timeline, run, frame, map, note, isBare, isReplay } = scene;
  const hasEnded = (note.kind === "overview" && !isBare) || (note.kind === "done" && progress === 1);
  if (!hasEnded) {
    return undefined;
  }
  if (succeeds(scene, timeline.wayOut(run, index))) {
    return isReplay ? "safe" : undefined;
  }
  // A prisoner who could leave stays in when the other cannot, and is not the one to blame.
  const isTrapped = map.cellAt(frame.figures[index].cell)?.verdict === "lost";
  return !timeline.traits.hasDoors || isTrapped ? "lost" : undefined;
}

/** @type {(scene: Scene, motion: Motion) => DrawnFigure[]} */
export function placeFigures(scene, { before, progress }) {
  const { timeline, run, frame, isReplay } = scene;
  return frame.figures.map(({ search, cell, walked }, index) => {
    const badge = badgeOf(scene, index, progress);
    if (!isReplay) {
      return { search, cell, badge };
    }
    const distance = between(before.frame.figures[index].walked, walked, progress);
    return { search, cell: pointAlong(timeline.wayOut(run, index), distance), badge };
  });
}

/** @type {(pen: Pen, map: Snapshot, figure: DrawnFigure) => void} */
function drawInCorner(pen, map, { search, cell }) {
  const side = map.camera.cell;
  if (map.isThumbnail || side < FRAME.cellsBelow) {
    pen.square({ stroke: search, width: FRAME.width }, map.centre(cell), side - FRAME.width);
    return;
  }
  const size = Math.max(LEAST_PIXELS.corner, side * SOURCE_CORNER.size);
  pen.shape(search, shifted(map.centre(cell), SOURCE_CORNER, side), size);
}

/** @type {(pen: Pen, map: Snapshot, figure: DrawnFigure, figures: DrawnFigure[]) => void} */
function drawInMiddle(pen, map, figure, figures) {
  const { search, cell, badge } = figure;
  const leastSize = map.isThumbnail ? LEAST_PIXELS.thumbnail : LEAST_PIXELS.map;
  const size = Math.max(leastSize, map.camera.cell * (isInside(map, cell) ? SIZE.inside : SIZE.outside));

  // Two people step apart as they come to share a cell.
  const other = figures.find((each) => each !== figure);
  const apart = other ? Math.hypot(other.cell.row - cell.row, other.cell.col - cell.col) : 1;
  const overlap = 1 - Math.min(1, apart);
  const x = fromMiddle(figures.indexOf(figure), figures.length) * overlap * SHARING_PITCH;
  const at = shifted(map.centre(cell), { x }, size);

  if (badge === "safe") {
    pen.faded(HALO.opacity, () => pen.square({ fill: "good" }, at, size * HALO.size, size));
  }
  pen.shape(search, at, size);
  if (badge) {
    pen.shape(badge, shifted(at, BADGE, size), size * BADGE.size);
  }
}

/**
 * A figure leaves the middle of its cell to a number, or with `leavesRoom` to one not yet written.
 * @type {(pen: Pen, map: Snapshot, figures: DrawnFigure[], options?: { leavesRoom?: boolean }) => void}
 */
export function drawFigures(pen, map, figures, { leavesRoom } = {}) {
  /** @type {(figure: DrawnFigure, company: DrawnFigure[]) => void} */
  function draw(figure, company) {
    const under = map.cellAt(figure.cell);
    if (under && (leavesRoom || under.number !== null)) {
      drawInCorner(pen, map, figure);
    } else {
      drawInMiddle(pen, map, figure, company);
    }
  }

  const starts = map.hasManyStarts ? map.cells.filter(({ tile }) => tile === "person") : [];
  for (const cell of starts) {
    const start = { search: "person", cell };
    draw(start, [start]);
  }
  for (const figure of figures) {
    draw(figure, figures);
  }
}
