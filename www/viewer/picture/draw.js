// Draws a scene. Motion is drawn over a moment and never changes it: once `progress` is 1, the
// picture is the one that the scene has on its own.

import { stepOf } from "../timeline.js";
import { POP_LANDS } from "./chips.js";
import { drawDeque } from "./deque.js";
import { drawLargeMap } from "./large-map.js";
import { BAND, GUTTER } from "./layout.js";
import { drawComparison, drawSum } from "./scoring.js";
import { drawStatus } from "./status.js";
import { drawThumbnails } from "./thumbnail.js";

/** @import { Motion, Overlay, Pen, Scene } from "./types.js" */

const RUN_NAME_SCALE = 1.25;

/**
 * Where the two runs differ in how much they push, each has its count so far.
 * @param {Scene} scene
 */
function nameOfRun({ timeline, run, frame, note, t }) {
  const name = t(run === 0 ? "run.right" : "run.wrong");
  const [right, wrong] = timeline.runs;
  if (note.kind !== "pop" || wrong.pushes <= right.pushes) {
    return name;
  }
  return t("run.pushes", { name, pushes: stepOf(frame.tick) + frame.waiting });
}

/**
 * Says whether this is the right method or the mistake.
 * @type {(pen: Pen, scene: Scene) => void}
 */
function drawRunName(pen, scene) {
  const { layout, camera, run } = scene;
  const mapTop = Math.max(layout.box.y, camera.y - camera.cell * BAND - GUTTER);
  const name = nameOfRun(scene);
  const colour = run === 0 ? "good" : "bad";
  pen.text(name, [layout.width / 2, mapTop - layout.fontSize], layout.fontSize * RUN_NAME_SCALE, colour);
}

/** @type {(pen: Pen, scene: Scene, motion: Motion, overlay: Overlay) => void} */
function drawStrip(pen, scene, motion, { hint }) {
  const { note, display } = scene;
  switch (note.kind) {
    case "start":
    case "pop":
      if (!display.hidesDeque) {
        drawDeque(pen, scene, motion);
      }
      break;
    case "sum":
      drawSum(pen, scene, note, motion.progress);
      break;
    case "exit":
      drawComparison(pen, scene, note, motion.progress);
      break;
    default:
      drawStatus(pen, scene, hint);
  }
}

/** @type {(pen: Pen, scene: Scene, motion?: Motion, overlay?: Overlay) => void} */
export function drawScene(pen, scene, motion = { before: scene, progress: 1 }, overlay = {}) {
  const { note, layout, timeline } = scene;
  pen.clipped(layout.box, 0, () => drawLargeMap(pen, scene, motion, overlay));
  const isPopInFlight = note.kind === "pop" && motion.progress < POP_LANDS;
  drawThumbnails(pen, isPopInFlight ? motion.before : scene, overlay.outlines);
  if (timeline.runs.length > 1) {
    drawRunName(pen, scene);
  }
  drawStrip(pen, scene, motion, overlay);
}
