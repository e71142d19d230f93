// Opening text, wherever it came from. Nothing changes until all of it has been read.

import { batch, signal } from "@preact/signals-core";
import { nextTask } from "../dom.js";
import { asRefusal, MAX_TEXT, readCases } from "../engine/index.js";
import { t } from "../text/index.js";
import { describeLines, describeRefusal } from "../text/refusals.js";
import { notify } from "./messages.js";
import { playing, showMap } from "./scene.js";

/** @typedef {import("../engine/index.js").Case} Case */
/** @typedef {import("../engine/index.js").Refusal} Refusal */

const MAX_CASES = 10_000;
const TASK_MILLISECONDS = 25;

/** The cases of the latest text that held several. */
export const cases = signal(/** @type {Case[]} */ ([]));
/** The share read of a long text; NaN while it is still coming from the disk. */
export const progress = signal(/** @type {number | null} */ (null));
/** Text that was refused, kept so that it can be mended. */
export const draft = signal(/** @type {{ text: string, refusal: Refusal } | null} */ (null));

let latestRequest = 0;

export function cancelOpening() {
  progress.value = null;
  return ++latestRequest;
}

/**
 * Shows that the page is at work before a step that cannot be split into tasks.
 * @template T
 * @param {() => T} work
 * @returns {Promise<T | undefined>} undefined if it was cancelled in time
 */
export async function whileBusy(work) {
  const request = cancelOpening();
  progress.value = Number.NaN;
  await new Promise(requestAnimationFrame).then(nextTask);
  if (request !== latestRequest) return;
  try {
    const result = work();
    await nextTask();
    return request === latestRequest ? result : undefined;
  } finally {
    if (request === latestRequest) progress.value = null;
  }
}

/**
 * @param {Refusal} refusal
 * @param {string} [text]
 */
export function refuse(refusal, text) {
  batch(() => {
    progress.value = null;
    if (text && refusal.kind !== "text-too-large") draft.value = { text, refusal };
    notify({ topic: "input", isError: true, words: () => describeRefusal(refusal) });
  });
}

/**
 * @param {string} text
 * @param {(cases: Case[]) => void} [show] puts one of the cases on the board
 */
export async function openText(text, show = ([first]) => showMap(first)) {
  const request = cancelOpening();
  playing.value = false;
  /** @type {Case[]} */
  const found = [];
  const reader = readCases(text);
  try {
    let deadline = performance.now() + TASK_MILLISECONDS;
    let next = reader.next();
    for (; !next.done; next = reader.next()) {
      if (next.value.found && found.push(next.value.found) > MAX_CASES) {
        return refuse({ kind: "too-many-cases", details: { limit: MAX_CASES } });
      }
      if (performance.now() < deadline) continue;
      progress.value = next.value.progress;
      await nextTask();
      if (request !== latestRequest) return;
      deadline = performance.now() + TASK_MILLISECONDS;
    }
    const ignored = next.value;
    batch(() => {
      progress.value = draft.value = null;
      cases.value = found.length > 1 ? found : [];
      show(found);
      if (ignored.count === 0) return;
      notify({
        topic: "input",
        words: () => t("notice.ignored", { count: ignored.count, lines: describeLines(ignored) }),
      });
    });
  } catch (error) {
    refuse(asRefusal(error), text);
  } finally {
    reader.return({ count: 0, lines: [] });
  }
}

/** @param {File} file */
export function openFile(file) {
  const request = cancelOpening();
  if (file.size > MAX_TEXT) return refuse({ kind: "text-too-large" });
  progress.value = Number.NaN;
  const reader = new FileReader();
  reader.onload = () => request === latestRequest && openText(String(reader.result));
  reader.onerror = () => refuse({ kind: "unreadable" });
  reader.readAsText(file);
}
