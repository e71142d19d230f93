// Write it: the stage that a slide asks for, its input, and the verdict on what the learner's program printed.

import { computed, signal } from "@preact/signals";
import { OVERVIEW } from "../../../pkg/escape_bfs_constants.js";
import { createViewer, FIRST_PROBLEM, PROBLEMS, readCase, withTimeline } from "../../viewer/index.js";
import { UNDER_TABLE } from "../check/table/drawing.js";
import { createTable } from "../check/table/table.js";
import { printedLines } from "../check/terminal.js";
import { findError, judgeAnswers, judgeGrid, judgeNeighbours, judgeRightTables } from "./verdicts.js";

/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Display, Options } from "../../viewer/index.js" */
/** @import { TestCase } from "./verdicts.js" */

/** What a slide asks for. `moment` is the one that its board shows. */
/** @typedef {{ stage: string, map: string, moment: number, display: Display, wasPassed: boolean }} Assignment */
/** @typedef {ReturnType<typeof createWriting>} Writing */

export const STAGES = ["grid", "neighbours", "queue", "searches", "exits"];

/** @type {Record<string, string[]>} The searches whose tables a stage prints. */
const TABLES_WANTED = { queue: ["person"], searches: ["fire", "person"] };
/** The last stage runs these after its slide's own map. Each tests one line of the program. */
const MORE_CASES = {
  tie: "###.###\n#@...*#\n#######",
  neverBurns: "#######\n#*.#@..\n#######",
  onBorder: "##@##\n#..*#\n#####",
  walledIn: "#####\n#@#*.\n#####",
  threeExits: "#.#####\n#...@..\n#.#####",
  leftEdge: "#####\n..@.#\n#####",
  bottomEdge: "###\n#@#\n#.#\n#.#",
};

/** A case that fails is shown with its times, and with the verdict on each exit. */
const EXITS_JUDGED = { phase: "exits", tick: Number.POSITIVE_INFINITY };

/** @type {(map: string) => TestCase[]} */
function casesAfter(map) {
  return Object.entries({ own: map, ...MORE_CASES }).map(([about, text]) => ({ ...readCase(text), about }));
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
  const stage = computed(() => assignment.value?.stage ?? STAGES[0]);
  const map = computed(() => assignment.value?.map ?? PROBLEMS[FIRST_PROBLEM].example);
  const input = computed(() => (stage.value === "exits" ? joinCases(casesAfter(map.value)) : map.value));

  // Each stage keeps what was pasted into it.
  const tables = Object.fromEntries(
    Object.entries(TABLES_WANTED).map(([name, asked]) => [name, createTable({ map, asked })]),
  );
  const outputs = Object.fromEntries(STAGES.map((name) => [name, signal("")]));
  const table = computed(() => (stage.value in tables ? tables[stage.value] : null));

  const verdict = computed(() => {
    const pasted = (table.value?.text ?? outputs[stage.value]).value;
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
      return isRight ? judgeRightTables(table.value.tables.value, TABLES_WANTED[stage.value]) : null;
    }
    switch (stage.value) {
      case "grid":
        return judgeGrid(printed, input.value);
      case "neighbours":
        return withTimeline({ text: map.value }, (timeline) => judgeNeighbours(printed, timeline));
      default:
        return judgeAnswers(printed, casesAfter(map.value));
    }
  }

  const decor = computed(() => table.value?.decor.value);
  const moment = computed(() => {
    if (decor.value) {
      return OVERVIEW;
    }
    const failed = verdict.value?.map;
    if (failed) {
      return withTimeline({ text: failed }, (timeline) => timeline.momentAt(EXITS_JUDGED));
    }
    return assignment.value?.moment ?? OVERVIEW;
  });

  const viewer = createViewer({
    ...viewing,
    map: computed(() => verdict.value?.map ?? map.value),
    range: computed(() => ({ first: moment.value, last: moment.value })),
    display: computed(() => {
      const asked = assignment.value?.display;
      // Before any search, the map is shown bare.
      const isBare = moment.value === OVERVIEW;
      const hidesStrip = isBare || (asked?.hidesDeque && stage.value !== "exits");
      return decor.value ? { ...asked, ...UNDER_TABLE } : { ...asked, hidesAnswer: isBare, hidesStrip };
    }),
    marked: computed(() => verdict.value?.cell ?? null),
    decor: computed(() => decor.value ?? {}),
  });

  return {
    assignment,
    stage,
    input,
    output: computed(() => outputs[stage.value]),
    table,
    verdict,
    viewer,
    isPassed: computed(() => verdict.value?.isRight === true || assignment.value?.wasPassed === true),
  };
}
