// Which of a slide's fenced blocks is its map. The others are shown as code.

import { SMALL_MAP } from "../../../../pkg/escape_bfs_constants.js";
import { asRefusal, readCase } from "../../../viewer/index.js";
import { lessonError } from "./faults.js";

/** @import { Case, Refusal } from "../../../viewer/index.js" */
/** @import { Part, Report } from "./faults.js" */

/** The text inside a fence. Its line is the fence's. */
/** @typedef {Part & { language?: string }} Fence */
/** @typedef {{ fence: Fence, map?: Case, fault?: Refusal }} Reading */

const CODE_LANGUAGE =
  /^\s*(py|python\d?|c|cc|cpp|c\+\+|cs|csharp|java|kotlin|kt|js|javascript|ts|typescript|rust|rs|go|swift|ruby|sh|bash|shell|console|json|html|markdown|md|diff|pseudo|pseudocode|code|output)(\s|$)/i;
const CODE_PUNCTUATION = /[=;{}"]|\w[([]/;
const SYMBOL = /[#.*@$JF]/g;
const PERSON = /[@$J]/;
/** A row may have a slip in it, as `#@x` has. */
const LEAST_SHARE_OF_SYMBOLS = 0.6;

/** @param {string} line */
function isRow(line) {
  const cells = line.replace(/[\s,|]/g, "");
  const symbols = cells.match(SYMBOL)?.length ?? 0;
  return symbols > 0 && symbols >= cells.length * LEAST_SHARE_OF_SYMBOLS && !/["'].*["']/.test(line);
}

/**
 * Without the blank lines, and those that give a size or a count.
 * @param {string} text
 */
function writtenLines(text) {
  return text.split("\n").filter((line) => /[^\s\d]/.test(line));
}

/**
 * Whether a block was meant as a map, even if it cannot be read as one.
 * @type {(language: string | undefined, text: string) => boolean}
 */
export function looksLikeMap(language, text) {
  const lines = writtenLines(text);
  const rows = lines.filter(isRow);
  const hasPerson = rows.some((row) => PERSON.test(row));
  if (CODE_LANGUAGE.test(language ?? "")) {
    return false;
  }
  if (rows.length * 2 > lines.length) {
    return hasPerson || rows.length > 1;
  }
  return hasPerson && !CODE_PUNCTUATION.test(text);
}

/** @type {(fence: Fence) => Reading} */
function tryReading(fence) {
  try {
    const map = readCase(fence.text);
    if (map.width * map.height > SMALL_MAP) {
      throw lessonError("large-map", 0, { limit: SMALL_MAP });
    }
    return { fence, map };
  } catch (error) {
    const fault = asRefusal(error);
    return { fence, fault: Object.assign(fault, { line: fence.line + (fault.line ?? 0) }) };
  }
}

/**
 * Whether a block that can be read as a map has no program round it.
 * @param {Fence} fence
 */
function isBare({ language, text }) {
  if (CODE_LANGUAGE.test(language ?? "")) {
    return writtenLines(text).every(isRow);
  }
  return !CODE_PUNCTUATION.test(text);
}

/**
 * A grid in other symbols is never the map, and a maze is only on a slide that has no other.
 * @param {Reading[]} readings
 */
function candidatesAmong(readings) {
  const ours = readings.filter(({ fault }) => fault?.kind !== "other-symbols");
  const others = ours.filter(({ map }) => map?.problem !== "maze");
  const hasOtherMap = others.some(
    ({ fence, map }) => map || (looksLikeMap(fence.language, fence.text) && PERSON.test(fence.text)),
  );
  return hasOtherMap ? others : ours;
}

/**
 * @param {Fence[]} fences
 * @param {boolean} isNeeded whether the slide speaks of a map, which may then be quoted in a program
 * @param {Report} report
 * @returns {Reading | undefined}
 */
export function findMap(fences, isNeeded, report) {
  const readings = candidatesAmong(fences.map(tryReading));
  const drawn = readings.filter(({ fence }) => looksLikeMap(fence.language, fence.text));
  const hasSoundMap = drawn.some(({ map }) => map);
  // Beside a map, a grid with nobody on it is a picture, such as a table of distances.
  const meant = drawn.filter(({ fence, map }) => map || !hasSoundMap || PERSON.test(fence.text));
  for (const [index, { fence, fault }] of meant.entries()) {
    if (fault) {
      report.faults.push(fault);
    }
    if (index > 0) {
      report.faults.push(lessonError("second-map", fence.line));
    }
  }
  return meant[0] ?? readings.find(({ fence, map }) => map && (isNeeded || isBare(fence)));
}
