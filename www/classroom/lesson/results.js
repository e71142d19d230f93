// A student's place and results in each lesson. Every change is made to the record as it is stored at
// that moment, one answer at a time, so no tab erases what another has added.

import { signal } from "@preact/signals";

/** @import { Records } from "../../common/records.js" */

/**
 * @typedef {object} Attempt
 * @property {number} moment
 * @property {number[]} pushes the search, row and column of each
 * @property {number} wrong
 * @property {number} hints
 * @property {number} skips
 * @property {string[]} [skipped] the kinds of move that were skipped
 * @property {number} [moves] those behind the student, as the progress bar counts them
 * @property {number} [cleanPops] pops that were made with no wrong move and no hint
 * @property {boolean} [hasSlipped] whether the move in hand has had either
 * @property {boolean} [owesAnswer] whether the answer is still to be typed. Older pages asked for none.
 * @property {boolean} [hasFinished] even if it was then started again, unless it had skips
 * @property {number} [restarts]
 */
/**
 * Each table is by slide id.
 * @typedef {object} Progress
 * @property {string} [slide]
 * @property {Record<string, number>} picks
 * @property {Record<string, Attempt>} attempts
 * @property {string[]} revealed the questions whose answers were shown before any was picked
 * @property {string[]} passed the stages of Write it that have been passed
 * @property {string[]} left the stages that have been left by Next or Skip
 */
/** @typedef {ReturnType<typeof createResults>} Results */

/** @type {Progress} */
const NOTHING_YET = { picks: {}, attempts: {}, revealed: [], passed: [], left: [] };

/**
 * A short name for a text.
 * @param {string} text
 */
export function keyOf(text) {
  let hash = 0;
  for (const character of text) {
    hash = (Math.imul(hash, 31) + character.charCodeAt(0)) >>> 0;
  }
  return `${text.length}-${hash.toString(36)}`;
}

/**
 * An id is the author's, and may be a word such as "constructor".
 * @type {<T>(table: Record<string, T>, id: string) => T | undefined}
 */
export function entryFor(table, id) {
  return Object.hasOwn(table, id) ? table[id] : undefined;
}

/** @type {(record: any) => Progress} */
function readProgress({ slide, picks, attempts, revealed = [], passed = [], left = [] }) {
  const areWhole = Object.values(attempts).every(
    ({ moment, pushes, skipped = [] }) => moment >= 0 && Array.isArray(pushes) && Array.isArray(skipped),
  );
  if (!areWhole || !Object.values(picks).every(Number.isInteger)) {
    throw new TypeError("not progress");
  }
  return { slide, picks, attempts, revealed: [...revealed], passed: [...passed], left: [...left] };
}

/**
 * The newer one says where the student stands, and what either has counted still counts. Skips end with a restart.
 * @type {(older: Attempt | undefined, newer: Attempt) => Attempt}
 */
function mergeAttempts(older, newer) {
  if (!older) {
    return newer;
  }
  const counted = {
    ...newer,
    wrong: Math.max(older.wrong, newer.wrong),
    hints: Math.max(older.hints, newer.hints),
  };
  if ((newer.restarts ?? 0) > (older.restarts ?? 0)) {
    return counted;
  }
  return {
    ...counted,
    skips: Math.max(older.skips, newer.skips),
    skipped: [...new Set([...(older.skipped ?? []), ...(newer.skipped ?? [])])],
    hasFinished: older.hasFinished || newer.hasFinished,
  };
}

/** @param {Records} records */
export function createResults(records) {
  const revision = signal(0);
  /**
   * Changes that the browser would not store, for each lesson. They are made again on whatever it holds.
   * @type {Map<string, ((progress: Progress) => Progress)[]>}
   */
  const unstored = new Map();
  const hasUnstored = signal(false);

  /** @param {string} key */
  function read(key) {
    let progress = records.load(`progress/${key}`, readProgress) ?? NOTHING_YET;
    for (const change of unstored.get(key) ?? []) {
      progress = change(progress);
    }
    return progress;
  }

  /** @type {(key: string, change: (progress: Progress) => Progress) => void} */
  function update(key, change) {
    const trouble = records.save(`progress/${key}`, change(read(key)));
    if (trouble) {
      unstored.set(key, [...(unstored.get(key) ?? []), change]);
    } else {
      unstored.delete(key);
    }
    hasUnstored.value = unstored.size > 0;
    refresh();
  }

  /** Looks at the storage again. */
  function refresh() {
    revision.value = revision.peek() + 1;
  }

  /** @type {(progress: Progress, id: string) => boolean} */
  function isSettled({ picks, revealed }, id) {
    return entryFor(picks, id) !== undefined || revealed.includes(id);
  }

  return {
    hasUnstored,
    refresh,

    /** @param {string} key */
    of(key) {
      // Reading this lets whoever asks follow every change.
      revision.value;
      return read(key);
    },

    /** @type {(key: string, slide: string) => void} */
    moveTo: (key, slide) => update(key, (progress) => ({ ...progress, slide })),

    /**
     * The first answer stands, and none counts once the right one has been shown.
     * @type {(key: string, id: string, choice: number) => void}
     */
    pick: (key, id, choice) =>
      update(key, (progress) =>
        isSettled(progress, id) ? progress : { ...progress, picks: { ...progress.picks, [id]: choice } },
      ),

    /** @type {(key: string, id: string) => void} */
    reveal: (key, id) =>
      update(key, (progress) =>
        isSettled(progress, id) ? progress : { ...progress, revealed: [...progress.revealed, id] },
      ),

    /** @type {(key: string, id: string) => void} */
    pass: (key, id) =>
      update(key, (progress) => ({ ...progress, passed: [...new Set([...progress.passed, id])] })),

    /** @type {(key: string, id: string) => void} */
    leaveStage: (key, id) =>
      update(key, (progress) => ({ ...progress, left: [...new Set([...progress.left, id])] })),

    /** @type {(key: string, id: string, attempt: Attempt) => void} */
    attempt: (key, id, attempt) =>
      update(key, (progress) => {
        const merged = mergeAttempts(entryFor(progress.attempts, id), attempt);
        return { ...progress, attempts: { ...progress.attempts, [id]: merged } };
      }),

    /** @param {string} key */
    clear: (key) => update(key, () => NOTHING_YET),
  };
}
