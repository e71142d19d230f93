// The built-in lesson, and the teachers' lessons that have been opened in this browser.

import english from "./en.md?raw";
import korean from "./ko.md?raw";
import { keyOf } from "./results.js";

/** @import { Records } from "../../common/records.js" */

/** @typedef {{ name: string, title: string, text: string, savedAt: number }} StoredLesson */

export const BUILT_IN = { en: english, ko: korean };

/**
 * The name under which a lesson's results are stored. The built-in one has one name in both languages.
 * @param {string | null} source null for the built-in lesson
 */
export function lessonKey(source) {
  return source === null ? "built-in" : keyOf(source);
}

/** @type {(name: string, record: any) => StoredLesson} */
function readStored(name, { title, text, savedAt }) {
  return { name, title: String(title), text: String(text), savedAt: Number(savedAt) };
}

/**
 * Newest first.
 * @param {Records} records
 */
export function storedLessons(records) {
  const lessons = records
    .namesIn("lesson/")
    .flatMap((name) => records.load(name, (record) => readStored(name, record)) ?? []);
  return lessons.sort((one, other) => other.savedAt - one.savedAt);
}

/** @type {(records: Records, lesson: StoredLesson) => import("../../common/records.js").Trouble | undefined} */
export function storeLesson(records, { name, ...fields }) {
  return records.save(name, fields);
}
