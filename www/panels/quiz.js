// Predict, then reveal.

import { batch, effect, signal } from "@preact/signals-core";
import { byId, h, openState, refill, setText } from "../dom.js";
import { nextQuestion } from "../lesson/questions.js";
import { asked, film, frames, mode, moment, playing, seek } from "../state/scene.js";
import { t } from "../text/index.js";
import { describeStep } from "../text/sentences.js";
import { choices, verdict } from "./choices.js";

const score = signal({ right: 0, total: 0 });

/** @param {boolean} isRight */
export function addToScore(isRight) {
  score.value = { right: score.value.right + Number(isRight), total: score.value.total + 1 };
}

export function startQuiz() {
  const isOpen = openState("quiz-panel");
  const answered = signal(/** @type {{ film: unknown, moment: number, isRight: boolean } | null} */ (null));

  effect(() => {
    for (const id of ["score", "slide-score"])
      setText(byId(id), score.value.total > 0 ? t("quiz.score", score.value) : "");
  });

  effect(() => {
    if (!isOpen.value || mode.value !== "explore") return;
    if (playing.value) return refill(byId("quiz"), h("p", { class: "hint" }, t("quiz.paused")));
    const question = nextQuestion(film.value, moment.value);
    if (!question) return refill(byId("quiz"), h("p", { class: "hint" }, t("quiz.none")));
    const pick = (/** @type {boolean} */ isRight) =>
      batch(() => {
        addToScore(isRight);
        answered.value = { film: film.value, moment: question.moment, isRight };
        seek(question.moment);
      });
    refill(byId("quiz"), h("p", { class: "question" }, question.prompt), choices(question.options, pick));
    asked.value = question.cell ?? null;
    return () => {
      if (mode.value !== "lesson") asked.value = null;
    };
  });

  effect(() => {
    const last = answered.value;
    const isCurrent = last?.film === film.value && last.moment === moment.value;
    refill(
      byId("quiz-verdict"),
      isCurrent && verdict(last.isRight, describeStep(frames.value[0], "neighbour", film.value.problem)),
    );
  });
}
