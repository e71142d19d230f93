// The slide's viewer, and the exercise that is done on it.

import { computed } from "@preact/signals";
import { createViewer, FIRST_PROBLEM, PROBLEMS } from "../../viewer/index.js";
import { decorFor } from "./decor.js";
import { entryFor } from "./results.js";
import { displayFor, rangeBeforeAnswer, rangeOfHomework } from "./slides.js";
import { createExercise } from "./turn/exercise.js";

/** @import { Viewer } from "../../viewer/index.js" */

/** @typedef {ReturnType<typeof createBoard>} Board */

/**
 * @param {import("./lesson.js").Setup} setup
 * @param {import("./state.js").State} state
 */
export function createBoard({ results, viewing, isEmbedded }, state) {
  const { slide, key, progress, isConcealed, hidesAnswers, redrawn, isDrawing, mayDraw, hasMap } = state;

  const exercise = createExercise({
    span: computed(() => slide.value.exercise),
    saved: computed(() => entryFor(progress.value.attempts, slide.value.id)),
    save: (latest) => results.attempt(key.value, slide.value.id, latest),
    timeline: () => viewer.timeline.value,
  });

  const display = computed(() => {
    const standing = {
      isConcealed: isConcealed.value,
      isHomework: hidesAnswers.value,
      isRedrawn: redrawn.value !== null,
      isDrawing: isDrawing.value && mayDraw.value,
      hasMap: hasMap.value,
    };
    return { ...displayFor(slide.value, standing), isFigure: isEmbedded };
  });

  /** @type {Viewer} */
  const viewer = createViewer({
    ...viewing,
    // On a slide with no map, the viewer is out of sight.
    map: computed(() => redrawn.value ?? slide.value.map?.text ?? PROBLEMS[FIRST_PROBLEM].example),
    mistake: computed(() => slide.value.mistake),
    display,
    decor: computed(() => decorFor(slide.value.shows)),
    pushes: exercise.pushes,
    range: computed(() => {
      if (isConcealed.value) {
        return rangeBeforeAnswer(slide.value);
      }
      return exercise.range.value ?? (hidesAnswers.value ? rangeOfHomework(slide.value) : undefined);
    }),
    marked: computed(() => exercise.askedCell.value ?? (redrawn.value === null ? slide.value.cell : null)),
    onCellClick: exercise.takeClick,
    onEdit(edited) {
      redrawn.value = edited === slide.value.map?.text ? null : edited;
    },
  });

  return {
    viewer,
    exercise,

    toggleDrawing() {
      isDrawing.value = !isDrawing.value;
      // Until a tool is picked, a finger does not draw.
      viewer.editor.pickedTool.value ??= "wall";
    },
  };
}
