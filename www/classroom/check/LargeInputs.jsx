// The usual causes of the judge's verdict, inputs of the judge's largest sizes, and how to run one.

import { useMemo, useState } from "preact/hooks";
import { causesOf } from "../../../cli/wording/causes.js";
import { Check } from "../../../pkg/escape_bfs_internal.js";
import { LanguagePicker } from "../../code/LanguagePicker.jsx";
import { programFile } from "../../code/programs.js";
import { Button } from "../../common/buttons.jsx";
import { download } from "../../common/files.js";
import { readCases } from "../../viewer/index.js";
import { t } from "./phrases/index.js";
import { lineToRun } from "./running.js";

/** @import { Problem } from "../../viewer/index.js" */
/** @import { Told } from "./check.js" */

/** @param {Problem} problem */
function largestInputs(problem) {
  return Check.shapes(problem).map(({ id, largest }) => {
    const text = Check.shapeInput(problem, id, largest);
    const cases = readCases(text);
    return { id, text, answer: cases[0].answer, cases: cases.length };
  });
}

/** @param {{ problem: Problem, told: Told }} props */
function Causes({ problem, told }) {
  const causes = causesOf(told, problem).filter(({ files }) => files?.includes(programFile.value) ?? true);
  return (
    <ul id="causes">
      {causes.map(({ id }) => (
        <li key={id}>{t(`cause.${id}`)}</li>
      ))}
    </ul>
  );
}

/** @param {{ problem: Problem, told: Told }} props */
export function LargeInputs({ problem, told }) {
  const inputs = useMemo(() => largestInputs(problem), [problem]);
  const [lastSaved, setLastSaved] = useState("open.in");

  /** @type {(text: string, file: string) => void} */
  function save(text, file) {
    setLastSaved(file);
    download(text, file);
  }

  return (
    <div id="large-inputs" class="stack">
      {told !== "wrong" && <h3>{t("causes")}</h3>}
      {told !== "wrong" && <Causes problem={problem} told={told} />}
      <div class="row spread">
        <h3>{t("large")}</h3>
        <LanguagePicker />
      </div>
      <div id="shapes">
        {inputs.map(({ id, text, answer, cases }) => (
          <Button onClick={() => save(text, `${id}.in`)}>
            <b>{t(`shape.${id}`)}</b>
            <small>{t(cases > 1 ? "large.many" : "large.one", { answer, cases })}</small>
          </Button>
        ))}
      </div>
      <code id="run-line">{lineToRun(lastSaved, { isTimed: true })}</code>
      <p class="hint">{t("large.time")}</p>
      {told === "wrong" && (
        <details id="if-still-wrong">
          <summary>{t("causes.ifStill")}</summary>
          <Causes problem={problem} told={told} />
        </details>
      )}
    </div>
  );
}
