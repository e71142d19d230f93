// What the learner's output for the small maps shows, and the case on the board that it speaks of.

import { hasIndexError } from "../../../cli/wording/causes.js";
import { Button, Icon } from "../../common/buttons.jsx";
import { copy } from "../../common/files.js";
import { nameOfMistake } from "../../viewer/index.js";
import { t } from "./phrases/index.js";

/** @import { Checker, Result } from "./check.js" */

/**
 * Each button runs its mistake on the case that the verdict speaks of.
 * @param {{ check: Checker, result: Result, mistakes: string[] }} props
 */
function MistakeButtons({ check, result, mistakes }) {
  return (
    <div class="suspects">
      {mistakes.map((id) => (
        <Button
          key={id}
          aria-pressed={id === check.mistake.value}
          onClick={() => check.showCase(result.shown, id)}
        >
          {nameOfMistake(t, result.problem, id)}
          <Icon name="next" />
        </Button>
      ))}
    </div>
  );
}

/** @param {{ result: Result }} props */
function Cause({ result }) {
  const { finding, mistake, cases, failures, shown, output } = result;
  if (mistake) {
    const phrase = result.alike.length > 0 ? "diagnosis.several" : "diagnosis.named";
    return <b>{t(phrase, { cases, name: nameOfMistake(t, result.problem, mistake) })}</b>;
  }
  if (result.case === null) {
    return null;
  }
  if (finding === "wrong") {
    const offset = result.offset > 0 ? `+${result.offset}` : result.offset;
    return (
      <>
        <b>{result.patterns.map((name) => `${t(`pattern.${name}`, { offset })} `)}</b>
        {t(failures === 1 ? "diagnosis.tooFew" : "diagnosis.unnamed")}
      </>
    );
  }

  const values = { number: result.case + 1, expected: shown?.answer };
  if (finding === "spelling") {
    return <>{t("diagnosis.misspeltCase", values)}</>;
  }
  if (finding === "crash") {
    return (
      <>
        {hasIndexError(output) && <b>{t("diagnosis.indexError")} </b>}
        {t("diagnosis.case", values)} {t("diagnosis.heldBack")}
      </>
    );
  }
  return <>{t("diagnosis.case", values)}</>;
}

/** @param {{ check: Checker, result: Result }} props */
export function Verdict({ check, result }) {
  const { finding, shown, mistake, alike } = result;
  if (check.isOffBoard.value) {
    return <Button onClick={() => check.showCase(shown, mistake)}>{t("diagnosis.showAgain")}</Button>;
  }
  const isUnnamed = finding === "wrong" && !mistake;
  return (
    <>
      <p class={finding === "right" ? "verdict" : "verdict wrong"}>
        {t(`diagnosis.${finding}`, { ...result, expected: shown?.answer })} <Cause result={result} />
      </p>
      {mistake && alike.length > 0 && (
        <MistakeButtons check={check} result={result} mistakes={[mistake, ...alike]} />
      )}
      {isUnnamed && <p class="hint">{t("diagnosis.leftOver")}</p>}
      {shown && (
        <div class="row wrapping">
          <Button onClick={() => copy(shown.text, "case.in")}>{t("diagnosis.copyCase")}</Button>
          <Button id="diagnosis-table" class={isUnnamed ? "primary" : ""} onClick={check.openTable}>
            {t("diagnosis.table")}
          </Button>
        </div>
      )}
    </>
  );
}
