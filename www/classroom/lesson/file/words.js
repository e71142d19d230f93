// The words that an author picks from a list, and their misspellings.

import { lessonError } from "./faults.js";

/** @import { Part, Report } from "./faults.js" */

/**
 * The words of a list such as `a, b`.
 * @param {string} text
 * @returns {string[]}
 */
export function wordsOf(text) {
  return text.match(/[^\s,[\]"']+/g) ?? [];
}

/** @type {(word: string, known: readonly string[], line: number) => Error & import("../../../viewer/index.js").Refusal} */
export function unknownWord(word, known, line) {
  return lessonError("unknown", line, { word, known: known.join(", ") });
}

/**
 * The words of a list that are among `known`. Each other word is a fault.
 * @type {(part: Part | undefined, known: readonly string[], report: Report) => string[]}
 */
export function wordsAmong(part, known, report) {
  if (!part) {
    return [];
  }
  const words = wordsOf(part.text);
  for (const word of words.filter((word) => !known.includes(word))) {
    report.faults.push(unknownWord(word, known, part.line));
  }
  return words.filter((word) => known.includes(word));
}

/**
 * Whether a word is `meant` but for its capitals and one slip: a letter added, lost, changed or swapped.
 * @type {(typed: string, meant: string) => boolean}
 */
export function isNearly(typed, meant) {
  const word = typed.toLowerCase();
  let same = 0;
  while (same < meant.length && word[same] === meant[same]) {
    same++;
  }
  const rest = word.slice(same);
  const wanted = meant.slice(same);
  const isAdded = rest.slice(1) === wanted;
  const isLost = rest === wanted.slice(1);
  const isChanged = rest.slice(1) === wanted.slice(1);
  const isSwapped = rest[1] + rest[0] + rest.slice(2) === wanted;
  return isAdded || isLost || isChanged || isSwapped;
}
