// A student's results, as rows to show and as text to hand in.

import { language } from "../../common/language.js";
import { t } from "./phrases/index.js";
import { entryFor } from "./results.js";
import { asksSomething } from "./slides.js";
import { describeAttempt, isFinished } from "./turn/outcome.js";

/** @import { Lesson, Question, Slide } from "./file/read.js" */
/** @import { Progress } from "./results.js" */

/** @typedef {"right" | "wrong" | "done" | "open"} Mark */
/** @typedef {{ index: number, title: string, result: string, mark: Mark }} Row */

/** @type {(question: Question, choice: number) => string} */
export function choiceLabel({ choices, isYesOrNo }, choice) {
  return isYesOrNo ? t(choices[choice]) : choices[choice];
}

/** @type {(slide: Slide, progress: Progress, hidesAnswers: boolean) => string} */
function resultOf({ id, question, exercise }, { picks, attempts, revealed }, hidesAnswers) {
  const attempt = entryFor(attempts, id);
  if (exercise && attempt) {
    return describeAttempt(exercise, attempt);
  }
  const choice = entryFor(picks, id);
  if (!question || choice === undefined) {
    return t(revealed.includes(id) ? "summary.revealed" : "summary.none");
  }
  if (hidesAnswers) {
    return choiceLabel(question, choice);
  }
  const verdict = t(choice === question.right ? "summary.right" : "summary.wrong");
  return `${choiceLabel(question, choice)} (${verdict})`;
}

/** @type {(slide: Slide, progress: Progress, hidesAnswers: boolean) => Mark} */
function markOf({ id, question, exercise }, { picks, attempts }, hidesAnswers) {
  if (exercise) {
    return isFinished(exercise, entryFor(attempts, id)) ? "done" : "open";
  }
  const choice = entryFor(picks, id);
  if (choice === undefined) {
    return "open";
  }
  if (hidesAnswers) {
    return "done";
  }
  return choice === question?.right ? "right" : "wrong";
}

/** @type {(slide: Slide, progress: Progress) => Pick<Row, "result" | "mark">} */
function standingOfStage({ id }, { passed, left }) {
  if (passed.includes(id)) {
    return { result: t("summary.passed"), mark: "done" };
  }
  return { result: t(left.includes(id) ? "summary.skipped" : "summary.untried"), mark: "open" };
}

/**
 * A row for each question, exercise and stage.
 * @type {(lesson: Lesson, progress: Progress) => Row[]}
 */
export function listResults({ slides, hides }, progress) {
  const hidesAnswers = hides.includes("answers");
  return slides.filter(asksSomething).map((slide) => {
    const place = { index: slides.indexOf(slide), title: slide.title };
    if (slide.stage) {
      return { ...place, ...standingOfStage(slide, progress) };
    }
    return {
      ...place,
      result: resultOf(slide, progress, hidesAnswers),
      mark: markOf(slide, progress, hidesAnswers),
    };
  });
}

/**
 * Homework has no score, and nor has a lesson with no question.
 * @type {(lesson: Lesson, progress: Progress) => string | undefined}
 */
export function describeScore({ slides, hides }, { picks }) {
  const questions = slides.filter(({ question }) => question);
  if (questions.length === 0 || hides.includes("answers")) {
    return undefined;
  }
  const right = questions.filter(({ id, question }) => entryFor(picks, id) === question?.right);
  return t("quiz.score", { right: right.length, total: questions.length });
}

/** @type {(lesson: Lesson, progress: Progress, name: string) => string} */
export function summarize(lesson, progress, name) {
  const lines = [lesson.title];
  if (name.trim()) {
    lines.push(t("summary.name", { name: name.trim() }));
  }
  lines.push(new Date().toLocaleString(language.value), "");
  for (const { index, title, result } of listResults(lesson, progress)) {
    lines.push(`${index + 1}. ${title}: ${result}`);
  }
  const score = describeScore(lesson, progress);
  if (score) {
    lines.push("", score);
  }
  return `${lines.join("\n")}\n`;
}
