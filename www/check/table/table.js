// A distance table that the learner's program printed: the pasted text, the verdict on it, and what the
// board shows of it. The rules are in `src/check/table`.

import { computed, signal } from "@preact/signals";
import { judgeTables } from "../../../pkg/escape_bfs.js";
import { isSameCell } from "../../viewer/cells.js";
import { t } from "../phrases/index.js";
import { describeFault, describeResult, describeWrongExit } from "./sentences.js";

/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { LastStep, Table } from "../../../pkg/escape_bfs.js" */
/** @import { LaidTable, Point, TableEntry } from "../../viewer/types.js" */

/** @typedef {ReturnType<typeof createTable>} PastedTable */

/** Stands on a cell that has no number. */
const NO_NUMBER = "–";

/** @type {(table: Table, cell: Point) => TableEntry | undefined} */
function entryOf({ hasRing, rows, cols, cells, fault }, cell) {
  const ring = hasRing ? 1 : 0;
  const row = cell.row + ring;
  const col = cell.col + ring;
  if (row < 0 || col < 0 || row >= rows || col >= cols) {
    return undefined;
  }
  const printed = cells[row * cols + col];
  if (!fault || !isSameCell(fault.cell, cell)) {
    return printed === null ? undefined : { printed };
  }
  const ours = fault.expected ?? NO_NUMBER;
  return {
    printed: printed ?? NO_NUMBER,
    correction: t("table.ours", { ours }),
    briefCorrection: `→${ours}`,
  };
}

/** @param {LastStep | null} step */
function wrongExitOf(step) {
  return step?.kind === "exits" ? step.wrongExit : null;
}

/** @type {(table: Table, lastStep: LastStep | null) => LaidTable} */
function layOnBoard(table, lastStep) {
  const { subject, fault } = table;
  /** @type {LaidTable} */
  const laid = {
    title: t(`table.title.${subject}`),
    sentence: lastStep ? describeResult(lastStep) : "",
    hue: subject,
    entryAt: (cell) => entryOf(table, cell),
  };
  if (fault) {
    const neighbour = "beside" in fault.reason ? fault.reason.beside : undefined;
    return { ...laid, sentence: describeFault(fault), marked: fault.cell, neighbour };
  }
  const wrongExit = wrongExitOf(lastStep);
  return wrongExit ? { ...laid, sentence: describeWrongExit(wrongExit), marked: wrongExit.cell } : laid;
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
    laid: computed(() => shown.value && layOnBoard(shown.value, lastStep.value)),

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
