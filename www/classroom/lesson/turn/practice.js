// Your turn on a map from Explore: an exercise with no lesson round it.

import { batch, computed, signal } from "@preact/signals";
import { SMALL_MAP } from "../../../../pkg/escape_bfs_constants.js";
import { notify } from "../../../common/messages.js";
import { createViewer, FIRST_PROBLEM, PROBLEMS, withTimeline } from "../../../viewer/index.js";
import { t } from "../phrases/index.js";
import { entryFor, keyOf } from "../results.js";
import { createExercise } from "./exercise.js";
import { phasesToPractise, spanOf } from "./span.js";

/** @import { Case, Options, Viewer } from "../../../viewer/index.js" */
/** @import { Results } from "../results.js" */

/** @typedef {ReturnType<typeof createPractice>} Practice */

const ID = "1";
const TITLES = ["Your turn", "직접 해 보기"];

/**
 * An attempt is stored as if on a lesson of one slide, with its title in either language.
 * @param {string} map
 */
function keysFor(map) {
  return TITLES.map((title) =>
    keyOf(`---\nescape-bfs-lesson: 1\n---\n## ${title}\n<!-- exercise: all -->\n~~~\n${map}~~~\n`),
  );
}

/**
 * @param {{ results: Results, viewing: Pick<Options, "language" | "colours">, comeForward: () => void }} setup
 */
export function createPractice({ results, viewing, comeForward }) {
  const map = signal(PROBLEMS[FIRST_PROBLEM].example);
  const attempts = computed(() => keysFor(map.value).map((key) => entryFor(results.of(key).attempts, ID)));
  const exercise = createExercise({
    span: computed(() => withTimeline({ text: map.value }, (timeline) => spanOf(phasesToPractise(timeline)))),
    saved: computed(() => attempts.value.find(Boolean)),
    save: (attempt) => results.attempt(keysFor(map.value)[0], ID, attempt),
    timeline: () => viewer.timeline.value,
  });
  /** @type {Viewer} */
  const viewer = createViewer({
    ...viewing,
    map,
    pushes: exercise.pushes,
    range: exercise.range,
    marked: exercise.askedCell,
    onCellClick: exercise.takeClick,
    display: signal({ hidesAnswer: true, hidesTransport: true }),
  });

  return {
    map,
    viewer,
    exercise,

    /** @param {Pick<Case, "text" | "width" | "height">} chosen */
    start({ text, width, height }) {
      if (width * height > SMALL_MAP) {
        notify({ topic: "turn", isError: true, words: () => t("turn.tooLarge", { limit: SMALL_MAP }) });
        return;
      }
      batch(() => {
        map.value = text;
        exercise.forgetHalfMove();
        comeForward();
      });
    },
  };
}
