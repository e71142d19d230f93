// A distance table that the learner's program printed: the pasted text, the verdict on it, and what the
// board shows of it. The rules are in `src/check/table`.

import { computed, signal } from "@preact/signals";
import { judgeTables } from "../../../../pkg/escape_bfs_internal.js";
import { decorOf } from "./drawing.js";
import { describeFault, describeResult, describeWrongExit } from "./sentences.js";

/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { LastStep, Table } from "../../../../pkg/escape_bfs_internal.js" */

/** @typedef {ReturnType<typeof createTable>} PastedTable */

/** @param {LastStep | null} step */
function wrongExitOf(step) {
  return step?.kind === "exits" ? step.wrongExit : null;
}

/** @type {(table: Table, lastStep: LastStep | null) => string} */
function sentenceUnder(table, lastStep) {
  const wrongExit = wrongExitOf(lastStep);
  if (table.fault) {
    return describeFault(table, table.fault);
  }
  if (wrongExit) {
    return describeWrongExit(wrongExit);
  }
  return lastStep ? describeResult(lastStep) : "";
}

/**
 * @param {object} setup
 * @param {ReadonlySignal<string>} setup.map
 * @param {string[]} [setup.asked] the searches that a stage asks for, in order. Each must run until its queue is empty.
 */
export function createTable({ map, asked }) {
  const text = signal("");
  /** What the learner has said of the tables. It lapses with the text that it was said of. */
  const said = signal({ text: "", subjects: /** @type {string[]} */ ([]), shown: -1 });
  const choices = computed(() => (said.value.text === text.value ? said.value : null));

  const report = computed(() => {
    if (text.value.trim() === "") {
      return null;
    }
    return judgeTables(map.value, text.value, choices.value?.subjects ?? asked ?? [], asked !== undefined);
  });
  const read = computed(() => (report.value?.kind === "read" ? report.value : null));
  const tables = computed(() => read.value?.tables ?? []);
  const lastStep = computed(() => read.value?.lastStep ?? null);
  const firstWrong = computed(() => tables.value.find(({ fault }) => fault !== null));
  const shown = computed(() => {
    const picked = tables.value[choices.value?.shown ?? -1];
    return picked ?? firstWrong.value ?? tables.value.find(({ isReplaced }) => !isReplaced) ?? null;
  });

  return {
    text,
    tables,
    shown,
    lastStep,
    /** All that a table of this map can be of. */
    subjects: computed(() => read.value?.subjects ?? []),
    /** Why the text could not be read, if it could not. */
    unread: computed(() => (report.value?.kind === "unread" ? report.value.why : null)),
    /** `right`, `unread`, or the row and column of the marked cell. An empty box has no verdict. */
    verdict: computed(() => {
      if (report.value?.kind !== "read") {
        return report.value?.kind;
      }
      const cell = (firstWrong.value?.fault ?? wrongExitOf(lastStep.value))?.cell;
      return cell ? `${cell.row},${cell.col}` : "right";
    }),
    /** What the board shows of the table, if there is one. */
    decor: computed(() => {
      const step = lastStep.value;
      return shown.value && decorOf(shown.value, sentenceUnder(shown.value, step), wrongExitOf(step)?.cell);
    }),

    /** @param {string} pasted */
    paste(pasted) {
      text.value = pasted;
    },

    /**
     * Says what a table is of, and puts it on the board.
     * @type {(index: number, subject: string) => void}
     */
    choose(index, subject) {
      const subjects = tables.value.map((table) => table.subject).with(index, subject);
      said.value = { text: text.value, subjects, shown: index };
    },
  };
}
