// What Next, Back and an answer do.

import { batch, computed } from "@preact/signals";
import { createRef } from "preact";
import { isWithinPop } from "../../viewer/index.js";
import { turnPage } from "./scrolling.js";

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

  function leaveSlide() {
    if (slide.value.stage) {
      results.leaveStage(key.value, slide.value.id);
    }
    if (index.value + 1 < lesson.value.slides.length) {
      openSlide(index.value + 1);
    } else if (hasResults.value) {
      showResults();
    }
  }

  /** Goes to the slide's next stop, or then its answer, and says whether it had either. */
  function goOnInSlide() {
    if (player.finishPassage()) {
      return true;
    }
    const stop = stops.value.find((at) => at > playhead.moment.value && at <= playhead.last.value);
    if (stop !== undefined) {
      player.playTo(stop);
      return true;
    }
    const hasAnswer = isConcealed.value && !hidesAnswers.value;
    if (hasAnswer) {
      reveal();
    }
    return hasAnswer;
  }

  /** Takes back a stop or an answer, and says whether there was either. */
  function goBackInSlide() {
    const stop = stops.value.findLast((at) => at < playhead.moment.value);
    const wasShown = isShown.value;
    isShown.value = false;
    if (stop !== undefined) {
      playhead.seek(stop);
    }
    return stop !== undefined || wasShown;
  }

  /** @param {() => boolean} [showsMore] the last chance to stay on the slide */
  function goOn(showsMore) {
    if (isClosing.value) {
      showsMore?.();
    } else if (!goOnInSlide() && !showsMore?.()) {
      leaveSlide();
    }
  }

  /** @param {() => boolean} [showsMore] */
  function goBack(showsMore) {
    if (isClosing.value) {
      openSlideAtEnd(index.value);
    } else if (!goBackInSlide() && !showsMore?.() && index.value > 0) {
      openSlideAtEnd(index.value - 1);
    }
  }

  /** The part of the slide that scrolls. */
  const words = createRef();

  return {
    openSlide,
    showResults,
    words,
    passStage: () => results.pass(key.value, slide.value.id),
    goOn: () => goOn(),
    goBack: () => goBack(),
    // A clicker cannot scroll, so its keys show all the words before they leave a slide.
    pageDown: () => goOn(() => turnPage(words.current, 1)),
    pageUp: () => goBack(() => turnPage(words.current, -1)),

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

    clearResults() {
      results.clear(key.value);
      openSlide(0);
    },
  };
}
