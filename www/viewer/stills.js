// Pictures that stand on their own. They take all that they show from a viewer, so they cannot show what it hides.

import { OVERVIEW } from "../../pkg/escape_bfs_constants.js";
import { scenesOf } from "./animation.js";
import { drawCaptioned } from "./picture/captioned.js";
import { layOutRuns } from "./picture/layout.js";
import { thumbnailCount } from "./picture/scene.js";
import { describePhase, describeRuns } from "./sentences.js";

/** @import { Viewer } from "./types.js" */

const STEP_PIXEL_RATIO = 2;
/** The least cell at which a still's numbers are easy to read, the room under its map, and the bounds on its board. */
const STILL = { cell: 34, strip: 100, width: 800, leastHeight: 440, mostHeight: 900 };

/**
 * A picture has no Play button to invite a press of, so the overview gives the result, if that is on offer.
 * @param {Viewer} viewer
 */
function sentenceForPicture({ playhead, caption }) {
  if (playhead.moment.value !== OVERVIEW || caption.sentence.value === "") {
    return caption.sentenceFor({ isOnBoard: false });
  }
  const result = caption.result.value;
  return result ? `${result.answer}. ${result.reason}` : "";
}

/**
 * The step on show, as it is zoomed on the screen.
 * @param {Viewer} viewer
 */
export function pictureOfStep(viewer) {
  const { stage, caption } = viewer;
  const scenes = scenesOf(stage.setting.value);
  const { canvas } = drawCaptioned(scenes, {
    title: caption.title.value,
    sentence: sentenceForPicture(viewer),
    overlays: scenes.map(() => stage.marks.value),
    pixelRatio: STEP_PIXEL_RATIO,
  });
  return canvas;
}

/**
 * Any moment, at a size that is the same for all the moments of a map.
 * @type {(viewer: Viewer, moment: number, wording: { isHurried: boolean }) => ImageData}
 */
export function stillAt({ t, stage }, moment, { isHurried }) {
  const { timeline, look } = stage.setting.value;
  const runs = timeline.runs.length;
  const wanted = (timeline.height + 2) * STILL.cell + STILL.strip;
  const room = {
    width: STILL.width * runs,
    height: Math.min(STILL.mostHeight, Math.max(STILL.leastHeight, wanted)),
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
    sentence: describeRuns(t, timeline, frames, { stride: "cell", isHurried }),
    pixelRatio: 1,
  });
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}
