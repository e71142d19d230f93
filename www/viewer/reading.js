// Finding the maps in a text, and saying why there are none.

import { MAX_SIDE, MAX_TEXT } from "../../pkg/escape_bfs_constants.js";
import { CaseReader } from "../../pkg/escape_bfs_internal.js";

/** @import { Translate } from "../common/phrases.js" */
/** @import { Case, Refusal } from "./types.js" */

/** Copying more than this into the engine at once would stall the page. */
const COPY_AT_ONCE = 4 * 2 ** 20;
const LAST_SINGLE_UNIT = 0xffff;
const LIMITS = { maxSide: MAX_SIDE.toLocaleString("en"), maxMiB: MAX_TEXT / 2 ** 20 };

/**
 * An error that is the input's fault and not ours.
 * @param {Refusal} refusal
 */
export function refusalError(refusal) {
  return Object.assign(new Error(refusal.kind), refusal);
}

/**
 * Narrows what was caught to a refusal of input, and rethrows anything else.
 * @param {unknown} error
 */
export function asRefusal(error) {
  if (error instanceof Error && "kind" in error) {
    return /** @type {Refusal} */ (error);
  }
  throw error;
}

/** @type {(t: Translate, refusal: Refusal) => string} */
export function describeRefusal(t, { kind, line, column, details, reason: english }) {
  const variant = details?.widthFirst === false ? "-rows" : "";
  const reason = t(`refusal.${kind}${variant}`, { ...LIMITS, ...details }, english);
  if (line === undefined) {
    return reason;
  }
  return t(column === undefined ? "refusal.onLine" : "refusal.atColumn", { line, column, reason });
}

/**
 * Reads `text` in short pieces of work. Each yields the share read so far and any case found, and
 * the last yields the ignored lines.
 * @param {string} text
 * @returns {Generator<{ found: Case[], progress: number, ignored?: { count: number, lines: string } }>}
 */
export function* readInPieces(text) {
  // Text past the limit is handed over whole, to be refused before any of it is copied.
  const reader = new CaseReader(text.length > MAX_TEXT ? text : "");
  try {
    let start = 0;
    while (start < text.length) {
      const splitsPair = (text.codePointAt(start + COPY_AT_ONCE - 1) ?? 0) > LAST_SINGLE_UNIT;
      const end = start + COPY_AT_ONCE + Number(splitsPair);
      reader.append(text.slice(start, end));
      start = end;
      yield { found: [], progress: 0 };
    }
    for (let found = reader.nextCase(); found; found = reader.nextCase()) {
      yield { found: [found], progress: reader.progress() };
    }
    yield { found: [], progress: 1, ignored: { count: reader.ignoredCount(), lines: reader.ignoredLines() } };
  } finally {
    reader.free();
  }
}

/**
 * Every case of `text`. There is at least one, since text with none is refused.
 * @param {string} text
 */
export function readCases(text) {
  return [...readInPieces(text)].flatMap(({ found }) => found);
}

/**
 * The first case of `text`.
 * @param {string} text
 */
export function readCase(text) {
  const reader = new CaseReader(text);
  try {
    return /** @type {Case} */ (reader.nextCase());
  } finally {
    reader.free();
  }
}

/** @param {string} text */
export function holdsMap(text) {
  try {
    readCase(text);
    return true;
  } catch {
    return false;
  }
}
