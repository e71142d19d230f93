// A PNG of the current step, and a GIF of the whole run. Both take all that they show from a viewer.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { download } from "../common/files.js";
import { nextTask } from "../common/tasks.js";
import { endOfStep, pictureOfStep, stillAt } from "../viewer/index.js";

/** @import { Phase, Timeline, Viewer } from "../viewer/index.js" */

/** @typedef {{ moment: number, delay: number }} Still */

const GIF_COLOURS = 127;
const MOST_STILLS_PER_PHASE = 40;
const MOST_STEPS_CONSIDERED = 2000;
/** GIF's name for drawing a frame over the one before. */
const KEEP_PREVIOUS = 1;
/** In milliseconds. */
const DELAY = { least: 120, readable: 2000, last: 3500 };

/** @param {Viewer} viewer */
export function savePng(viewer) {
  const canvas = pictureOfStep(viewer);
  const name = `${viewer.problem.value}-step-${viewer.playhead.step.value}.png`;
  canvas.toBlob((blob) => blob && download(blob, name, "image/png"));
}

/**
 * Evenly spaced steps of a phase, and also its last and any that Play lingers on.
 * @type {(timeline: Timeline, phase: Phase) => Still[]}
 */
function stillsOf(timeline, { first, steps }) {
  const last = first + steps - 1;
  const spacing = Math.ceil(steps / MOST_STILLS_PER_PHASE);
  const considered = [];
  for (let offset = 0; offset < steps - 1; offset += Math.ceil(steps / MOST_STEPS_CONSIDERED)) {
    considered.push(first + offset);
  }
  const stills = [];
  let due = first;
  for (const step of [...considered, last]) {
    const delay = timeline.duration(step, 1) * 1000;
    if (step >= due || step === last || delay >= DELAY.readable) {
      stills.push({ moment: endOfStep(step), delay: Math.max(DELAY.least, delay) });
      due = step + spacing;
    }
  }
  return stills;
}

/** @type {(gif: ReturnType<typeof GIFEncoder>, image: ImageData, previous: ImageData | undefined, delay: number) => void} */
function addFrame(gif, { data, width, height }, previous, delay) {
  const palette = quantize(data, GIF_COLOURS);
  const indices = applyPalette(data, palette);
  // What has not changed is left clear, which makes the file many times smaller.
  const clear = palette.push([0, 0, 0]) - 1;
  const pixels = new Uint32Array(data.buffer);
  const before = previous ? new Uint32Array(previous.data.buffer) : [];
  for (let at = 0; at < before.length; at++) {
    if (pixels[at] === before[at]) {
      indices[at] = clear;
    }
  }
  const overPrevious = {
    transparent: previous !== undefined,
    transparentIndex: clear,
    dispose: KEEP_PREVIOUS,
  };
  gif.writeFrame(indices, width, height, { palette, delay, ...overPrevious });
}

/**
 * @param {Viewer} viewer
 * @param {{ isCancelled: () => boolean, onProgress: (share: number) => void }} watcher
 */
export async function saveGif(viewer, { isCancelled, onProgress }) {
  const timeline = viewer.timeline.value;
  const stills = timeline.shownPhases.flatMap((phase) => stillsOf(timeline, phase));
  stills[stills.length - 1].delay = DELAY.last;
  viewer.playhead.pause();
  const gif = GIFEncoder();
  let previous;
  for (const [index, still] of stills.entries()) {
    await nextTask();
    // A paste can replace the map even now.
    if (isCancelled() || viewer.timeline.value !== timeline) {
      return;
    }
    const image = stillAt(viewer, still.moment, { isHurried: still.delay < DELAY.readable });
    addFrame(gif, image, previous, still.delay);
    previous = image;
    onProgress((index + 1) / stills.length);
  }
  gif.finish();
  download(gif.bytes(), `${timeline.problem}.gif`, "image/gif");
}
