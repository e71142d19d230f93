// One map's cells at one moment: fetched from the engine once, and only the part in view.

import { PROBLEMS } from "../problems.js";
import { clamp } from "./geometry.js";
import { BAND, THUMBNAIL_BAND } from "./layout.js";

/** @import { Subject } from "../timeline.js" */
/** @import { Point, Samples, Timeline } from "../types.js" */
/** @import { DrawnCell, Framing, Palette, Snapshot, Spot } from "./types.js" */

/** Cells smaller than this are bare pixels. A thumbnail is worth drawing in full a little longer. */
const NEAR_FROM = { map: 13, thumbnail: 9 };
/** The pixels that one sample should cover. */
const SAMPLE_SIDE = { usual: 1, sketch: 4 };
/** A sample may be this many cells too small before it takes in another. */
const ZOOM_OUT_SLACK = 0.25;
const MOST_ZOOM_OUT = 255;

/** @type {(timeline: Timeline, framing: Framing) => Samples} */
function samplesInView({ problem, width, height }, { box, camera, isSketch }) {
  const ring = PROBLEMS[problem].showsRing ? 1 : 0;
  const sampleSide = isSketch ? SAMPLE_SIDE.sketch : SAMPLE_SIDE.usual;
  const zoomOut = clamp(Math.ceil(sampleSide / camera.cell - ZOOM_OUT_SLACK), 1, MOST_ZOOM_OUT);
  /** @type {(offset: number, pixels: number, cells: number) => { first: number, count: number }} */
  const visible = (offset, pixels, cells) => {
    const first = Math.max(-ring, Math.floor(-offset / camera.cell));
    const end = Math.min(cells + ring, Math.ceil((pixels - offset) / camera.cell));
    return { first, count: Math.max(1, Math.ceil((end - first) / zoomOut)) };
  };
  const down = visible(camera.y - box.y, box.height, height);
  const across = visible(camera.x - box.x, box.width, width);
  return { row: down.first, col: across.first, rows: down.count, cols: across.count, zoomOut };
}

/** @type {(timeline: Timeline, subject: Subject, framing: Framing, palette: Palette) => Snapshot} */
export function takeSnapshot(timeline, subject, framing, palette) {
  const { width, height } = timeline;
  const { showsRing } = PROBLEMS[timeline.problem];
  const { camera, isThumbnail } = framing;
  const band = isThumbnail ? THUMBNAIL_BAND : BAND;
  const isNear = camera.cell >= (isThumbnail ? NEAR_FROM.thumbnail : NEAR_FROM.map);
  const samples = samplesInView(timeline, framing);
  const image = isNear ? null : timeline.bitmap(subject, samples, palette.far);
  const details = isNear ? timeline.details(subject, samples) : [];

  /**
   * The ring's cells lie in the band, which is narrower than a cell.
   * @type {(cell: Point) => Spot}
   */
  function centre({ row, col }) {
    const across = clamp(col + 0.5, -band / 2, width + band / 2);
    const down = clamp(row + 0.5, -band / 2, height + band / 2);
    return [camera.x + across * camera.cell, camera.y + down * camera.cell];
  }

  /** @type {DrawnCell[]} */
  const cells = details.map(({ tile, mark, verdict, number, aside, shade }, index) => {
    const row = samples.row + Math.floor(index / samples.cols);
    const col = samples.col + (index % samples.cols);
    const fill = palette.near[shade];
    // The fields are spelled out, since spreading them is slow for thousands of cells.
    return { row, col, tile, mark, verdict, number, aside, shade, fill, at: centre({ row, col }) };
  });

  /** @type {(cell: Point) => DrawnCell | undefined} */
  function cellAt({ row, col }) {
    const across = col - samples.col;
    if (across < 0 || across >= samples.cols) {
      return undefined;
    }
    return cells[(row - samples.row) * samples.cols + across];
  }

  const { hasManyStarts = false, hasFire } = timeline.traits;
  const shape = hasFire ? "fireBadge" : "goalBadge";
  const landmarks = isNear ? [] : timeline.landmarks.map((cell) => ({ shape, at: centre(cell) }));
  const fields = { width, height, showsRing, hasManyStarts, band, samples, isNear, image, cells, landmarks };
  return { ...framing, ...fields, centre, cellAt };
}
