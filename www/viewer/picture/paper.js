// One grid of a worksheet, in colours for paper.

import { BARE_VIEW, OVERVIEW } from "../../../pkg/escape_bfs_constants.js";
import { LIGHT } from "../../common/theme.js";
import { PROBLEMS, viewOf } from "../problems.js";
import { drawAxes } from "./axes.js";
import { drawContents } from "./contents.js";
import { drawExits } from "./exits.js";
import { drawFigures } from "./figures.js";
import { drawFloorPlan } from "./floor-plan.js";
import { fitCamera } from "./layout.js";
import { drawNumbers } from "./numbers.js";
import { makePalette } from "./palette.js";
import { penFor } from "./pen.js";
import { takeSnapshot } from "./snapshot.js";

/** @import { Timeline } from "../types.js" */

/** The screen's faint grid would not survive a printer. */
const PAPER = { ...LIGHT, grid: "#8a8a8a" };
const CELL_SIDE = 44;
const AXIS_FONT_SIZE = 12;
const PRINT_SCALE = 2;

/**
 * Paints the map as it stands at the end of a phase, or with nothing filled in.
 * @type {(canvas: HTMLCanvasElement, timeline: Timeline, phase: number, isBlank: boolean) => void}
 */
export function paintGrid(canvas, timeline, phase, isBlank) {
  const palette = makePalette(PAPER);
  // A cell's width on each side holds the band and the axes.
  const box = {
    x: 0,
    y: 0,
    width: (timeline.width + 2) * CELL_SIDE,
    height: (timeline.height + 2) * CELL_SIDE,
  };
  const view = isBlank ? BARE_VIEW : viewOf(timeline, phase);
  const subject = { run: 0, view, moment: timeline.endOfPhase(phase) };
  const map = takeSnapshot(timeline, subject, { box, camera: fitCamera(timeline, box) }, palette);

  const pen = penFor(canvas, palette, box, PRINT_SCALE);
  drawFloorPlan(pen, map);
  drawContents(pen, map, { isBlank, hue: PROBLEMS[timeline.problem].hues[phase] });
  drawNumbers(pen, map);
  drawExits(pen, map, timeline.traits);
  drawFigures(pen, map, timeline.frame(0, OVERVIEW).figures, { leavesRoom: true });
  drawAxes(pen, map, AXIS_FONT_SIZE);
}
