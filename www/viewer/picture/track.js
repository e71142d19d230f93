// The track that the deque's chips stand on, and the words round it. Lengths are in font sizes
// unless they say otherwise.

import { cellName } from "../cells.js";
import { PROBLEMS } from "../problems.js";
import { END_ROOM, placeTrack } from "./chips.js";
import { boxAround, shifted } from "./geometry.js";
import { WEIGHT } from "./pen.js";

/** @import { Point } from "../types.js" */
/** @import { ChipRow, Layout, Pen, Scene, Spot } from "./types.js" */

/** In chips. */
const TRACK = { height: 1.26, radius: 0.24 };
const NAME_RISE = 0.62;
const WORD_WIDTH = END_ROOM - 0.6;
const CELL_NAME = { drop: 0.85, scale: 0.92, leastPixels: 8.5, shareOfPitch: 0.92 };
const COUNT = { height: 1.2, shareOfFold: 0.9 };

/**
 * The mistakes that swap the container, and the one that each uses.
 * @type {Record<string, string>}
 */
const CONTAINERS = { stack: "stack", "plain-queue": "queue" };

/** @param {Scene} scene */
function containerOf({ timeline, run }) {
  const usual = PROBLEMS[timeline.problem].container;
  if (run === 0 || !timeline.mistake) {
    return usual;
  }
  return CONTAINERS[timeline.mistake] ?? usual;
}

/** @type {(pen: Pen, scene: Scene) => void} */
export function drawTrack(pen, scene) {
  const { layout, frame, hue, t } = scene;
  const { chipSide, fontSize } = layout;
  const { left, width, y } = placeTrack(layout);
  /** @type {Spot} */
  const middle = [left + width / 2, y];
  pen.box({ fill: "ring" }, boxAround(middle, width, chipSide * TRACK.height), chipSide * TRACK.radius);
  if (frame.waiting === 0) {
    pen.remark(t("deque.empty"), middle, fontSize);
  }

  const reach = (width + fontSize * END_ROOM) / 2;
  const rise = fontSize * NAME_RISE;
  const style = { maxWidth: fontSize * WORD_WIDTH };
  const name = t(`deque.name.${containerOf(scene)}`);
  pen.text(name, shifted(middle, { x: -reach, y: -rise }), fontSize, "ink", style);
  pen.text(t("deque.front"), shifted(middle, { x: -reach, y: rise }), fontSize, hue, style);
  pen.text(t("deque.back"), shifted(middle, { x: reach, y: rise }), fontSize, hue, style);
}

/**
 * Writes under each chip the cell that it holds, if all of their names have room.
 * @type {(pen: Pen, layout: Layout, places: { chip: { cell: Point }, at: Spot }[], pitch: number) => void}
 */
export function drawCellNames(pen, { chipSide, fontSize }, places, pitch) {
  const names = places.map(({ chip }) => cellName(chip.cell));
  const longest = names.reduce((one, other) => (other.length > one.length ? other : one), "");
  const fitting = pen.fontSizeToFit(longest, pitch * CELL_NAME.shareOfPitch, WEIGHT.plain);
  const size = Math.min(fontSize * CELL_NAME.scale, fitting);
  if (size < CELL_NAME.leastPixels) {
    return;
  }
  const drop = (chipSide * TRACK.height) / 2 + fontSize * CELL_NAME.drop;
  for (const [index, { at }] of places.entries()) {
    pen.remark(names[index], shifted(at, { y: drop }), size);
  }
}

/**
 * The count of the chips that are left out. It has a ground of its own, for chips to slide under.
 * @type {(pen: Pen, layout: Layout, row: ChipRow) => void}
 */
export function drawFold(pen, { chipSide, fontSize }, { fold }) {
  if (!fold) {
    return;
  }
  const width = fold.width * COUNT.shareOfFold;
  pen.box({ fill: "ring" }, boxAround(fold.at, width, chipSide * TRACK.height));
  pen.text(`+${fold.hidden}`, fold.at, fontSize * COUNT.height, "ink", { maxWidth: width });
}
