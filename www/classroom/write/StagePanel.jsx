// One stage of Write it: the lines to add, how to run them, and a box for what they print.

import { useState } from "preact/hooks";
import { LanguageTabs } from "../../code/LanguageTabs.jsx";
import { Lines } from "../../code/Lines.jsx";
import { textOf } from "../../code/lines.js";
import { programFile } from "../../code/programs.js";
import { Button } from "../../common/buttons.jsx";
import { copy } from "../../common/files.js";
import { OutputBox } from "../check/OutputBox.jsx";
import { stepsToRun } from "../check/running.js";
import { TableBox } from "../check/table/TableBox.jsx";
import { joinBlocks, programAfter } from "./listing.js";
import { t } from "./phrases/index.js";
import { STAGES } from "./stages.js";

/** @import { Part } from "./listing.js" */
/** @import { Writing } from "./write.js" */

/** @param {{ part: Part, isWhole: boolean }} props */
function PartLines({ part: { name, lines, isNew }, isWhole }) {
  if (!isNew && !isWhole) {
    return <code class="kept">{t("write.kept", { part: t(`write.part.${name}`) })}</code>;
  }
  return (
    <div class={isNew ? "new" : ""}>
      <Lines lines={lines} />
    </div>
  );
}

/** @param {{ writing: Writing }} props */
function StageListing({ writing: { stage, viewer } }) {
  const [isWhole, setWhole] = useState(false);
  const parts = programAfter(STAGES[stage.value], viewer.timeline.value.people[0]);
  const copyProgram = () => copy(textOf(joinBlocks(parts.map(({ lines }) => lines))), programFile.value);
  return (
    <>
      <pre id="stage-code" class="listing">
        {parts.map((part) => (
          <PartLines part={part} isWhole={isWhole} />
        ))}
      </pre>
      <div class="row spread hint">
        <Button id="stage-copy" class="link" onClick={copyProgram}>
          {t("write.copyProgram")}
        </Button>
        {parts.some(({ isNew }) => !isNew) && (
          <Button id="stage-whole" class="link" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
            {t(isWhole ? "write.newOnly" : "write.whole")}
          </Button>
        )}
      </div>
    </>
  );
}

/** @param {{ writing: Writing }} props */
function Running({ writing: { input } }) {
  return (
    <div id="stage-run">
      <div>
        <p>{t("write.run", { file: programFile.value })}</p>
        <pre>{stepsToRun().join("\n")}</pre>
        <Button id="stage-copy-input" onClick={() => copy(input.value, "input.txt")}>
          {t("write.copyInput")}
        </Button>
      </div>
      <textarea id="stage-input" aria-label={t("write.input")} readOnly value={input.value} />
    </div>
  );
}

/** @param {{ writing: Writing }} props */
function StageVerdict({ writing }) {
  const verdict = writing.verdict.value;
  if (verdict) {
    return <p class={verdict.isRight ? "verdict" : "verdict wrong"}>{verdict.words}</p>;
  }
  return writing.isPassed.value ? <p class="verdict">{t("write.passed")}</p> : null;
}

/** @param {{ writing: Writing }} props */
function Checking({ writing }) {
  const table = writing.table.value;
  const words = <StageVerdict writing={writing} />;
  if (table) {
    return (
      <TableBox table={table} problem={writing.viewer.problem.value}>
        {words}
      </TableBox>
    );
  }
  return (
    <OutputBox name="stage" text={writing.output.value}>
      {words}
    </OutputBox>
  );
}

/** @param {{ writing: Writing, hasPrograms: boolean }} props */
export function StagePanel({ writing, hasPrograms }) {
  return (
    <div id="stage" key={writing.stage.value} data-passed={writing.isPassed.value}>
      <div class="stack">
        <LanguageTabs shown={programFile.value} />
        {hasPrograms && <StageListing writing={writing} />}
      </div>
      <div class="stack">
        <Running writing={writing} />
        <Checking writing={writing} />
      </div>
    </div>
  );
}
