// Paints scenes on one canvas, frame after frame.

import { drawScene } from "./draw.js";
import { contextOf, emptyCache, Pen } from "./pen.js";

/** @import { Camera, Motion, Overlay, Scene, Size } from "./types.js" */

/**
 * Leaves the canvas blank, at the given size.
 * @type {(canvas: HTMLCanvasElement, size: Size, pixelRatio: number) => void}
 */
function prepare(canvas, { width, height }, pixelRatio) {
  const pixelsWide = Math.round(width * pixelRatio);
  const pixelsHigh = Math.round(height * pixelRatio);
  // Setting a canvas's size is slow, even to the same one.
  if (canvas.width !== pixelsWide || canvas.height !== pixelsHigh) {
    canvas.width = pixelsWide;
    canvas.height = pixelsHigh;
  } else {
    contextOf(canvas).resetTransform();
    contextOf(canvas).clearRect(0, 0, pixelsWide, pixelsHigh);
  }
  canvas.style.width = `${width}px`;
  canvas.style.height = `${height}px`;
}

/**
 * Lets a test find a cell on the canvas.
 * @type {(canvas: HTMLCanvasElement, camera: Camera) => void}
 */
function publishCamera(canvas, { x, y, cell }) {
  const camera = `${x} ${y} ${cell}`;
  if (canvas.dataset.camera !== camera) {
    canvas.dataset.camera = camera;
  }
}

/** @param {HTMLCanvasElement} canvas */
export function createPainter(canvas) {
  let cache = emptyCache();
  return {
    /** Gives back the memory of the canvas and its cache, until the next paint. */
    release() {
      canvas.width = 0;
      canvas.height = 0;
      cache = emptyCache();
    },

    /** @type {(scene: Scene, options: { pixelRatio: number, motion?: Motion, overlay?: Overlay }) => void} */
    paint(scene, { pixelRatio, motion, overlay }) {
      const { layout, camera, palette } = scene;
      prepare(canvas, layout, pixelRatio);
      publishCamera(canvas, camera);
      const context = contextOf(canvas);
      context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
      drawScene(new Pen(context, palette, cache), scene, motion, overlay);
    },
  };
}
