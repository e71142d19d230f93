// What Next, Back and an answer do.

import { batch, computed } from "@preact/signals";
import { isWithinPop } from "../../viewer/index.js";

/** @typedef {ReturnType<typeof createSteps>} Steps */

/**
 * @param {import("./lesson.js").Setup} setup
 * @param {import("./state.js").State} state
 * @param {import("./board.js").Board} board
 */
export function createSteps({ results, comeForward }, state, { viewer, exercise }) {
  const { lesson, index, slide, key, progress, picked, hasOpened, hasResults, hidesAnswers } = state;
  const { isShown, isConcealed, redrawn, isDrawing, isClosing } = state;
  const { playhead, player } = viewer;

  /** @param {number} to */
  function openSlide(to) {
    batch(() => {
      index.value = to;
      hasOpened.value = true;
      isShown.value = false;
      redrawn.value = null;
      isDrawing.value = false;
      isClosing.value = false;
      exercise.forgetHalfMove();
      const { id, stops } = slide.value;
      playhead.stride.value = stops.some(isWithinPop) ? "neighbour" : "cell";
      playhead.seek(stops[0]);
      results.moveTo(key.value, id);
      comeForward();
    });
  }

  /**
   * Makes a change that may let the answer out, and plays on to it.
   * @param {() => void} change
   */
  function playAnswerAfter(change) {
    batch(() => {
      // From the moment on show, which the question may have been holding back.
      playhead.seek(playhead.moment.value);
      change();
      if (!isConcealed.value) {
        player.playTo(slide.value.stops[slide.value.stops.length - 1]);
      }
    });
  }

  function reveal() {
    playAnswerAfter(() => {
      results.reveal(key.value, slide.value.id);
      isShown.value = true;
    });
  }

  /** The stops that Next and Back go to. A redrawn map and an exercise have none. */
  const stops = computed(() => (redrawn.value === null && !slide.value.exercise ? slide.value.stops : []));

  /**
   * Opens a slide as Next left it. A question that is still open keeps its last stop back.
   * @param {number} to
   */
  function openSlideAtEnd(to) {
    batch(() => {
      openSlide(to);
      const { id, question } = slide.value;
      isShown.value = question !== null && progress.value.revealed.includes(id);
      const last = stops.value.at(-1);
      if (last !== undefined) {
        playhead.seek(Math.min(last, playhead.last.value));
      }
    });
  }

  function showResults() {
    batch(() => {
      openSlide(lesson.value.slides.length - 1);
      isClosing.value = true;
    });
  }

  return {
    openSlide,
    showResults,
    passStage: () => results.pass(key.value, slide.value.id),

    /** @param {number} choice */
    pick(choice) {
      if (picked.value !== undefined || !isConcealed.value) {
        return;
      }
      if (progress.value.revealed.includes(slide.value.id)) {
        reveal();
      } else {
        playAnswerAfter(() => results.pick(key.value, slide.value.id, choice));
      }
    },

    /** The next stop of the slide, then its answer, then the next slide, and at last the results. */
    goOn() {
      if (isClosing.value || player.finishPassage()) {
        return;
      }
      const stop = stops.value.find((at) => at > playhead.moment.value && at <= playhead.last.value);
      if (stop !== undefined) {
        player.playTo(stop);
      } else if (isConcealed.value && !hidesAnswers.value) {
        reveal();
      } else if (index.value + 1 < lesson.value.slides.length) {
        openSlide(index.value + 1);
      } else if (hasResults.value) {
        showResults();
      }
    },

    goBack() {
      if (isClosing.value) {
        openSlideAtEnd(index.value);
        return;
      }
      const stop = stops.value.findLast((at) => at < playhead.moment.value);
      const wasShown = isShown.value;
      isShown.value = false;
      if (stop !== undefined) {
        playhead.seek(stop);
      } else if (!wasShown && index.value > 0) {
        openSlideAtEnd(index.value - 1);
      }
    },

    clearResults() {
      results.clear(key.value);
      openSlide(0);
    },
  };
}
