// Which lesson and slide are open, and how the student stands on that slide.

import { computed, signal } from "@preact/signals";
import { readLesson } from "./file/read.js";
import { BUILT_IN, lessonKey } from "./library.js";
import { entryFor } from "./results.js";
import { asksSomething } from "./slides.js";

/** @import { Lesson } from "./file/read.js" */

/** @typedef {ReturnType<typeof createState>} State */

/** @param {import("./lesson.js").Setup} setup */
export function createState({ results, viewing, isEmbedded }) {
  /** The text of a teacher's own lesson, or null for the built-in one. */
  const source = signal(/** @type {string | null} */ (null));
  const index = signal(0);
  const hasOpened = signal(false);
  /** Whether the answer is on show though none was picked. */
  const isShown = signal(false);
  /** The slide's map as the learner has redrawn it. */
  const redrawn = signal(/** @type {string | null} */ (null));
  const isDrawing = signal(false);
  /** Whether the results are on show. They are no slide, so links and storage keep the slide before. */
  const isClosing = signal(false);

  /** @type {Lesson | undefined} Opening a lesson asks for it several times. */
  let lastRead;

  /** @param {string | null} from */
  function read(from) {
    const text = from ?? BUILT_IN[viewing.language.value];
    if (lastRead?.source !== text) {
      lastRead = readLesson(text);
    }
    return lastRead;
  }

  const lesson = computed(() => read(source.value));
  const slide = computed(() => lesson.value.slides[index.value]);
  const key = computed(() => lessonKey(source.value));
  const progress = computed(() => results.of(key.value));
  const picked = computed(() => {
    // A slide may have lost its question since the answer was stored.
    const { id, question } = slide.value;
    return question ? entryFor(progress.value.picks, id) : undefined;
  });
  const hidesAnswers = computed(() => lesson.value.hides.includes("answers"));
  const isConcealed = computed(() => {
    // A map of the learner's own has no answer to keep back.
    const isWaiting = redrawn.value === null && picked.value === undefined && !isShown.value;
    return slide.value.question !== null && (hidesAnswers.value || isWaiting);
  });

  const hasResults = computed(() => lesson.value.slides.some(asksSomething));
  const hasMap = computed(() => slide.value.map !== undefined && !isClosing.value);
  const mayDraw = computed(() => {
    // A redrawn map shows its answer, which homework must not.
    const isForTask = slide.value.exercise !== null || slide.value.stage !== undefined;
    return hasMap.value && !isForTask && !isEmbedded && !hidesAnswers.value;
  });

  return {
    source,
    index,
    hasOpened,
    isShown,
    redrawn,
    isDrawing,
    isClosing,
    read,
    lesson,
    slide,
    key,
    progress,
    picked,
    hidesAnswers,
    /** Whether the lesson that was opened last keeps the programs back. */
    hidesPrograms: computed(() => source.value !== null && lesson.value.hides.includes("programs")),
    isConcealed,
    hasResults,
    hasMap,
    mayDraw,
  };
}
