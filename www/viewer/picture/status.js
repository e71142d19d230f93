// The line under the map when there is no deque and no arithmetic: a hint before the first step,
// and in the replay its clock or its count of doors.

import { describeAnswer } from "../sentences.js";
import { boxAround, fromMiddle, shifted } from "./geometry.js";
import { WEIGHT } from "./pen.js";

/** @import { Pen, Scene, Spot } from "./types.js" */

/** In chips. */
const LINE = { drop: 0.6, fontSize: 0.62 };
const HINT_FONT_SCALE = 1.2;
const WORDS_SHARE_OF_STRIP = 0.96;
/** A pip is one door or one second. More than `most` would be too thin to count. */
const PIPS = { most: 30, pitchInChips: 0.72, dropInChips: 0.75, shareOfStrip: 0.9 };
const PIP = { doorShare: 0.92, barShare: 0.88, barPixels: 8 };

/** @type {(scene: Scene) => { words: string, colour: string, count: number }} */
function statusOf({ timeline, run, note, t }) {
  if (note.kind === "race") {
    return { words: t("status.race", note), colour: "ink", count: note.second };
  }
  if (note.kind === "walk") {
    return { words: t("status.walk", note), colour: "ink", count: note.doors };
  }
  if (note.kind === "traceBack") {
    return { words: t("deque.group", note), colour: "person", count: note.distance };
  }
  const { answer, outcome } = timeline.runs[run];
  const count = Number(answer);
  const isGood = !Number.isNaN(count) && answer === timeline.runs[0].answer;
  const addsStepOut = outcome.kind === "escaped" && count === outcome.arrival + 1;
  const working = addsStepOut ? `${outcome.arrival} + 1 = ` : "";
  return {
    words: working + describeAnswer(t, timeline.topic, answer),
    colour: isGood ? "good" : "bad",
    count,
  };
}

/**
 * One pip for each door or second of the answer, of which `count` have gone by.
 * @type {(pen: Pen, scene: Scene, under: Spot, count: number) => void}
 */
function drawPips(pen, { timeline, run, layout }, under, count) {
  const total = Number(timeline.runs[run].answer);
  if (Number.isNaN(total) || total > PIPS.most) {
    return;
  }
  const { chipSide, strip } = layout;
  const pitch = Math.min(chipSide * PIPS.pitchInChips, (strip.width * PIPS.shareOfStrip) / total);
  for (let index = 0; index < total; index++) {
    const at = shifted(under, { x: fromMiddle(index, total) * pitch, y: chipSide * PIPS.dropInChips });
    const isPast = index < count;
    if (timeline.traits.hasDoors) {
      pen.shape(isPast ? "openDoor" : "door", at, pitch * PIP.doorShare);
    } else {
      const bar = boxAround(at, pitch * PIP.barShare, PIP.barPixels);
      pen.box({ fill: isPast ? "person" : "line" }, bar, PIP.barPixels / 2);
    }
  }
}

/** @type {(pen: Pen, scene: Scene, hint?: string) => void} */
export function drawStatus(pen, scene, hint) {
  const { timeline, run, note, layout, t } = scene;
  const { strip, chipSide, fontSize } = layout;
  /** @type {Spot} */
  const middle = [strip.x + strip.width / 2, strip.y + chipSide * LINE.drop];
  const maxWidth = strip.width * WORDS_SHARE_OF_STRIP;
  if (note.kind === "nothingToScore" || scene.isBare) {
    return;
  }
  if (note.kind === "overview" && timeline.runs.length === 1) {
    if (hint) {
      pen.text(hint, middle, fontSize * HINT_FONT_SCALE, "muted", { weight: WEIGHT.plain, maxWidth });
    }
    return;
  }
  const { words, colour, count } = statusOf(scene);
  const wasStopped = timeline.runs[run].outcome.kind === "outOfMemory";
  pen.text(wasStopped ? t("mistakes.stopped") : words, middle, chipSide * LINE.fontSize, colour, {
    maxWidth,
  });
  if (note.kind !== "overview" && !timeline.traits.tracesBack) {
    drawPips(pen, scene, middle, count);
  }
}
