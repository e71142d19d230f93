// The ways to answer: a row of buttons, or at the end a field to type in.

import { useRef } from "preact/hooks";
import { Button } from "../../../common/buttons.jsx";
import { t } from "../phrases/index.js";
import { questionOf } from "./question.js";

/** @import { Move } from "./exercise.js" */
/** @import { Exercise, Turn } from "./exercise.js" */

/** @typedef {{ label: string, move: Move }} Choice */

const IMPOSSIBLE = "IMPOSSIBLE";
/** More digits would not fit in the engine's integers. */
const WHOLE_NUMBER = /^\d{1,9}$/;

/** @type {(move: Move, offered: number[]) => Choice[]} */
function numbers(move, offered) {
  return offered.map((number) => ({ label: String(number), move: { ...move, number } }));
}

/** @type {(move: Move, yes: string, no: string) => Choice[]} */
function either(move, yes, no) {
  return [
    { label: t(yes), move: { ...move, isYes: true } },
    { label: t(no), move: { ...move, isYes: false } },
  ];
}

/** @type {(exercise: Exercise, turn: Turn) => Choice[]} */
function choicesFor(exercise, { task, choices }) {
  const push = exercise.halfPush.value ?? { kind: "push" };
  switch (questionOf(exercise, task)) {
    case "push":
      return [{ label: t("turn.noMore"), move: { kind: "noMore" } }];
    case "end":
      return either(push, "end.front", "end.back");
    case "distance":
      return numbers(push, choices);
    case "exit":
      return either({ kind: "safe" }, "yes", "no");
    case "sum":
      return [...numbers({ kind: "total" }, choices), { label: t("term.leftOut"), move: { kind: "total" } }];
    default:
      return [];
  }
}

/**
 * The second click of a double click would answer the next question too.
 * @type {(action: () => void) => (event: MouseEvent) => void}
 */
function onSingleClick(action) {
  return ({ detail }) => {
    if (detail < 2) {
      action();
    }
  };
}

/** @param {{ exercise: Exercise, mayBeImpossible: boolean }} props */
function TypedAnswer({ exercise, mayBeImpossible }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));

  function submit() {
    // A Korean keyboard may type full-width digits.
    const typed = (field.current?.value ?? "").normalize("NFKC").trim();
    if (WHOLE_NUMBER.test(typed)) {
      exercise.giveAnswer(Number(typed));
    } else if (typed.toUpperCase() === IMPOSSIBLE) {
      exercise.giveAnswer(null);
    } else {
      // This is not a wrong move, so it is not counted.
      exercise.feedback.value = "notNumber";
    }
  }

  // A form could not be submitted in a sandboxed frame.
  return (
    <div id="turn-choices">
      <input
        id="turn-answer"
        ref={field}
        onKeyDown={({ key }) => key === "Enter" && submit()}
        inputMode="numeric"
        placeholder={t("turn.typeHere")}
        autoComplete="off"
        aria-labelledby="turn-prompt"
      />
      <Button id="turn-check" class="primary" onClick={onSingleClick(submit)}>
        {t("turn.check")}
      </Button>
      {mayBeImpossible && (
        <Button onClick={onSingleClick(() => exercise.giveAnswer(null))}>{IMPOSSIBLE}</Button>
      )}
    </div>
  );
}

/** @param {{ exercise: Exercise, turn: Turn }} props */
export function Answers({ exercise, turn }) {
  if (turn.task.kind === "answer") {
    return <TypedAnswer exercise={exercise} mayBeImpossible={!turn.task.cell} />;
  }
  return (
    <div id="turn-choices">
      {choicesFor(exercise, turn).map(({ label, move }) => (
        <Button onClick={onSingleClick(() => exercise.makeMove(move))}>{label}</Button>
      ))}
    </div>
  );
}
