// A PNG of the current step, and a GIF of the whole run. Both take all that they show from a viewer.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { OVERVIEW } from "../../pkg/escape_bfs_constants.js";
import { download } from "../common/files.js";
import { nextTask } from "../common/tasks.js";
import { scenesOf } from "../viewer/animation.js";
import { layOutRuns } from "../viewer/picture/layout.js";
import { thumbnailCount } from "../viewer/picture/scene.js";
import { describePhase, describeRuns } from "../viewer/sentences.js";
import { endOfStep } from "../viewer/timeline.js";
import { drawCaptioned } from "./captioned.js";

/** @import { Phase, Timeline, Viewer } from "../viewer/types.js" */

/** @typedef {{ moment: number, delay: number }} Still */

const PNG_PIXEL_RATIO = 2;
/** The least cell at which a GIF's numbers are easy to read, the room under its map, and the bounds on its board. */
const GIF = { cell: 34, strip: 100, width: 800, leastHeight: 440, mostHeight: 900, colours: 127 };
const MOST_STILLS_PER_PHASE = 40;
const MOST_STEPS_CONSIDERED = 2000;
/** GIF's name for drawing a frame over the one before. */
const KEEP_PREVIOUS = 1;
/** In milliseconds. */
const DELAY = { least: 120, readable: 2000, last: 3500 };

/**
 * A picture has no Play button to invite a press of, so the overview gives the result, if that is on offer.
 * @param {Viewer} viewer
 */
function sentenceForPicture({ playhead, caption }) {
  if (playhead.moment.value !== OVERVIEW || caption.sentence.value === "") {
    return caption.sentence.value;
  }
  const result = caption.result.value;
  return result ? `${result.answer}. ${result.reason}` : "";
}

/** @param {Viewer} viewer */
export function savePng(viewer) {
  const { stage, caption, problem, playhead } = viewer;
  const scenes = scenesOf(stage.setting.value);
  const { canvas } = drawCaptioned(scenes, {
    title: caption.title.value,
    sentence: sentenceForPicture(viewer),
    overlays: scenes.map(() => stage.marks.value),
    pixelRatio: PNG_PIXEL_RATIO,
  });
  const name = `${problem.value}-step-${playhead.step.value}.png`;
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

/** @type {(viewer: Viewer, still: Still) => ImageData} */
function drawStill({ t, stage }, { moment, delay }) {
  const { timeline, look } = stage.setting.value;
  const runs = timeline.runs.length;
  const wanted = (timeline.height + 2) * GIF.cell + GIF.strip;
  const room = {
    width: GIF.width * runs,
    height: Math.min(GIF.mostHeight, Math.max(GIF.leastHeight, wanted)),
  };
  const layout = layOutRuns(timeline, runs, room, { scale: 1, thumbnails: thumbnailCount(timeline, moment) });
  const scenes = scenesOf({
    timeline,
    moment,
    look: { ...look, layout, camera: layout.camera, stride: "cell", tried: null },
  });
  const frames = scenes.map(({ frame }) => frame);
  const context = drawCaptioned(scenes, {
    title: describePhase(t, timeline, frames[0]),
    sentence: describeRuns(t, timeline, frames, { stride: "cell", isHurried: delay < DELAY.readable }),
    pixelRatio: 1,
  });
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

/** @type {(gif: ReturnType<typeof GIFEncoder>, image: ImageData, previous: ImageData | undefined, delay: number) => void} */
function addFrame(gif, { data, width, height }, previous, delay) {
  const palette = quantize(data, GIF.colours);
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
    const image = drawStill(viewer, still);
    addFrame(gif, image, previous, still.delay);
    previous = image;
    onProgress((index + 1) / stills.length);
  }
  gif.finish();
  download(gif.bytes(), `${timeline.problem}.gif`, "image/gif");
}
