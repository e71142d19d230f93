// Opening a lesson: from its text, from a link or from Recent.

import { batch } from "@preact/signals";
import { dismissAll, notify } from "../../common/messages.js";
import { damagedLink } from "../../share/link.js";
import { asRefusal, describeRefusal } from "../../viewer/index.js";
import { attempt, emptyReport, faultsOf } from "./file/faults.js";
import { readLesson } from "./file/read.js";
import { lessonKey, storedLessons, storeLesson } from "./library.js";
import { t } from "./phrases/index.js";
import { counterpartOf } from "./versions.js";
import { warnOfUnstoredLesson } from "./warnings.js";

/** @import { Refusal } from "../../viewer/index.js" */
/** @import { Lesson } from "./file/read.js" */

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
 * @param {import("./lesson.js").Setup} setup
 * @param {import("./state.js").State} state
 * @param {import("./steps.js").Steps} steps
 */
export function createOpening({ records, results, comeForward }, state, { openSlide, showResults }) {
  const { source, read, lesson, index, key, hasOpened } = state;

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

  /** @param {unknown} error */
  function reportFaults(error) {
    const refusal = asRefusal(error);
    notify({ topic: "input", isError: true, words: () => describeAll(faultsOf(refusal)) });
    return refusal;
  }

  /** @type {(text: string) => Refusal | undefined} */
  function openText(text) {
    dismissAll();
    try {
      const opened = read(text);
      open(text, placeIn(opened));
      if (opened.notices.length > 0) {
        notify({ topic: "input", words: () => describeAll(opened.notices) });
      }
      return undefined;
    } catch (error) {
      return reportFaults(error);
    }
  }

  return {
    open,
    openText,

    /** @param {import("../../share/link.js").Link} link */
    openLink({ lesson: text, slide, view }) {
      const from = text ?? null;
      let slides;
      try {
        slides = read(from).slides;
      } catch (error) {
        reportFaults(error);
        return;
      }
      const isListed = slides.some(({ id }) => id === slide) || (from !== null && slide === FIRST_ID);
      if (slide !== undefined && !isListed) {
        throw damagedLink();
      }
      open(from, slide ?? slides[0].id);
      if (view === "results") {
        showResults();
      }
    },

    /** The stored lessons, as Recent lists them. */
    listRecent: () =>
      storedLessons(records).map((stored) => ({
        ...stored,
        kind: t("mode.lesson"),
        open: () => openText(stored.text),
        remove() {
          records.remove(stored.name);
          return () => storeLesson(records, stored);
        },
      })),

    /** Shows the lesson where it was left. */
    resume: () => (hasOpened.value ? comeForward() : open(null)),
  };
}
