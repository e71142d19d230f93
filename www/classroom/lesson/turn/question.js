// What is asked of the student now, in words.

import { cellName } from "../../../viewer/index.js";
import { t } from "../phrases/index.js";
import { describeSkips } from "./outcome.js";

/** @import { Attempt } from "../results.js" */
/** @import { Exercise, Turn } from "./exercise.js" */

/**
 * The name of what is being asked, which has a prompt and a hint among the phrases.
 * @type {(exercise: Exercise, task: Turn["task"]) => string}
 */
export function questionOf({ halfPush, timeline }, task) {
  if (task.kind === "score") {
    return task.note.kind;
  }
  if (task.kind === "answer") {
    return task.cell ? "lastPush" : `answer.${timeline().topic}`;
  }
  if (!halfPush.value) {
    return task.kind;
  }
  const hasTwoEnds = timeline().traits.hasDoors;
  return hasTwoEnds && halfPush.value.isYes === undefined ? "end" : "distance";
}

/**
 * The numbers that a question is about. On a large map they are too small to read off the board.
 * @param {Turn["task"]} task
 */
function factsOf(task) {
  if (task.kind === "push") {
    return { distance: task.distance };
  }
  if (task.kind === "answer") {
    return { sums: task.sums.join(", ") || t("turn.none") };
  }
  if (task.kind === "score" && task.note.kind === "exit") {
    return { person: task.note.person, fire: task.note.fire ?? t("turn.unreached") };
  }
  if (task.kind === "score" && task.note.kind === "sum") {
    return { distances: task.note.distances.map((distance) => distance ?? t("turn.unreached")).join(", ") };
  }
  return {};
}

/** @type {(exercise: Exercise, turn: Turn, attempt: Attempt) => string} */
export function promptFor(exercise, { task }, attempt) {
  if (task.kind === "finished" && attempt.skips > 0) {
    return t("turn.skipped", { ...attempt, what: describeSkips(attempt) });
  }
  const cell = exercise.askedCell.value;
  return t(`turn.${questionOf(exercise, task)}`, {
    ...attempt,
    ...factsOf(task),
    cell: cell && cellName(cell),
  });
}

/**
 * The line under the prompt: why a move was wrong, a hint, or else what comes next.
 * @type {(exercise: Exercise, turn: Turn) => string}
 */
export function remarkFor(exercise, { task, popsWanted }) {
  const feedback = exercise.feedback.value;
  if (feedback === null) {
    return popsWanted > 0 && task.kind !== "routine" ? t("turn.popsWanted", { count: popsWanted }) : "";
  }
  if (feedback !== "hint") {
    return t(`objection.${feedback}`);
  }
  const question = questionOf(exercise, task);
  const isAllPushed = question === "push" && !exercise.askedCell.value;
  return t(`turn.${isAllPushed ? "noMore" : question}.hint`, factsOf(task));
}
