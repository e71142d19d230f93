// What a lesson closes with: the student's results, and a name to hand them in under.

import { Button } from "../../common/buttons.jsx";
import { copy } from "../../common/files.js";
import { t } from "./phrases/index.js";
import { describeScore, listResults, summarize } from "./summary.js";

/** @import { Lessons } from "./lesson.js" */

const LONGEST_NAME = 80;

/** @param {{ tab: Lessons }} props */
export function Closing({ tab }) {
  const { name } = tab.student;
  const score = describeScore(tab.lesson.value, tab.progress.value);
  return (
    <>
      <div class="row spread">
        <h2 id="slide-title">{t("results.title")}</h2>
        {score && <b id="score">{score}</b>}
      </div>
      <label class="row">
        {t("results.name")}
        <input
          id="student-name"
          type="text"
          autocomplete="name"
          maxLength={LONGEST_NAME}
          value={name.value}
          onInput={({ currentTarget }) => {
            name.value = currentTarget.value;
          }}
        />
      </label>
      <p class="hint">{t("results.advice")}</p>
      <ul id="results">
        {listResults(tab.lesson.value, tab.progress.value).map(({ index, title, result, mark }) => (
          <li data-mark={mark}>
            <Button class="link" onClick={() => tab.openSlide(index)}>
              {title}
            </Button>
            <span>{result}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

/** @param {{ tab: Lessons }} props */
export function CopyResults({ tab: { lesson, progress, student } }) {
  const summary = () => summarize(lesson.value, progress.value, student.name.value);
  return (
    <Button id="copy-results" class="primary" onClick={() => copy(summary(), "results.txt")}>
      {t("lesson.copyResults")}
    </Button>
  );
}
