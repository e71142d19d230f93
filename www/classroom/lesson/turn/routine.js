// The page's own moves between two of the student's, played quickly on the board.

import { effect, signal } from "@preact/signals";
import { prefersStill } from "../../../common/device.js";
import { endOfStep, stepOf } from "../../../viewer/index.js";

/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Turn } from "./exercise.js" */

/** The wait in which the student sees their own move land, and the longest for one step and for all. */
const MILLISECONDS = { wait: 700, step: 160, whole: 2500 };

/**
 * @param {ReadonlySignal<Turn | null>} turn
 * @param {(moment: number) => void} arrive is called at the routine's end
 */
export function createRoutine(turn, arrive) {
  /** The moment on show while the routine plays. */
  const moment = signal(/** @type {number | null} */ (null));

  function playWhileDue() {
    const due = turn.value;
    if (due?.task.kind !== "routine") {
      return;
    }
    const { to } = due.task;
    const first = stepOf(due.shown) + 1;
    const steps = stepOf(to) - first;
    const stepMilliseconds = Math.min(MILLISECONDS.step, MILLISECONDS.whole / steps);
    const startsAt = performance.now() + MILLISECONDS.wait;

    let request = requestAnimationFrame(function tick() {
      request = requestAnimationFrame(tick);
      const played = Math.floor((performance.now() - startsAt) / stepMilliseconds);
      if (played < 0) {
        return;
      }
      if (played >= steps || prefersStill.value) {
        arrive(to);
      } else {
        moment.value = endOfStep(first + played);
      }
    });
    return () => {
      cancelAnimationFrame(request);
      moment.value = null;
    };
  }

  return {
    moment,
    /** Returns the way to stop. */
    start: () => effect(playWhileDue),
  };
}
