// The lines between the two `---` at the top of a lesson: its version, and what it hides.

import { FAILSAFE_SCHEMA, load } from "js-yaml";
import { lessonError } from "./faults.js";
import { isNearly, wordsAmong, wordsOf } from "./words.js";

/** @import { Report } from "./faults.js" */

/** `below` is the lines that go on with the value, as those of a list do. */
/** @typedef {{ line: number, key: string, hasColon: boolean, value: string, below: string[] }} Field */

/** In bytes. Whatever the text, that much fits in a link. */
export const MAX_LESSON = 40_000;
const VERSION = 1;
const VERSION_KEY = "escape-bfs-lesson";
const HIDABLE = ["answers", "programs"];
const FIELD = /^\s*["']?(\w[\w-]*)["']?\s*([:=]?)(.*)/;

/** @param {string} text */
export function hasFrontMatter(text) {
  return /^\s*---\s*[\r\n]/.test(text.slice(0, MAX_LESSON));
}

/**
 * A quick test, which looks only at the start of a text.
 * @param {string} text
 */
export function isLesson(text) {
  if (!hasFrontMatter(text)) {
    return false;
  }
  const [, frontMatter] = text.slice(0, MAX_LESSON).trimStart().split(/^---/m, 2);
  return /^[^\S\r\n]*["']?escape-bfs-lesson["']?\s*:/m.test(frontMatter);
}

/** @type {(lines: string[], index: number) => string[]} */
function linesBelow(lines, index) {
  const indent = lines[index].search(/\S/);
  const rest = lines.slice(index + 1);
  const end = rest.findIndex((text) => /^\s*[^\s#\]-]/.test(text) && text.search(/\S/) <= indent);
  return end < 0 ? rest : rest.slice(0, end);
}

/**
 * Each field is read alone, so that another tool's `title: BFS: week 3`, which is not YAML, does no harm.
 * @type {(lines: string[], firstLine: number) => Field[]}
 */
function fieldsOf(lines, firstLine) {
  return lines.flatMap((text, index) => {
    const [, key, sign, value] = FIELD.exec(text) ?? [];
    const hasColon = sign === ":";
    return key ? { line: firstLine + index, key, hasColon, value, below: linesBelow(lines, index) } : [];
  });
}

/**
 * A YAML value as words. Of a table such as `answers: true`, they are the keys that are switched on.
 * @param {unknown} value
 * @returns {string}
 */
function flatten(value) {
  if (Array.isArray(value)) {
    return value.map(flatten).join(" ");
  }
  if (value && typeof value === "object") {
    const switchedOn = Object.entries(value).filter(([, state]) => !/^(false|no|off)$/i.test(String(state)));
    return switchedOn.map(([key]) => key).join(" ");
  }
  return String(value ?? "");
}

/** @param {Field} field */
function textOf({ value, below }) {
  try {
    const yaml = [`value: ${value}`, ...below].join("\n");
    const table = /** @type {{ value: unknown }} */ (load(yaml, { schema: FAILSAFE_SCHEMA, maxAliases: 0 }));
    return flatten(table.value);
  } catch {
    // What is not YAML, such as `"answers", "programs"`, may still be clear.
    const items = below.filter((text) => !text.includes(":")).map((text) => text.replace(/^\s*-/, ""));
    return [value, ...items].map((text) => text.replace(/#.*/, "")).join(" ");
  }
}

/**
 * What a field such as `hid: answers` was meant to hide. It is hidden, since a slip must not show answers.
 * @type {(field: Field, report: Report) => string[]}
 */
function meantToHide(field, report) {
  if (!isNearly(field.key, "hide") && !/^hid/i.test(field.key)) {
    return [];
  }
  const words = [...field.key.split(/[-_]|(?=[A-Z])/), ...wordsOf(textOf(field))];
  const meant = HIDABLE.filter((name) => words.some((word) => isNearly(word, name)));
  if (meant.length > 0) {
    report.notices.push(lessonError("nearly-hide", field.line, { word: field.key, meant: meant.join(", ") }));
  }
  return meant;
}

/** @type {(field: Field, report: Report) => string[]} */
function hiddenBy(field, report) {
  if (field.key !== "hide" || !field.hasColon) {
    return meantToHide(field, report);
  }
  return wordsAmong({ line: field.line, text: textOf(field) }, HIDABLE, report);
}

/**
 * Throws if the rest of the file cannot be read.
 * @param {string[]} lines the whole file's
 * @param {Report} report
 * @returns {{ hides: string[], length: number }} what the lesson hides, and how many lines say so
 */
export function readFrontMatter(lines, report) {
  const opening = lines.findIndex((text) => text.trim() === "---");
  const closing = lines.findIndex((text, index) => index > opening && text.trim() === "---");
  if (closing < 0) {
    throw lessonError("unclosed", Math.max(opening, 0) + 1);
  }
  const fields = fieldsOf(lines.slice(opening + 1, closing), opening + 2);
  const version = fields.find(({ key, hasColon }) => hasColon && key === VERSION_KEY);
  if (!version || Number(wordsOf(textOf(version))[0]) !== VERSION) {
    throw lessonError("version", version?.line, { version: VERSION });
  }
  const hides = new Set(fields.flatMap((field) => hiddenBy(field, report)));
  return { hides: [...hides], length: closing + 1 };
}
