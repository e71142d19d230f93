// A slide's question, its choices, and the explanation that follows.

import { Button } from "../../common/buttons.jsx";
import { Prose } from "./Prose.jsx";
import { t } from "./phrases/index.js";
import { entryFor } from "./results.js";
import { choiceLabel } from "./summary.js";
import { isFinished } from "./turn/outcome.js";

/** @import { Content } from "./file/content.js" */
/** @import { Lessons } from "./lesson.js" */
/** @import { Question } from "./file/read.js" */

/**
 * The class of a choice's button.
 * @type {(tab: Lessons, question: Question, choice: number) => string}
 */
function standingOf({ picked, isConcealed }, question, choice) {
  const isPicked = choice === picked.value;
  if (isConcealed.value) {
    return isPicked ? "primary" : "";
  }
  if (choice === question.right) {
    return "right";
  }
  return isPicked ? "wrong" : "";
}

/** @param {{ tab: Lessons, question: Question }} props */
export function Choices({ tab, question }) {
  const isOver = !tab.isConcealed.value || tab.picked.value !== undefined;
  return (
    <>
      <div id="slide-question" class="question prose stack">
        <Prose content={question.content} />
      </div>
      <div id="slide-choices" class="choices">
        {question.offered.map((choice) => {
          const standing = standingOf(tab, question, choice);
          return (
            <Button class={standing} aria-disabled={isOver && !standing} onClick={() => tab.pick(choice)}>
              <span class="prose">
                {question.isYesOrNo ? (
                  choiceLabel(question, choice)
                ) : (
                  <Prose content={question.labels[choice]} />
                )}
              </span>
            </Button>
          );
        })}
      </div>
    </>
  );
}

/**
 * An explanation with the verdict as the first words of its first paragraph.
 * @type {(verdict: string, explanation: Content[]) => Content[]}
 */
function withVerdict(verdict, explanation) {
  const lead = { tag: "b", children: [`${verdict} `] };
  const [first, ...rest] = explanation;
  if (typeof first === "object" && first.tag === "p") {
    return [{ tag: "p", children: [lead, ...first.children] }, ...rest];
  }
  return [{ tag: "p", children: [lead] }, ...explanation];
}

/** @param {{ tab: Lessons }} props */
export function Explanation({ tab }) {
  const { id, question, exercise, explanation } = tab.slide.value;
  if (exercise && !isFinished(exercise, entryFor(tab.progress.value.attempts, id))) {
    return null;
  }
  const picked = tab.picked.value;
  const isTold = tab.redrawn.value === null && !tab.isConcealed.value && !tab.hidesAnswers.value;
  // The reason waits until its steps have played.
  if (!isTold || tab.viewer.playhead.isPlaying.value || (picked === undefined && explanation.length === 0)) {
    return null;
  }
  const isWrong = picked !== undefined && picked !== question?.right;
  const verdict = t(isWrong ? "quiz.wrong" : "quiz.right");
  return (
    <div class={isWrong ? "verdict prose stack wrong" : "verdict prose stack"}>
      <Prose content={picked === undefined ? explanation : withVerdict(verdict, explanation)} />
    </div>
  );
}
