// What the learner was told by the judge, and their output for the small maps.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, Segments } from "../../common/buttons.jsx";
import { copy, download } from "../../common/files.js";
import { LargeInputs } from "./LargeInputs.jsx";
import { receiveInBox } from "./output.js";
import { t } from "./phrases/index.js";
import { lineToRun } from "./running.js";
import { Verdict } from "./Verdict.jsx";

/** @import { Checker } from "./check.js" */

const VERDICTS = /** @type {const} */ (["wrong", "limit", "crash"]);

/** @param {{ check: Checker }} props */
function SmallInputs({ check }) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const result = check.result.value;
  const input = check.input.value;
  const file = `${check.problem.value}-diagnostic.in`;
  useLayoutEffect(() => {
    if (result) {
      // A named mistake's fix is below the verdict.
      box.current?.scrollIntoView({ block: result.mistake ? "start" : "nearest" });
    }
  }, [result]);

  /** @param {ClipboardEvent | DragEvent} event */
  const receive = (event) => receiveInBox(event, check.diagnose);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the events come from the controls inside it
    <div id="small-inputs" class="stack" onPaste={receive} onDrop={receive}>
      <label for="diagnosis-input">{t("diagnosis.run")}</label>
      <textarea id="diagnosis-input" rows={2} readOnly value={input} />
      <div class="row wrapping">
        <Button id="diagnosis-copy" onClick={() => copy(input, "diagnostic.in")}>
          {t("diagnosis.copy")}
        </Button>
        <Button id="diagnosis-save" onClick={() => download(input, file)}>
          {t("saveFile")}
        </Button>
      </div>
      <p class="hint">
        {t("diagnosis.fromFile")} <code>{lineToRun(file, { isTimed: false })}</code>
      </p>
      <label for="diagnosis-output">{t("diagnosis.paste")}</label>
      <textarea
        id="diagnosis-output"
        rows={2}
        spellcheck={false}
        value={check.output.value}
        onInput={({ currentTarget }) => {
          check.output.value = currentTarget.value;
        }}
      />
      <Button id="diagnosis-check" class="primary" onClick={() => check.diagnose(check.output.value)}>
        {t("diagnosis.check")}
      </Button>
      <div id="diagnosis" class="stack" ref={box} aria-live="polite">
        {result && <Verdict check={check} result={result} />}
      </div>
    </div>
  );
}

/** @param {{ check: Checker }} props */
export function Diagnosis({ check }) {
  const told = check.told.value;
  const problem = check.problem.value;
  const needsLarge = told !== "wrong" || check.result.value?.finding === "right";
  const title = t("diagnosis", { problem: t(`problem.${problem}.full`) });
  return (
    <section id="check-panel" class="stack">
      <h2>{title}</h2>
      <Segments id="told" label={title}>
        {VERDICTS.map((verdict) => (
          <Button
            id={`told-${verdict}`}
            aria-pressed={verdict === told}
            onClick={() => {
              check.told.value = verdict;
            }}
          >
            {t(`told.${verdict}`)}
          </Button>
        ))}
      </Segments>
      {told !== "limit" && <SmallInputs check={check} />}
      {needsLarge && <LargeInputs problem={problem} told={told} />}
    </section>
  );
}
