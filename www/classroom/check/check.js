// Check my program: the verdict on a learner's output, and the mistake that runs beside the right method.

import { batch, computed, signal } from "@preact/signals";
import { OVERVIEW } from "../../../pkg/escape_bfs_constants.js";
import { Check } from "../../../pkg/escape_bfs_internal.js";
import { PROBLEMS, readCases } from "../../viewer/index.js";
import { BEFORE_ANY_STEP, UNDER_TABLE } from "./table/drawing.js";
import { createTable } from "./table/table.js";
import { printedLines } from "./terminal.js";

/** @import { Diagnosis } from "../../../pkg/escape_bfs_internal.js" */
/** @import { Case, Problem, Viewer } from "../../viewer/index.js" */

/** @typedef {"wrong" | "limit" | "crash"} Told */
/** @typedef {ReturnType<typeof createCheck>} Checker */
/** `output` and `shown` are the text and the case that the verdict speaks of. */
/** @typedef {Diagnosis & { problem: Problem, output: string, shown?: Case }} Result */

/**
 * @param {object} board the user's own map, which this shares with Explore
 * @param {Viewer} board.viewer
 * @param {import("@preact/signals").ReadonlySignal<Problem>} board.problem
 * @param {import("@preact/signals").ReadonlySignal<string>} board.map
 * @param {(map: Case) => void} board.showMap
 * @param {() => void} board.comeForward makes the page show this tab
 */
export function createCheck({ viewer, problem, map, showMap, comeForward }) {
  /** For each problem. With no choice, the right method runs alone. */
  const choices = signal(/** @type {Partial<Record<Problem, string | null>>} */ ({}));
  const told = signal(/** @type {Told} */ ("wrong"));
  const output = signal("");
  const latest = signal(/** @type {Result | null} */ (null));
  const result = computed(() => {
    const isCurrent = latest.value?.problem === problem.value && latest.value.output === output.value;
    return isCurrent ? latest.value : null;
  });
  const table = createTable({ map });
  const isTableOpen = signal(false);
  const canCheck = computed(() => PROBLEMS[problem.value].judge !== undefined);
  const mistake = computed(() => choices.value[problem.value] ?? undefined);
  /** What this tab lays on Explore's board: the learner's table, or else the mistake. */
  const overlay = computed(() => {
    const decor = canCheck.value && isTableOpen.value ? table.decor.value : null;
    return decor ? { decor, display: UNDER_TABLE, range: BEFORE_ANY_STEP } : { mistake: mistake.value };
  });

  /**
   * Opens the tab at the step where the mistake first matters.
   * @param {string | null} [chosen] by default, the mistake that was chosen before
   */
  function open(chosen) {
    batch(() => {
      if (chosen !== undefined) {
        choices.value = { ...choices.value, [problem.value]: chosen };
      }
      isTableOpen.value = false;
      comeForward();
      viewer.playhead.seek(viewer.timeline.value.divergence?.moment ?? OVERVIEW);
    });
  }

  /** @type {(found: Case | undefined, chosen: string | null) => void} */
  function showCase(found, chosen) {
    batch(() => {
      if (found) {
        showMap(found);
      }
      open(chosen);
    });
  }

  return {
    viewer,
    problem,
    told,
    output,
    result,
    input: computed(() => Check.diagnosticInput(problem.value)),
    /** Whether the verdict speaks of a case that is no longer on the board. */
    isOffBoard: computed(() => result.value?.shown !== undefined && result.value.shown.text !== map.value),
    mistake,
    overlay,
    canCheck,
    table,
    isTableOpen,
    open,
    showCase,

    /** Opens the tab at the box for a table. Until one is pasted, the board shows the map alone. */
    openTable() {
      batch(() => {
        open(null);
        isTableOpen.value = true;
      });
    },

    /** @param {string} printed */
    diagnose(printed) {
      const input = Check.diagnosticInput(problem.value);
      const diagnosis = Check.diagnose(input, printedLines(printed, input).join("\n"));
      const shown = diagnosis.case === null ? undefined : readCases(input)[diagnosis.case];
      batch(() => {
        output.value = printed;
        if (told.value === "limit") {
          told.value = "wrong";
        }
        latest.value = { ...diagnosis, problem: problem.value, output: printed, shown };
        showCase(shown, diagnosis.mistake);
      });
    },
  };
}
