// The gallery of mistakes: what a mistake does on this map, where that starts, and the line that fixes it.

import { Check } from "../../../pkg/escape_bfs_internal.js";
import { Coloured } from "../../code/Coloured.jsx";
import { LanguagePicker } from "../../code/LanguagePicker.jsx";
import { programFile, programFor } from "../../code/programs.js";
import { Button } from "../../common/buttons.jsx";
import { mistakesOf, nameOfMistake, readCase, stepOf } from "../../viewer/index.js";
import { t } from "./phrases/index.js";

/** @import { Timeline } from "../../viewer/index.js" */
/** @import { Checker } from "./check.js" */

/** @param {{ timeline: Timeline }} props */
function Scoreboard({ timeline: { runs, mistake } }) {
  return (
    <div class="scoreboard">
      {runs.map(({ answer, outcome, pushes }, run) => (
        <div data-run={run}>
          <span>{t(run === 0 ? "run.right" : "run.wrong")}</span>
          <b>{outcome.kind === "outOfMemory" ? t("mistakes.stopped") : answer}</b>
          {mistake === "mark-on-pop" && <span>{t("mistakes.pushes", { pushes })}</span>}
        </div>
      ))}
    </div>
  );
}

/**
 * The board runs a mistake in one way, and the learner's output may match only another way.
 * @param {{ check: Checker, mistake: string }} props
 */
function OtherWriting({ check, mistake }) {
  const result = check.result.value;
  if (!result || check.isOffBoard.value) {
    return null;
  }
  const isSuspected = [result.mistake, ...result.alike].includes(mistake);
  const answer = check.viewer.timeline.value.runs[1]?.answer;
  if (!isSuspected || answer === result.quote) {
    return null;
  }
  return (
    <p id="other-writing" class="hint">
      {t("mistakes.otherWriting", { answer, quote: result.quote })}
    </p>
  );
}

/** @param {{ check: Checker, mistake: string, hasPrograms: boolean }} props */
function Consequences({ check, mistake, hasPrograms }) {
  const timeline = check.viewer.timeline.value;
  const { problem, divergence } = timeline;
  const example = readCase(Check.mistakes(problem).find(({ id }) => id === mistake)?.example ?? "");
  const program = programFor(problem);
  const line = program.findIndex(({ tags }) => tags.includes(mistake));
  return (
    <div id="mistake-result" class="stack">
      <Scoreboard timeline={timeline} />
      <p>{t(`mistake.${mistake}.what`)}</p>
      {!divergence && <p class="verdict">{t("mistakes.hidden")}</p>}
      <OtherWriting check={check} mistake={mistake} />
      <p>
        <b>{t("mistakes.fix", { line: line + 1 })}</b> {t(`mistake.${mistake}.fix`)}
      </p>
      {hasPrograms && (
        <code class="fix">
          <Coloured code={program[line].code.trim()} file={programFile.value} />
        </code>
      )}
      <div class="row wrapping">
        {divergence && (
          <Button onClick={() => check.open()}>
            {t(`mistakes.differs.${divergence.over}`, { step: stepOf(divergence.moment) })}
          </Button>
        )}
        {timeline.text !== example.text && (
          <Button class={divergence ? "" : "primary"} onClick={() => check.showCase(example, mistake)}>
            {t("mistakes.example")}
          </Button>
        )}
      </div>
    </div>
  );
}

/** @param {{ check: Checker, hasPrograms: boolean }} props */
export function Mistakes({ check, hasPrograms }) {
  const mistake = check.mistake.value;
  return (
    <section id="mistakes-panel" class="stack">
      <div class="row spread">
        <h2>
          <label for="mistake">{t("mistakes.pick")}</label>
        </h2>
        <LanguagePicker />
      </div>
      <select
        id="mistake"
        value={mistake ?? ""}
        onChange={({ currentTarget }) => check.open(currentTarget.value)}
      >
        {!mistake && <option value="">{t("mistakes.none")}</option>}
        {mistakesOf(check.problem.value).map((id) => (
          <option key={id} value={id}>
            {nameOfMistake(t, check.problem.value, id)}
          </option>
        ))}
      </select>
      {mistake && <Consequences check={check} mistake={mistake} hasPrograms={hasPrograms} />}
    </section>
  );
}
