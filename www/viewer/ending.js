// The ending on its own, in a few seconds: the race, the prisoners' walk, or a maze's wave and path.
// It plays over the overview and never moves the playhead, so nothing that follows the step is disturbed.

import { computed, effect, signal } from "@preact/signals";
import { OVERVIEW } from "../../pkg/escape_bfs_constants.js";
import { prefersStill } from "../common/device.js";
import { endOfStep } from "./timeline.js";

/** @import { Playhead } from "./playhead.js" */
/** @import { Solution } from "./solution.js" */
/** @import { Timeline } from "./types.js" */

/** @typedef {ReturnType<typeof createEnding>} Ending */

/** The most that it all takes, the most for one picture, and the pause on the last. */
const SECONDS = { whole: 4.4, picture: 0.7, pause: 0.9 };
/** A path is traced back this many times as fast as the wave spread. */
const TRACING_SPEED = 3;

/**
 * The moments of the ending, in order.
 * @param {Timeline} timeline
 */
export function momentsOfEnding(timeline) {
  const { phases, searches, traits, last } = timeline;
  const moments = [];
  if (traits.tracesBack) {
    const searchEnd = timeline.endOfPhase(searches.length - 1);
    const searchStart = endOfStep(searches[searches.length - 1].first);
    for (let moment = searchStart; moment <= searchEnd; moment = timeline.advance(moment, "wave", 1)) {
      moments.push(moment);
    }
  }
  const replay = phases[phases.length - 1];
  for (let step = 0; step < replay.steps - 1; step += traits.tracesBack ? TRACING_SPEED : 1) {
    moments.push(endOfStep(replay.first + step));
  }
  return [...moments, last];
}

/**
 * @param {Solution} solution
 * @param {Playhead} playhead
 */
export function createEnding({ timeline }, playhead) {
  /** What was last asked for, and the map and the playhead's place at the time. */
  const asked = signal(
    /** @type {{ moments: number[], seconds: number, map: string, place: object } | null} */ (null),
  );
  const showing = computed(() => {
    const isCurrent = asked.value?.place === playhead.place.value && asked.value.map === timeline.value.text;
    return isCurrent ? asked.value : null;
  });
  const index = signal(0);

  function stop() {
    asked.value = null;
  }

  function tickWhileShowing() {
    if (!showing.value) {
      return;
    }
    const { moments, seconds } = showing.value;
    /** @type {number | undefined} A tab in the background gets no frames, and so waits to be seen. */
    let startedAt;
    let request = requestAnimationFrame(function tick(now) {
      startedAt ??= now;
      const elapsed = (now - startedAt) / 1000;
      request = requestAnimationFrame(tick);
      index.value = Math.min(moments.length - 1, Math.floor(elapsed / seconds));
      if (elapsed > moments.length * seconds + SECONDS.pause) {
        stop();
      }
    });
    return () => cancelAnimationFrame(request);
  }

  return {
    /** The moment that the board shows in place of the playhead's, if any. */
    moment: computed(() => showing.value?.moments[index.value]),
    /** How long each of those lasts. */
    seconds: computed(() => showing.value?.seconds),
    stop,

    play() {
      if (prefersStill.value || playhead.moment.value !== OVERVIEW) {
        return;
      }
      const moments = momentsOfEnding(timeline.value);
      const seconds = Math.min(SECONDS.picture, SECONDS.whole / moments.length);
      index.value = 0;
      asked.value = { moments, seconds, map: timeline.value.text, place: playhead.place.value };
    },

    /** Returns the ways to stop. */
    start: () => [effect(tickWhileShowing), stop],
  };
}
