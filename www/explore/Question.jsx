// The question, and the problem's full statement.

import { useState } from "preact/hooks";
import { Button } from "../common/buttons.jsx";
import { CloseButton, Dialog } from "../common/Dialog.jsx";
import { PROBLEMS, readCase } from "../viewer/index.js";
import { t } from "./phrases/index.js";

/** @import { Problem, Viewer } from "../viewer/index.js" */

const STATEMENT_PARTS = ["story", "input", "output"];

/** @param {{ problem: Problem, onClose: () => void }} props */
function Statement({ problem, onClose }) {
  const { text, answer } = readCase(PROBLEMS[problem].example);
  return (
    <Dialog
      id="statement-dialog"
      title={t(`problem.${problem}.full`)}
      buttons={<CloseButton />}
      onClose={onClose}
    >
      <div id="statement">
        {STATEMENT_PARTS.map((part) => (
          <>
            <h3>{t(`statement.${part}`)}</h3>
            <p>{t(`statement.${problem}.${part}`)}</p>
          </>
        ))}
        <h3>{t("statement.example")}</h3>
        <div class="row">
          <pre>{text}</pre>→<pre>{answer}</pre>
        </div>
        {PROBLEMS[problem].judge && (
          <a href={PROBLEMS[problem].judge} target="_blank" rel="noreferrer">
            {t("statement.judge")}
          </a>
        )}
      </div>
    </Dialog>
  );
}

/** @param {{ viewer: Viewer, isBrief: boolean, isLeading: boolean }} props on a phone held sideways, only a leading rule is beside the board */
export function Question({ viewer, isBrief, isLeading }) {
  const [isReading, setReading] = useState(false);
  const topic = viewer.topic.value;
  return (
    <>
      <h2 id="question">{t(`question.${topic}`)}</h2>
      {!isBrief && (
        <p id="rules" class={isLeading ? "leading" : ""}>
          {t(`rules.${topic}`)}{" "}
          <Button id="show-statement" class="link" onClick={() => setReading(true)}>
            {t("statement")}
          </Button>
        </p>
      )}
      {isReading && <Statement problem={viewer.problem.value} onClose={() => setReading(false)} />}
    </>
  );
}
