// What to tell the author of a Markdown file that is all but a lesson.

import { t } from "../phrases/index.js";
import { hasFrontMatter, isLesson, MAX_LESSON } from "./front-matter.js";

/** The row of a map may start with `## ` too, but has no word in it. */
const SLIDE = /^[ \t]*##[ \t].*[\p{L}\d]|[\p{L}\d].{0,80}\r?\n-{3,}[ \t]*$/mu;
const QUESTION = /^[ \t]*(?:(?:[-*+]|\d+[.)])[ \t]+\[[xX]\]|<!--[ \t]*(?:ask|exercise)[ \t]*:)/m;

/**
 * The words that say which lines would make a text a lesson, if it has slides and a question.
 * @param {string} text it may be huge, so only as much is looked at as a lesson can have
 * @returns {(() => string) | undefined}
 */
export function adviceFor(text) {
  const start = text.slice(0, MAX_LESSON);
  if (!QUESTION.test(start) || !SLIDE.test(start) || isLesson(start)) {
    return undefined;
  }
  const key = hasFrontMatter(start) ? "advice.version" : "advice.frontMatter";
  return () => t(key);
}
