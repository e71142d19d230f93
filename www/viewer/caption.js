// The words round the board. The page and its pictures both take them from here.

import { computed } from "@preact/signals";
import { OVERVIEW } from "../../pkg/escape_bfs_constants.js";
import { PROBLEMS } from "./problems.js";
import { describeAnswer, describePhase, describeReason, describeRuns } from "./sentences.js";
import { endOfStep } from "./timeline.js";

/** @import { Translate } from "../common/phrases.js" */
/** @import { Player } from "./player.js" */
/** @import { Playhead } from "./playhead.js" */
/** @import { Selection } from "./selection.js" */
/** @import { Solution } from "./solution.js" */
/** @import { Options } from "./types.js" */

/**
 * @param {Required<Options>} options
 * @param {{ t: Translate, solution: Solution, playhead: Playhead, player: Player, selection: Selection }} parts
 */
export function createCaption(
  { display, decor },
  { t, solution: { timeline }, playhead, player, selection },
) {
  const words = computed(() => decor.value.words);

  /** Each run's frame, with the sum of a cell that is tried in place of the step's own. */
  const frames = computed(() => {
    const cell = selection.tried.value;
    return playhead.frames.value.map((frame, run) => {
      const note = cell && timeline.value.score(run, playhead.moment.value, cell);
      return note ? { ...frame, note } : frame;
    });
  });

  const isSilent = computed(() => {
    // By hand, the owner has prompts of its own. Nobody can read a sentence that changes with every frame.
    if (timeline.value.isByHand || playhead.isScrubbing.value) {
      return true;
    }
    // A sentence must not speak of a button or a deque that is hidden.
    if (playhead.moment.value === OVERVIEW) {
      return display.value.hidesTransport;
    }
    return display.value.hidesDeque && ["start", "pop"].includes(frames.value[0].note.kind);
  });

  /** Step 0 is the overview, so Next passes over the pushing of the first sources. Play stops there. */
  const skipped = computed(() => {
    const isFirstPop = playhead.moment.value === endOfStep(1) && playhead.phase.value === 0;
    const isByNext = !playhead.isPlaying.value && !display.value.hidesTransport;
    if (!isFirstPop || !isByNext || playhead.stride.value === "neighbour") {
      return undefined;
    }
    return timeline.value.runs.map((_, run) => timeline.value.frame(run, endOfStep(0)));
  });

  /** @param {{ isOnBoard: boolean }} where */
  function sentenceFor({ isOnBoard }) {
    if (words.value) {
      return words.value.sentence;
    }
    if (isSilent.value) {
      return "";
    }
    return describeRuns(t, timeline.value, frames.value, {
      stride: player.shownStride.value,
      isHurried: player.isHurrying.value,
      isTried: selection.tried.value !== null,
      skipped: skipped.value,
      isOnBoard,
    });
  }

  return {
    frames,
    title: computed(() => words.value?.title ?? describePhase(t, timeline.value, frames.value[0])),
    /** The colour of the title. The overview has none. */
    hue: computed(() => {
      const isOverview = playhead.moment.value === OVERVIEW;
      return isOverview ? words.value?.hue : PROBLEMS[timeline.value.problem].hues[playhead.phase.value];
    }),
    sentence: computed(() => sentenceFor({ isOnBoard: true })),
    sentenceFor,
    /** The answer in words and the reason for it, or null while it is hidden. */
    result: computed(() => {
      if (display.value.hidesAnswer) {
        return null;
      }
      const { topic, runs } = timeline.value;
      return {
        answer: describeAnswer(t, topic, runs[0].answer),
        reason: describeReason(t, topic, runs[0].outcome),
      };
    }),
  };
}
