// The Lesson tab: which lesson and slide are open, and what Next, Back and an answer do.

import { batch, computed, signal } from "@preact/signals";
import { dismissAll, notify } from "../common/messages.js";
import { isWithinPop } from "../viewer/playhead.js";
import { PROBLEMS } from "../viewer/problems.js";
import { asRefusal, describeRefusal } from "../viewer/reading.js";
import { createViewer } from "../viewer/viewer.js";
import { adviceFor } from "./file/advice.js";
import { attempt, emptyReport, faultsOf } from "./file/faults.js";
import { isLesson } from "./file/front-matter.js";
import { readLesson } from "./file/read.js";
import { BUILT_IN, lessonKey, storedLessons, storeLesson } from "./library.js";
import { t } from "./phrases/index.js";
import { entryFor } from "./results.js";
import { asksSomething, displayFor, rangeBeforeAnswer, rangeOfHomework } from "./slides.js";
import { createStudent } from "./student.js";
import { createExercise } from "./turn/exercise.js";
import { counterpartOf } from "./versions.js";
import { warnOfUnstoredLesson } from "./warnings.js";

/** @import { Records } from "../common/records.js" */
/** @import { Options, Refusal, Viewer } from "../viewer/types.js" */
/** @import { Lesson } from "./file/read.js" */
/** @import { Results } from "./results.js" */

/** @typedef {ReturnType<typeof createLessonTab>} LessonTab */

/** A lesson that starts with a comment has no slide with this id, but a link to its start may have it. */
const FIRST_ID = "1";

/**
 * One line for each fault or notice.
 * @param {Refusal[]} remarks
 */
function describeAll(remarks) {
  return [...new Set(remarks.map((remark) => describeRefusal(t, remark)))].join("\n");
}

/**
 * @param {object} setup
 * @param {Records} setup.records
 * @param {Results} setup.results
 * @param {Pick<Options, "language" | "colours">} setup.viewing
 * @param {boolean} setup.isEmbedded
 * @param {() => void} setup.comeForward makes the page show this tab
 */
export function createLessonTab({ records, results, viewing, isEmbedded, comeForward }) {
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

  const exercise = createExercise({
    span: computed(() => slide.value.exercise),
    saved: computed(() => entryFor(progress.value.attempts, slide.value.id)),
    save: (latest) => results.attempt(key.value, slide.value.id, latest),
    timeline: () => viewer.timeline.value,
  });

  const hasResults = computed(() => lesson.value.slides.some(asksSomething));
  const hasMap = computed(() => slide.value.map !== undefined && !isClosing.value);
  const mayDraw = computed(() => {
    // A redrawn map shows its answer, which homework must not.
    const isForTask = slide.value.exercise !== null || slide.value.stage !== undefined;
    return hasMap.value && !isForTask && !isEmbedded && !hidesAnswers.value;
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
    map: computed(() => redrawn.value ?? slide.value.map?.text ?? PROBLEMS.fire.example),
    mistake: computed(() => slide.value.mistake),
    display,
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
   * Opens a lesson at a slide, or else where the student was. Throws if the lesson has a fault.
   * @param {string | null} from its text, or null for the built-in lesson
   * @param {string} [id]
   */
  function open(from, id = results.of(lessonKey(from)).slide) {
    const { title, slides } = read(from);
    const found = slides.findIndex((other) => other.id === id);
    batch(() => {
      source.value = from;
      openSlide(Math.max(found, 0));
    });
    const isUnstored =
      from !== null &&
      storeLesson(records, { name: `lesson/${key.value}`, title, text: from, savedAt: Date.now() });
    if (isUnstored) {
      warnOfUnstoredLesson();
    }
  }

  /**
   * The slide to open a lesson at: that of a version on show, or its own, or that of the last version stored.
   * @param {Lesson} opened
   */
  function placeIn({ title, slides, source: text }) {
    if (hasOpened.value && lesson.value.title === title) {
      return counterpartOf(lesson.value.slides, index.value, slides).id;
    }
    const own = results.of(lessonKey(text)).slide;
    const stored = storedLessons(records).find((other) => other.title === title);
    if (own !== undefined || !stored) {
      return own;
    }
    const before = attempt(emptyReport(), () => readLesson(stored.text))?.slides ?? [];
    const left = results.of(lessonKey(stored.text)).slide;
    const found = before.findIndex((other) => other.id === left);
    return found < 0 ? undefined : counterpartOf(before, found, slides).id;
  }

  /** @type {(typed: string) => { isLesson: boolean, refusal?: Refusal, advice?: () => string }} */
  function openText(typed) {
    if (!isLesson(typed)) {
      return { isLesson: false, advice: adviceFor(typed) };
    }
    dismissAll();
    try {
      const opened = read(typed);
      open(typed, placeIn(opened));
      if (opened.notices.length > 0) {
        notify({ topic: "input", words: () => describeAll(opened.notices) });
      }
      return { isLesson: true };
    } catch (error) {
      const refusal = asRefusal(error);
      notify({ topic: "input", isError: true, words: () => describeAll(faultsOf(refusal)) });
      return { isLesson: true, refusal };
    }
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
    viewer,
    exercise,
    source,
    lesson,
    index,
    slide,
    progress,
    picked,
    hasOpened,
    hidesAnswers,
    /** Whether the lesson that was opened last keeps the programs back. */
    hidesPrograms: computed(() => source.value !== null && lesson.value.hides.includes("programs")),
    isConcealed,
    redrawn,
    isDrawing,
    mayDraw,
    hasMap,
    hasResults,
    isClosing,
    student: createStudent(records),
    showResults,
    open,
    openSlide,
    openText,

    /**
     * Whether a lesson has a slide. Throws if the lesson has a fault.
     * @type {(from: string | null, id: string | undefined) => boolean}
     */
    has(from, id) {
      const isListed = read(from).slides.some((other) => other.id === id);
      return isListed || (from !== null && id === FIRST_ID);
    },

    /** The stored lessons, as Recent lists them. */
    listRecent: () =>
      storedLessons(records).map((stored) => ({
        ...stored,
        kind: t("mode.lesson"),
        open: () => openText(stored.text),
        remove: () => records.remove(stored.name),
        putBack: () => storeLesson(records, stored),
      })),

    /** Shows the lesson where it was left. */
    resume: () => (hasOpened.value ? comeForward() : open(null)),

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

    toggleDrawing() {
      isDrawing.value = !isDrawing.value;
      // Until a tool is picked, a finger does not draw.
      viewer.editor.pickedTool.value ??= "wall";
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
