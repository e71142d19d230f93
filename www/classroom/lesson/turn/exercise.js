// Your turn: the student makes the algorithm's moves. The engine judges each, and a wrong one is rejected.

import { batch, computed, signal } from "@preact/signals";
import { afterMove, afterSkip, afterSlip, startAt } from "./attempt.js";
import { isFinished } from "./outcome.js";
import { createRoutine } from "./routine.js";

/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Point, Timeline } from "../../../viewer/index.js" */
/** @import { Attempt } from "../results.js" */
/** @import { Span } from "./span.js" */

/**
 * A student's move.
 * @typedef {object} Move
 * @property {"pop" | "push" | "noMore" | "safe" | "total"} kind
 * @property {Point} [cell]
 * @property {boolean} [isYes] the front, or a safe exit
 * @property {number} [number] a distance or a total
 */
/** @typedef {ReturnType<Timeline["engine"]["turn"]>} Turn */
/** @typedef {ReturnType<typeof createExercise>} Exercise */

/**
 * @param {object} setup
 * @param {ReadonlySignal<Span | null>} setup.span null while there is no exercise
 * @param {ReadonlySignal<Attempt | undefined>} setup.saved
 * @param {(attempt: Attempt) => void} setup.save
 * @param {() => Timeline} setup.timeline that of the viewer which is given `pushes`
 */
export function createExercise({ span, saved, save, timeline }) {
  /** A push that the student has begun, whose end or distance is still to be given. */
  const begunPush = signal(/** @type {Move | null} */ (null));
  /** What was wrong with the latest move, or "hint". It goes with the next right move. */
  const feedback = signal(/** @type {string | null} */ (null));

  /** @type {ReadonlySignal<Attempt | null>} */
  const attempt = computed(() => {
    if (!span.value) {
      return null;
    }
    return saved.value ?? { ...startAt(span.value), wrong: 0, hints: 0, skips: 0 };
  });

  /** @type {ReadonlySignal<Turn | null>} */
  const turn = computed(() => {
    if (!span.value || !attempt.value) {
      return null;
    }
    const { from, to } = span.value;
    const { moment, cleanPops = 0, owesAnswer } = attempt.value;
    const due = timeline().engine.turn(from, to, moment, cleanPops);
    const isOver = !owesAnswer && timeline().engine.settle(moment, to) >= to;
    if (isOver || due.task.kind === "finished") {
      return { ...due, task: { kind: "finished" }, shown: to, movesLeft: 0 };
    }
    return due;
  });
  const task = computed(() => turn.value?.task);
  const isByHand = computed(() => Boolean(turn.value?.popsWanted));

  /** At a stop, the page has picked the cell. */
  const halfPush = computed(() => {
    if (begunPush.value || isByHand.value || task.value?.kind !== "push" || !task.value.next) {
      return begunPush.value;
    }
    return /** @type {Move} */ ({ kind: "push", cell: task.value.next });
  });

  /** @param {(before: Attempt) => Partial<Attempt>} changes */
  function update(changes) {
    if (!attempt.value) {
      return;
    }
    save({ ...attempt.value, owesAnswer: true, ...changes(attempt.value) });
    if (task.value?.kind === "finished" && !attempt.value.hasFinished) {
      save({ ...attempt.value, hasFinished: true });
    }
  }

  function forgetHalfMove() {
    begunPush.value = null;
    feedback.value = null;
  }

  /** @param {(before: Attempt) => Partial<Attempt>} changes */
  function moveOn(changes) {
    batch(() => {
      update(changes);
      forgetHalfMove();
    });
  }

  /** @param {string} objection */
  function reject(objection) {
    feedback.value = objection;
    update((before) => afterSlip(before, "wrong"));
  }

  /** @param {Move} move */
  function makeMove(move) {
    const due = turn.value;
    if (!due) {
      return;
    }
    const { kind, cell = { row: 0, col: 0 }, isYes, number } = move;
    // The engine gives the moment after a right move, or the name of what is wrong with it.
    const next = timeline().engine.judge(due.moment, kind, cell.row, cell.col, isYes, number);
    if (typeof next === "string") {
      reject(next);
    } else if (next === due.moment) {
      begunPush.value = move;
      feedback.value = null;
    } else {
      moveOn((before) => afterMove(before, due, move, next));
    }
  }

  const finish = () => ({ moment: span.value?.to, owesAnswer: false });
  const routine = createRoutine(turn, (moment) => moveOn(() => ({ moment })));

  /** The cell that a question, a half-made push or a hint is about. */
  const askedCell = computed(() => {
    const due = task.value;
    const isHinted = feedback.value === "hint";
    switch (due?.kind) {
      case "score":
        return "cell" in due.note ? due.note.cell : null;
      case "pop":
        return isHinted ? due.cell : null;
      case "push":
        return halfPush.value?.cell ?? (isHinted ? due.next : null);
      case "answer":
        return due.cell;
      default:
        return null;
    }
  });

  return {
    attempt,
    turn,
    halfPush,
    feedback,
    askedCell,
    timeline,
    makeMove,
    forgetHalfMove,
    start: routine.start,

    // These three are for the viewer, which is held at the student's moment or the routine's.
    pushes: computed(() => attempt.value?.pushes),
    range: computed(() => {
      const moment = routine.moment.value ?? turn.value?.shown;
      return moment === undefined ? undefined : { first: moment, last: moment };
    }),
    /** @param {Point} cell */
    takeClick(cell) {
      const kind = task.value?.kind;
      if (isByHand.value && (kind === "pop" || kind === "push")) {
        makeMove({ kind, cell });
      }
      return kind !== undefined;
    },

    /** @param {number | null} answer null for IMPOSSIBLE */
    giveAnswer(answer) {
      const objection = span.value && timeline().engine.judgeAnswer(span.value.from, span.value.to, answer);
      if (objection) {
        reject(objection);
      } else {
        moveOn(finish);
      }
    },

    askForHint() {
      if (feedback.value !== "hint") {
        feedback.value = "hint";
        update((before) => afterSlip(before, "hints"));
      }
    },

    /** Leaves the move that is due to the page. */
    skip() {
      const due = turn.value;
      if (due) {
        moveOn((before) => ({ ...afterSkip(before, due), ...(due.task.kind === "answer" && finish()) }));
      }
    },

    /** Wrong moves and hints still count. Skips do not, and so neither does a finish that needed them. */
    restart() {
      const whole = span.value;
      if (whole) {
        moveOn((before) => ({
          ...startAt(whole),
          hasFinished: isFinished(whole, before) && before.skips === 0,
          skips: 0,
          skipped: [],
          restarts: (before.restarts ?? 0) + 1,
        }));
      }
    },
  };
}
