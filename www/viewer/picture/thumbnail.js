// Small maps: those that wait beside the large one, and a miniature that stands alone.

import { OVERVIEW } from "../../../pkg/escape_bfs_constants.js";
import { PROBLEMS, viewOf } from "../problems.js";
import { drawContents } from "./contents.js";
import { drawFigures } from "./figures.js";
import { drawFloorPlan } from "./floor-plan.js";
import { fitCamera, isBelowStrip } from "./layout.js";
import { drawOutlines } from "./marks.js";
import { drawNumbers } from "./numbers.js";
import { penFor } from "./pen.js";
import { takeSnapshot } from "./snapshot.js";

/** @import { Point, Timeline } from "../types.js" */
/** @import { Box, DrawnFigure, Framing, Layout, Outline, Palette, Pen, Scene, Size, Snapshot, Spot } from "./types.js" */

/** In font sizes. */
const NAME = { height: 1.6, gap: 0.85 };
const GAP_UNDER_STRIP = 0.3;
/** The map of a search that has not started is faded. */
const WAITING_OPACITY = 0.45;
const HIGHLIGHT = { leastInFontSizes: 1.9, sizeInCells: 1.2, radius: 0.2, borderPixels: 1.5 };
const HIGHLIGHT_NUMBER = { width: 0.95, height: 0.7 };

/** @type {(mapSize: Size, box: Box) => Framing} */
function frameIn(mapSize, box) {
  return { box, camera: fitCamera(mapSize, box, { isThumbnail: true }), isThumbnail: true };
}

/**
 * Leaves room for the name, which stands on the side away from the strip.
 * @type {(mapSize: Size, layout: Layout, place: Box) => Framing}
 */
export function frameThumbnail(mapSize, layout, place) {
  const above = layout.fontSize * (isBelowStrip(layout, place) ? GAP_UNDER_STRIP : NAME.height);
  const height = place.height - layout.fontSize * NAME.height;
  return frameIn(mapSize, { ...place, y: place.y + above, height });
}

/** @type {(layout: Layout, map: Snapshot) => Spot} */
function nameSpot(layout, { box, camera, band, height }) {
  const gap = camera.cell * band + layout.fontSize * NAME.gap;
  const y = isBelowStrip(layout, box) ? camera.y + height * camera.cell + gap : camera.y - gap;
  return [box.x + box.width / 2, y];
}

/** @type {(pen: Pen, map: Snapshot, figures: DrawnFigure[], hue?: string) => void} */
function drawSmallMap(pen, map, figures, hue) {
  drawFloorPlan(pen, map);
  drawContents(pen, map, { hue });
  drawFigures(pen, map, figures);
  drawNumbers(pen, map);
}

/**
 * Writes one cell's number so that it can be read, however small its map is.
 * @type {(pen: Pen, scene: Scene, search: number, cell: Point, number: number | string) => void}
 */
export function drawStandingOut(pen, { thumbnails, timeline, layout }, search, cell, number) {
  const { centre, camera } = thumbnails[search];
  const side = Math.max(layout.fontSize * HIGHLIGHT.leastInFontSizes, camera.cell * HIGHLIGHT.sizeInCells);
  const ink = { fill: timeline.searches[search].name, stroke: "ink", width: HIGHLIGHT.borderPixels };
  pen.square(ink, centre(cell), side, side * HIGHLIGHT.radius);
  pen.number(number, centre(cell), HIGHLIGHT_NUMBER, side, "on-solid");
}

/**
 * A question may ask for the marked cell's number on each map.
 * @type {(pen: Pen, scene: Scene, search: number, cell: Point) => void}
 */
function drawMarkedNumber(pen, scene, search, cell) {
  const { timeline, run, moment } = scene;
  const [{ number }] = timeline.details(
    { run, view: search, moment },
    { ...cell, rows: 1, cols: 1, zoomOut: 1 },
  );
  if (number !== null) {
    drawStandingOut(pen, scene, search, cell, number);
  }
}

/** @type {(pen: Pen, scene: Scene, outlines?: Outline[]) => void} */
export function drawThumbnails(pen, scene, outlines) {
  const { thumbnails, timeline, frame, note, layout, t } = scene;
  const marked = outlines?.find(({ isDashed }) => isDashed);
  for (const [search, map] of thumbnails.entries()) {
    const hue = timeline.searches[search].name;
    const pointer = search === frame.phase ? "▸ " : "";
    pen.text(pointer + t(`from.${hue}`), nameSpot(layout, map), layout.fontSize, hue, {
      maxWidth: map.box.width,
    });
    pen.faded(search > frame.phase ? WAITING_OPACITY : 1, () => drawSmallMap(pen, map, frame.figures, hue));
    drawOutlines(pen, map, note, outlines);
    if (marked) {
      drawMarkedNumber(pen, scene, search, marked.cell);
    }
  }
}

/**
 * Fills a canvas with the map alone, with no numbers.
 * @param {HTMLCanvasElement} canvas
 * @param {Timeline} timeline
 * @param {{ palette: Palette, size: Size, pixelRatio: number, moment?: number }} options by default, before the first step
 */
export function paintMiniature(canvas, timeline, { palette, size, pixelRatio, moment = OVERVIEW }) {
  const { phase, figures } = timeline.frame(0, moment);
  const { hues } = PROBLEMS[timeline.problem];
  const subject = { run: 0, view: viewOf(timeline, phase), moment };
  const map = takeSnapshot(timeline, subject, frameIn(timeline, { x: 0, y: 0, ...size }), palette);
  for (const cell of map.cells) {
    cell.number = null;
  }
  drawSmallMap(penFor(canvas, palette, size, pixelRatio), map, figures, hues[phase]);
}
