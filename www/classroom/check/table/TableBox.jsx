// The box for a printed table, and the verdict that follows the typing.

import { Button, Segments } from "../../../common/buttons.jsx";
import { OutputBox } from "../OutputBox.jsx";
import { t } from "../phrases/index.js";
import {
  describeExit,
  describeFault,
  describeReading,
  describeResult,
  describeWrongExit,
} from "./sentences.js";

/** @import { Table } from "../../../../pkg/escape_bfs_internal.js" */
/** @import { Problem } from "../../../viewer/index.js" */
/** @import { PastedTable } from "./table.js" */

/** @param {{ found: Table, problem: Problem }} props */
function Judgement({ found, problem }) {
  if (found.isReplaced) {
    return <>{t("table.replaced")}</>;
  }
  if (!found.fault) {
    return <b>{t(`table.holds.${problem}`)}</b>;
  }
  return (
    <>
      <b>{t(`table.breaks.${problem}`)}</b> {describeFault(found, found.fault)}
    </>
  );
}

/** @param {{ table: PastedTable, index: number, problem: Problem }} props */
function Finding({ table, index, problem }) {
  const found = table.tables.value[index];
  const label = t("table.subject", found);
  return (
    <div class={found.fault ? "verdict wrong finding" : "verdict finding"} data-replaced={found.isReplaced}>
      <span class="hint">{label}</span>
      <Segments label={label}>
        {table.subjects.value.map((subject) => (
          <Button aria-pressed={subject === found.subject} onClick={() => table.choose(index, subject)}>
            {t(`table.name.${subject}`)}
          </Button>
        ))}
      </Segments>
      <p>
        <Judgement found={found} problem={problem} /> {describeReading(found)}{" "}
        {found !== table.shown.value && (
          <Button class="link" onClick={() => table.choose(index, found.subject)}>
            {t("table.show")}
          </Button>
        )}
      </p>
    </div>
  );
}

/** @param {{ table: PastedTable, problem: Problem }} props */
function LastStep({ table, problem }) {
  const step = table.lastStep.value;
  if (!step) {
    return table.verdict.value === "right" ? <p class="hint">{t(`table.more.${problem}`)}</p> : null;
  }
  const { exits, wrongExit } = step.kind === "exits" ? step : { exits: [], wrongExit: null };
  return (
    <div id="last-step" class={wrongExit ? "verdict wrong stack" : "verdict stack"}>
      <b>{t("table.lastStep")}</b>
      {exits.length > 0 && (
        <ul>
          {exits.map((exit) => (
            <li>{describeExit(exit)}</li>
          ))}
        </ul>
      )}
      <p>
        {describeResult(step)} {wrongExit ? describeWrongExit(wrongExit) : t("table.compare")}
      </p>
    </div>
  );
}

/**
 * @param {object} props
 * @param {PastedTable} props.table
 * @param {Problem} props.problem
 * @param {import("preact").ComponentChildren} [props.children] a stage's own verdict, in place of the last step
 */
export function TableBox({ table, problem, children }) {
  const unread = table.unread.value;
  return (
    <OutputBox name="table" text={table.text} value={table.verdict.value}>
      {unread && <p class="verdict wrong">{t(`table.unread.${unread.kind}`, unread)}</p>}
      {table.tables.value.map((_, index) => (
        <Finding table={table} index={index} problem={problem} />
      ))}
      {children === undefined ? <LastStep table={table} problem={problem} /> : children}
    </OutputBox>
  );
}
