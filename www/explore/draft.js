// The user's text. This is the one owner of what Map as text holds, of the list of cases, and of their storage.
//
// While the user types, the board follows the text; at any other time the text follows the board. Text that is not on
// the board, because it was refused or is still to be read, is stored. When something else comes, it is put aside.

import { batch, computed, effect, signal } from "@preact/signals";
import { dismiss } from "../common/messages.js";
import { onChange } from "../common/records.js";
import { readCases } from "../viewer/index.js";
import { cellsLost, rowsOf } from "./rows.js";

/** @import { Records } from "../common/records.js" */
/** @import { Case, Refusal } from "../viewer/index.js" */
/** @import { Maps } from "./maps.js" */

/** @typedef {ReturnType<typeof createDraft>} Draft */

/** A text area with more characters or lines than this makes every keystroke slow. */
const MAX_EDITABLE = 300_000;
const MAX_EDITABLE_LINES = 10_000;
/** The line ends that the reader knows. */
export const LINE_END = /\r\r\n|\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
const NO_CASES = { text: "", list: /** @type {Case[]} */ ([]) };

/** @param {string} text */
export function isTooLongToEdit(text) {
  return (
    text.length > MAX_EDITABLE || text.split(LINE_END, MAX_EDITABLE_LINES + 1).length > MAX_EDITABLE_LINES
  );
}

/**
 * A typed map is still the one before it if it has lost no more cells than its shorter side has.
 * @type {(before: string, after: string) => boolean}
 */
function isCorrection(before, after) {
  const rows = rowsOf(before);
  return cellsLost(before, after) <= Math.min(rows.length, rows[0].length);
}

/** @param {string} text */
function storable(text) {
  return text.length <= MAX_EDITABLE ? text : "";
}

/**
 * @param {Maps} maps
 * @param {{ records: Records, session: Records, isReturn: boolean }} visit `isReturn` is for a reload or Back
 */
export function createDraft(maps, { records, session, isReturn }) {
  const isOpen = signal(false);
  const wantsFocus = signal(false);
  // The panel shows the first of these that there is: typed text, refused text, or the board's map.
  /** Text as it was typed, and the map that is on the board meanwhile. */
  const typed = signal(/** @type {{ text: string, map: string, isRead: boolean } | null} */ (null));
  const refused = signal(/** @type {{ text: string, refusal: Refusal } | null} */ (null));
  const text = computed(() => typed.value?.text ?? refused.value?.text ?? maps.text.value);
  /** The text in view, if it is not on the board. */
  const unopened = computed(() => (typed.value?.isRead === false || refused.value ? text.value : ""));
  const aside = signal("");
  /** The latest text that held several cases. */
  const cases = signal(NO_CASES);
  /** Whether the panel shows that whole text, and not one case that was picked from it. */
  let showsAllCases = false;
  /** Whether the text came from elsewhere, and so cannot be a correction of the board's map. */
  let isFromElsewhere = false;

  /** Goes back to the board's map. Text that was not opened stays within reach. */
  function discard() {
    batch(() => {
      if (unopened.value.trim()) {
        aside.value = unopened.value;
      }
      if (refused.value) {
        dismiss("input");
      }
      refused.value = null;
      typed.value = null;
      showsAllCases = false;
      isFromElsewhere = false;
    });
  }

  /** @type {(source: string, list: Case[]) => void} */
  function listCases(source, list) {
    cases.value = list.length > 1 ? { text: source, list } : NO_CASES;
  }

  onChange(maps.text, (map) => {
    if (map !== typed.value?.map) {
      discard();
    }
  });

  return {
    isOpen,
    text,
    refused,
    aside,
    cases: computed(() => cases.value.list),
    /** Where the text in view is at fault. It is not known while the user types. */
    fault: computed(() => (typed.value ? undefined : refused.value?.refusal)),
    discard,
    listCases,
    wantsFocus,

    askToType() {
      isOpen.value = true;
      wantsFocus.value = true;
    },

    /** @type {(after: string, how: { isPasted: boolean }) => void} */
    type(after, { isPasted }) {
      isFromElsewhere ||= isPasted;
      typed.value = { text: after, map: maps.text.value, isRead: false };
    },

    /**
     * Puts the first map that the typed text holds on the board.
     * @param {Case[]} found
     */
    acceptTyped(found) {
      const [map] = found;
      batch(() => {
        if (found.length > 1 || showsAllCases) {
          listCases(text.value, found);
        }
        showsAllCases = found.length > 1;
        typed.value = { text: text.value, map: map.text, isRead: true };
        refused.value = null;
        const isSameProblem = map.problem === maps.problem.value;
        const isEdit = !isFromElsewhere && isSameProblem && isCorrection(maps.text.value, map.text);
        if (isEdit) {
          maps.edit(map.text);
        } else {
          maps.open(map);
        }
        isFromElsewhere = false;
      });
    },

    /** The typed text has been opened as something other than a map. It stays in view, to be edited further. */
    acceptAsOther() {
      batch(() => {
        typed.value = { text: text.value, map: maps.text.value, isRead: true };
        refused.value = null;
      });
    },

    /** @type {(text: string, refusal: Refusal, how: { isTyped: boolean }) => void} */
    keepRefused(refusedText, refusal, { isTyped }) {
      batch(() => {
        // Typed text is a later state of any refused text in view.
        if (!isTyped) {
          discard();
          isFromElsewhere = true;
        }
        typed.value = null;
        refused.value = { text: refusedText, refusal };
        isOpen.value = true;
      });
    },

    /**
     * Gives the text that was put aside, to be opened. Any text in view takes its place.
     * @returns {string}
     */
    takeAside() {
      const taken = aside.value;
      aside.value = "";
      discard();
      return taken;
    },

    /**
     * Brings back what was stored, and from then on stores every change.
     * @param {{ isInView: boolean, open: (text: string) => Promise<void> }} how
     */
    async restore({ isInView, open }) {
      // A return looks only in the tab's own storage, so that it shows no other tab's text.
      const stored = (isReturn ? session : records).load("draft", (record) => ({
        text: String(record.text),
        aside: String(record.aside ?? ""),
      }));
      const listed = isReturn && session.load("cases", ({ text }) => ({ text, list: readCases(text) }));
      aside.value = stored?.aside ?? "";
      if (stored?.text && isInView) {
        await open(stored.text);
      } else if (stored?.text) {
        aside.value = stored.text;
      }
      if (listed && cases.value === NO_CASES) {
        cases.value = listed;
      }

      const draft = computed(() => ({ text: storable(unopened.value), aside: storable(aside.value) }));
      onChange(draft, (fields) => records.save("draft", fields));
      effect(() => {
        session.save("draft", draft.value);
      });
      cases.subscribe((latest) =>
        storable(latest.text) ? session.save("cases", { text: latest.text }) : session.remove("cases"),
      );
    },
  };
}
