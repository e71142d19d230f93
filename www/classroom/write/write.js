// Write it: the stage that a slide asks for, its input, and the verdict on what the learner's program printed.

import { computed, signal } from "@preact/signals";
import { OVERVIEW } from "../../../pkg/escape_bfs_constants.js";
import { createViewer, FIRST_PROBLEM, PROBLEMS, readCase, withTimeline } from "../../viewer/index.js";
import { UNDER_TABLE } from "../check/table/drawing.js";
import { createTable } from "../check/table/table.js";
import { printedLines } from "../check/terminal.js";
import { STAGES } from "./stages.js";
import { findError, judgeAnswers, judgeGrid, judgeNeighbours, judgeRightTables } from "./verdicts.js";

/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Display, Options } from "../../viewer/index.js" */
/** @import { TestCase } from "./verdicts.js" */

/** What a slide asks for. `moment` is the one that its board shows. */
/** @typedef {{ stage: string, map: string, moment: number, display: Display, wasPassed: boolean }} Assignment */
/** @typedef {ReturnType<typeof createWriting>} Writing */

/** @type {(map: string, more?: Record<string, string>) => TestCase[]} */
function casesAfter(map, more) {
  const own = readCase(map);
  const others = Object.entries(more ?? {}).map(([about, text]) => ({ ...readCase(text), about }));
  return [{ ...own, about: `own.${own.problem}` }, ...others];
}

/**
 * A case that fails is shown with every candidate scored.
 * @param {import("../../viewer/index.js").Timeline} timeline
 */
function endOfScoring(timeline) {
  return timeline.endOfPhase(timeline.phases.findIndex(({ kind }) => kind.is === "scoring"));
}

/**
 * Each case's text starts with a count of 1, which gives way to the count of all.
 * @param {TestCase[]} cases
 */
function joinCases(cases) {
  const bodies = cases.map(({ text }) => text.slice(text.indexOf("\n") + 1));
  return `${cases.length}\n${bodies.join("")}`;
}

/**
 * @param {object} setup
 * @param {ReadonlySignal<Assignment | null>} setup.assignment
 * @param {Pick<Options, "language" | "colours">} setup.viewing
 */
export function createWriting({ assignment, viewing }) {
  const stage = computed(() => assignment.value?.stage ?? "grid");
  const asked = computed(() => STAGES[stage.value]);
  const map = computed(() => assignment.value?.map ?? PROBLEMS[FIRST_PROBLEM].example);
  const input = computed(() =>
    asked.value.cases ? joinCases(casesAfter(map.value, asked.value.cases)) : map.value,
  );

  // Each stage keeps what was pasted into it.
  const kept = Object.fromEntries(
    Object.entries(STAGES).map(([name, { searches }]) => [
      name,
      { output: signal(""), table: searches ? createTable({ map, asked: searches }) : null },
    ]),
  );
  const output = computed(() => kept[stage.value].output);
  const table = computed(() => kept[stage.value].table);

  const verdict = computed(() => {
    const pasted = (table.value?.text ?? output.value).value;
    if (pasted.trim() === "") {
      return null;
    }
    const printed = printedLines(pasted, input.value);
    return findError(printed, input.value) ?? judge(printed);
  });

  /** @param {string[]} printed */
  function judge(printed) {
    if (table.value) {
      // The table box gives its own verdict on a wrong table.
      const isRight = table.value.verdict.value === "right";
      return isRight ? judgeRightTables(table.value.tables.value, asked.value.searches ?? []) : null;
    }
    switch (asked.value.prints) {
      case "rows":
        return judgeGrid(printed, input.value, PROBLEMS[asked.value.problem].showsRing);
      case "neighbours":
        return withTimeline({ text: map.value }, (timeline) => judgeNeighbours(printed, timeline));
      default:
        return judgeAnswers(printed, casesAfter(map.value, asked.value.cases));
    }
  }

  const decor = computed(() => table.value?.decor.value);
  const moment = computed(() => {
    if (decor.value) {
      return OVERVIEW;
    }
    const failed = verdict.value?.map;
    if (failed) {
      return withTimeline({ text: failed }, endOfScoring);
    }
    return assignment.value?.moment ?? OVERVIEW;
  });

  const viewer = createViewer({
    ...viewing,
    map: computed(() => verdict.value?.map ?? map.value),
    range: computed(() => ({ first: moment.value, last: moment.value })),
    display: computed(() => {
      const ofSlide = assignment.value?.display;
      // Before any search, the map is shown bare.
      const isBare = moment.value === OVERVIEW;
      const hidesStrip = isBare || (ofSlide?.hidesDeque && asked.value.prints !== "answers");
      return decor.value ? { ...ofSlide, ...UNDER_TABLE } : { ...ofSlide, hidesAnswer: isBare, hidesStrip };
    }),
    marked: computed(() => verdict.value?.cell ?? null),
    decor: computed(() => decor.value ?? {}),
  });

  return {
    assignment,
    stage,
    input,
    output,
    table,
    verdict,
    viewer,
    isPassed: computed(() => verdict.value?.isRight === true || assignment.value?.wasPassed === true),
  };
}
