// Your turn: how far the student is, what is asked now, why a move was wrong, and the ways to answer.

import { useEffect } from "preact/hooks";
import { Button } from "../../../common/buttons.jsx";
import { t } from "../phrases/index.js";
import { Answers } from "./Answers.jsx";
import { promptFor, remarkFor } from "./question.js";

/** @import { Exercise } from "./exercise.js" */

/** @param {{ made: number, left: number }} props */
function Progress({ made, left }) {
  const total = made + left;
  return (
    <>
      <span id="turn-progress" class="hint">
        {t("turn.progress", { move: made + 1, total })}
      </span>
      <span id="turn-bar" aria-hidden="true">
        {Array.from({ length: total }, (_, move) => (
          <span class={move < made ? "made" : undefined} />
        ))}
      </span>
    </>
  );
}

/** @param {{ id: string, isIdle: boolean, onClick: () => void, children: string }} props */
function Aid({ id, isIdle, onClick, children }) {
  return (
    <Button id={id} class="link" aria-disabled={isIdle} onClick={isIdle ? undefined : onClick}>
      {children}
    </Button>
  );
}

/** @param {string | null} feedback */
function classOf(feedback) {
  if (feedback === null) {
    return "plain";
  }
  return feedback === "hint" ? "verdict" : "verdict wrong";
}

/** @param {{ exercise: Exercise }} props */
export function ExercisePanel({ exercise }) {
  // The routine plays only while the panel is on show.
  useEffect(exercise.start, [exercise]);
  const turn = exercise.turn.value;
  const attempt = exercise.attempt.value;
  if (!turn || !attempt) {
    return null;
  }
  const isRoutine = turn.task.kind === "routine";
  return (
    <div id="turn" data-task={turn.task.kind}>
      <div id="turn-status" class="row">
        {turn.task.kind !== "finished" && (
          <>
            <Progress made={attempt.moves ?? 0} left={turn.movesLeft} />
            <Aid id="turn-hint" isIdle={isRoutine} onClick={exercise.askForHint}>
              {t("turn.hint")}
            </Aid>
            <Aid id="turn-skip" isIdle={isRoutine} onClick={exercise.skip}>
              {t("turn.skip")}
            </Aid>
          </>
        )}
        <Button id="turn-restart" class="link" onClick={exercise.restart}>
          {t("turn.restart")}
        </Button>
      </div>
      <div id="turn-words" aria-live="polite">
        <p id="turn-prompt" class="question">
          {promptFor(exercise, turn, attempt)}
        </p>
        <p id="turn-feedback" class={classOf(exercise.feedback.value)}>
          {remarkFor(exercise, turn)}
        </p>
      </div>
      <Answers exercise={exercise} turn={turn} />
    </div>
  );
}

/** @param {{ practice: import("./practice.js").Practice, onLeave?: () => void }} props */
export function PracticePanel({ practice, onLeave }) {
  return (
    <section id="slide" class="stack" aria-labelledby="slide-title">
      <div class="row spread">
        <h2 id="slide-title">{t("turn")}</h2>
        {onLeave && (
          <Button id="turn-leave" class="link" onClick={onLeave}>
            {t("turn.leave")}
          </Button>
        )}
      </div>
      <ExercisePanel exercise={practice.exercise} />
    </section>
  );
}
