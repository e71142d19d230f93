// Check my program's offer to lay the learner's own table on the board, and how to print one.

import { useLayoutEffect, useRef } from "preact/hooks";
import { LanguageTabs } from "../../../code/LanguageTabs.jsx";
import { Lines } from "../../../code/Lines.jsx";
import { textOf } from "../../../code/lines.js";
import { programFile, programFor } from "../../../code/programs.js";
import { Button } from "../../../common/buttons.jsx";
import { copy } from "../../../common/files.js";
import { t } from "../phrases/index.js";
import { TableBox } from "./TableBox.jsx";

/** @import { Checker } from "../check.js" */

/** @param {{ check: Checker }} props */
function Steps({ check }) {
  const lines = programFor("table");
  const content = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    content.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div class="stack" ref={content}>
      <p>{t(`table.how.${check.problem.value}`)}</p>
      <LanguageTabs shown={programFile.value} />
      <pre id="table-code" class="listing">
        <Lines lines={lines} />
      </pre>
      <div class="row wrapping">
        <Button id="table-copy-code" onClick={() => copy(textOf(lines), programFile.value)}>
          {t("table.copyCode")}
        </Button>
        <Button id="table-copy-map" onClick={() => copy(check.viewer.timeline.value.text, "case.in")}>
          {t("table.copyMap")}
        </Button>
      </div>
      <TableBox table={check.table} problem={check.problem.value} />
    </div>
  );
}

/** @param {{ check: Checker }} props */
export function TablePanel({ check }) {
  const isOpen = check.isTableOpen.value;
  return (
    <details
      id="table-panel"
      class="panel"
      open={isOpen}
      onToggle={({ currentTarget }) => {
        check.isTableOpen.value = currentTarget.open;
      }}
    >
      <summary>{t("table.offer")}</summary>
      {isOpen && <Steps check={check} />}
    </details>
  );
}
