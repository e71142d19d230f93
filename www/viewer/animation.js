// Keeps the canvases in step with the stage. It asks for a frame only when something has changed or
// is still moving, so a paused viewer draws nothing.

import { effect } from "@preact/signals";
import { OVERVIEW, TICKS_PER_STEP } from "../../pkg/escape_bfs_constants.js";
import { pixelRatio, prefersStill } from "../common/device.js";
import { createPainter } from "./picture/painter.js";
import { makeScene } from "./picture/scene.js";
import { endOfStep, stepOf } from "./timeline.js";

/** @import { Look, Motion, Overlay, Scene } from "./picture/types.js" */
/** @import { Timeline, Viewer } from "./types.js" */

/** @typedef {{ timeline: Timeline, moment: number, look: Look }} Setting */
/**
 * @typedef {object} Animation
 * @property {Scene[]} before
 * @property {number} startedAt
 * @property {number} seconds
 * @property {boolean} showsStart `before` is a search's start that was passed over, and its own motion comes first
 */

/** A step taken by hand, a start that it passed over, a cell that is pointed at, and the bounds during play. */
const SECONDS = { byHand: 1.1, start: 0.9, tried: 0.45, longest: 1.8, shortest: 0.09 };
/** During play, a motion ends just before the next begins. */
const SHARE_OF_STEP = 0.96;
const PRINT_RATIO = 2;

/** @param {Setting} setting */
export function scenesOf({ timeline, moment, look }) {
  return timeline.runs.map((_, run) => makeScene(timeline, run, moment, look));
}

/**
 * The moment from which the motion of a scene's step starts.
 * @param {Scene} scene
 */
function momentBefore({ moment, frame, byNeighbour }) {
  const isFirstOfPhase = frame.tick < TICKS_PER_STEP;
  if (isFirstOfPhase) {
    return moment;
  }
  return byNeighbour ? moment - 1 : endOfStep(stepOf(moment) - 1);
}

/**
 * How the scene on the canvas moves into a new one, or null if it is simply replaced.
 * @type {(viewer: Viewer, old: Scene, fresh: Scene) => { seconds: number, from: number } | null}
 */
function planMotion({ playhead, player, ending }, old, fresh) {
  const isSameRun =
    old.timeline.text === fresh.timeline.text && old.timeline.mistake === fresh.timeline.mistake;
  if (prefersStill.value || !isSameRun) {
    return null;
  }
  if (old.moment === fresh.moment) {
    return fresh.isTried ? { seconds: SECONDS.tried, from: fresh.moment } : null;
  }
  const isNextStep = fresh.moment > old.moment && stepOf(fresh.moment) - stepOf(old.moment) <= 1;
  const inPlay = Math.min(SECONDS.longest, player.stepSeconds.value * SHARE_OF_STEP);
  const seconds = ending.seconds.value ?? (playhead.isPlaying.value ? inPlay : SECONDS.byHand);
  return isNextStep && seconds >= SECONDS.shortest ? { seconds, from: momentBefore(fresh) } : null;
}

/**
 * Whether a step by hand went from the overview to the first pop, past the pushing of the sources.
 * @type {(old: Scene, fresh: Scene) => boolean}
 */
function passesStart(old, fresh) {
  return old.moment === OVERVIEW && fresh.note.kind === "pop";
}

/** @type {(before: Scene | undefined, scene: Scene, progress: number) => Motion | undefined} */
function motionOf(before, scene, progress) {
  if (!before || progress === 1) {
    return undefined;
  }
  // A run that waits for the other has no step to show.
  const isWaiting = before.moment !== scene.moment && before.frame.tick === scene.frame.tick;
  return isWaiting ? undefined : { before, progress };
}

/**
 * The scenes that are on their way at the time `now`, those that they come from, and how far they are.
 * @type {(animation: Animation | null, scenes: Scene[], now: number) => { scenes: Scene[], before?: Scene[], progress: number }}
 */
function partOnShow(animation, scenes, now) {
  if (!animation) {
    return { scenes, progress: 1 };
  }
  const { before, startedAt, seconds, showsStart } = animation;
  const elapsed = (now - startedAt) / 1000;
  const lead = showsStart ? SECONDS.start : 0;
  if (elapsed < lead) {
    return { scenes: before, before, progress: elapsed / lead };
  }
  return { scenes, before, progress: Math.min(1, (elapsed - lead) / seconds) };
}

/**
 * @param {Viewer} viewer
 * @param {HTMLCanvasElement[]} canvases one for each run
 * @returns {() => void} the way to stop
 */
export function animate(viewer, canvases) {
  const painters = canvases.map(createPainter);
  /** @type {{ setting?: Setting, scenes: Scene[] }} */
  let shown = { scenes: [] };
  /** @type {Animation | null} */
  let animation = null;

  /** @type {(setting: Setting, now: number) => void} */
  function show(setting, now) {
    const scenes = scenesOf(setting);
    const plan = shown.scenes[0] ? planMotion(viewer, shown.scenes[0], scenes[0]) : null;
    animation = plan && {
      before: scenesOf({ ...setting, moment: plan.from }),
      startedAt: now,
      seconds: plan.seconds,
      showsStart: passesStart(shown.scenes[0], scenes[0]),
    };
    shown = { setting, scenes };
  }

  /**
   * Says whether anything is still moving.
   * @type {(overlays: Overlay[], ratio: number, now: number) => boolean}
   */
  function paint(overlays, ratio, now) {
    const { scenes, before, progress } = partOnShow(animation, shown.scenes, now);
    for (const [run, scene] of scenes.entries()) {
      const motion = motionOf(before?.[run], scene, progress);
      painters[run]?.paint(scene, { pixelRatio: ratio, motion, overlay: overlays[run] });
    }
    return progress < 1;
  }

  /** @type {{ setting: Setting, overlays: Overlay[], ratio: number } | null} */
  let wanted = null;
  let request = 0;

  /** @param {number} now */
  function draw(now) {
    request = 0;
    if (!wanted) {
      return;
    }
    if (wanted.setting !== shown.setting) {
      show(wanted.setting, now);
    }
    if (paint(wanted.overlays, wanted.ratio, now)) {
      request = requestAnimationFrame(draw);
    }
  }

  function whatToDraw() {
    return {
      setting: viewer.stage.setting.value,
      overlays: viewer.stage.overlays.value,
      ratio: pixelRatio.value,
    };
  }

  function release() {
    shown = { scenes: [] };
    for (const painter of painters) {
      painter.release();
    }
  }

  function releaseIfOffScreen() {
    if (!viewer.isOnScreen.value) {
      release();
    }
  }

  /** Printing waits for no frame, and takes what is off screen too. */
  function drawForPrint() {
    const { setting, overlays, ratio } = whatToDraw();
    // What is cleared from a canvas prints as white, so this starts from a new one.
    release();
    shown = { setting, scenes: scenesOf(setting) };
    animation = null;
    paint(overlays, Math.max(ratio, PRINT_RATIO), 0);
  }

  const stopDrawing = effect(() => {
    if (!viewer.isOnScreen.value) {
      release();
      return;
    }
    wanted = whatToDraw();
    if (request === 0) {
      request = requestAnimationFrame(draw);
    }
    return () => {
      wanted = null;
    };
  });
  const listening = new AbortController();
  addEventListener("beforeprint", drawForPrint, { signal: listening.signal });
  addEventListener("afterprint", releaseIfOffScreen, { signal: listening.signal });
  return () => {
    stopDrawing();
    listening.abort();
  };
}
