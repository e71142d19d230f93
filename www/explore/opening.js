// Opening text, wherever it came from. Nothing changes until all of it has been read.

import { batch, signal } from "@preact/signals";
import { MAX_TEXT } from "../../pkg/escape_bfs_constants.js";
import { findGrid } from "../../pkg/escape_bfs_internal.js";
import { readFile } from "../common/files.js";
import { notify } from "../common/messages.js";
import { nextPaint, nextTask } from "../common/tasks.js";
import { asRefusal, describeRefusal, readInPieces, refusalError } from "../viewer/index.js";
import { t } from "./phrases/index.js";

/** @import { Case, Refusal } from "../viewer/index.js" */
/** @import { Draft } from "./draft.js" */

/** @typedef {ReturnType<typeof createOpening>} Opening */

const MAX_CASES = 10_000;
const NOT_TEXT = /^(image|audio|video)\/|pdf|zip|officedocument/;
const TASK_MILLISECONDS = 25;

/** @param {Case[]} cases */
function checkCount(cases) {
  if (cases.length > MAX_CASES) {
    throw refusalError({ kind: "too-many-cases", details: { limit: MAX_CASES } });
  }
}

/** @type {(refusal: Refusal, action?: import("../common/messages.js").Message["action"]) => void} */
export function reportRefusal(refusal, action) {
  notify({ topic: "input", isError: true, words: () => describeRefusal(t, refusal), action });
}

/**
 * @param {object} parts
 * @param {Draft} parts.draft
 * @param {(map: Case) => void} parts.openMap
 * @param {import("@preact/signals").ReadonlySignal<import("./guest.js").Guest>} parts.guest
 */
export function createOpening({ draft, openMap, guest }) {
  /** While the page is working: the share done if that is known, and whether it can be cancelled. */
  const progress = signal(/** @type {{ share?: number, canCancel: boolean } | null} */ (null));
  /** The grid whose symbols are being asked about. */
  const askedGrid = signal(/** @type {import("./meanings.js").AnyGrid | null} */ (null));
  let current = new AbortController();

  /** Ends any reading, and returns the signal that will end the next. */
  function cancel() {
    current.abort();
    current = new AbortController();
    progress.value = null;
    return current.signal;
  }

  /**
   * Reads a few cases to a task. Gives nothing if it is cancelled.
   * @param {string} text
   * @param {AbortSignal} cancelled
   */
  async function readSlowly(text, cancelled) {
    /** @type {Case[]} */
    const found = [];
    let deadline = performance.now() + TASK_MILLISECONDS;
    for (const piece of readInPieces(text)) {
      if (cancelled.aborted) {
        break;
      }
      if (piece.ignored) {
        return { found, ignored: piece.ignored };
      }
      found.push(...piece.found);
      checkCount(found);
      if (performance.now() >= deadline) {
        progress.value = { share: piece.progress, canCancel: true };
        await nextTask();
        deadline = performance.now() + TASK_MILLISECONDS;
      }
    }
    return undefined;
  }

  /** @type {(refusal: Refusal, text: string, isTyped: boolean) => void} */
  function refuse(refusal, text, isTyped) {
    batch(() => {
      progress.value = null;
      if (["text-too-large", "too-many-cases"].includes(refusal.kind)) {
        reportRefusal(refusal);
        return;
      }
      draft.keepRefused(text, refusal, { isTyped });
      reportRefusal(refusal, offerToAsk(text));
    });
  }

  /**
   * Where refused text holds a grid, the user can say what its symbols mean.
   * @param {string} text
   */
  function offerToAsk(text) {
    const grid = findGrid(text);
    if (!grid) {
      return undefined;
    }
    const run = () => {
      askedGrid.value = grid;
    };
    return { label: () => t("grid.open"), run };
  }

  /**
   * @param {string} text
   * @param {{ found: Case[], ignored: { count: number } }} read
   * @param {(found: Case[]) => void} [showTyped]
   */
  function accept(text, { found, ignored }, showTyped) {
    batch(() => {
      progress.value = null;
      if (showTyped) {
        showTyped(found);
      } else {
        draft.listCases(text, found);
        openMap(found[0]);
      }
      if (ignored.count > 0) {
        notify({ topic: "input", words: () => t("notice.ignored", ignored) });
      }
    });
  }

  /** @type {(text: string, isTyped: boolean) => void} */
  function handToGuest(text, isTyped) {
    const refusal = guest.value.open(text);
    if (refusal && isTyped) {
      draft.keepRefused(text, refusal, { isTyped });
    } else if (isTyped) {
      draft.acceptAsOther();
    }
  }

  /**
   * @param {string} text
   * @param {(found: Case[]) => void} [showTyped] takes the maps, if the text is being typed
   */
  async function openText(text, showTyped) {
    const cancelled = cancel();
    const isTyped = showTyped !== undefined;
    if (guest.value.claims(text)) {
      handToGuest(text, isTyped);
      return;
    }
    const read = await readSlowly(text, cancelled).catch((error) => refuse(asRefusal(error), text, isTyped));
    if (cancelled.aborted) {
      return;
    }
    if (read) {
      accept(text, read, showTyped);
    }
    const advice = guest.value.adviceFor(text);
    if (advice) {
      notify({ topic: "advice", words: advice });
    }
  }

  /** @param {File} file */
  async function textOfFile(file) {
    if (file.size > MAX_TEXT) {
      throw refusalError({ kind: "file-too-large" });
    }
    if (NOT_TEXT.test(file.type)) {
      throw refusalError({ kind: "not-text", details: { name: file.name } });
    }
    const text = await readFile(file);
    if (text === null) {
      throw refusalError({ kind: "unreadable" });
    }
    return text;
  }

  return {
    progress,
    askedGrid,
    cancel,
    openText,

    /** @param {File[]} files only the first is opened */
    async openFiles([file, ...others]) {
      const cancelled = cancel();
      progress.value = { canCancel: true };
      const text = await textOfFile(file).catch((error) => {
        progress.value = null;
        reportRefusal(asRefusal(error));
      });
      if (text === undefined || cancelled.aborted) {
        return;
      }
      await openText(text);
      if (others.length > 0) {
        notify({ topic: "files", words: () => t("notice.oneFile", { name: file.name }) });
      }
    },

    /**
     * Says that the page is working, and then does the work.
     * @param {() => void} work
     */
    async whileBusy(work) {
      cancel();
      progress.value = { canCancel: false };
      await nextPaint();
      work();
      progress.value = null;
    },
  };
}
