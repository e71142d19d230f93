// The list of a file's cases.

import { useState } from "preact/hooks";
import { Button } from "../common/buttons.jsx";
import { copy } from "../common/files.js";
import { t } from "./phrases/index.js";

const MOST_ROWS = 6;

/** @param {{ explore: import("./explore.js").Explore }} props */
export function Cases({ explore: { draft, maps, openMap } }) {
  // Two cases may be the same map, so the one that was picked is remembered.
  const [picked, setPicked] = useState(0);
  const list = draft.cases.value;
  if (list.length === 0) {
    return null;
  }

  /** @param {number} index */
  function pick(index) {
    setPicked(index);
    openMap(list[index]);
  }

  function copyAnswers() {
    copy(list.map(({ answer }) => `${answer}\n`).join(""), "answers.txt");
  }

  const onBoard = maps.text.value;
  const shown = list[picked]?.text === onBoard ? picked : list.findIndex(({ text }) => text === onBoard);
  return (
    <section id="cases" class="stack">
      <div class="row spread">
        <b id="cases-title">{t("cases.title", { count: list.length })}</b>
        <Button id="copy-answers" class="link" onClick={copyAnswers}>
          {t("cases.copy")}
        </Button>
      </div>
      <select
        id="case-list"
        aria-labelledby="cases-title"
        size={Math.min(MOST_ROWS, list.length)}
        value={shown}
        onChange={({ currentTarget }) => pick(currentTarget.selectedIndex)}
      >
        {list.map((found, index) => (
          <option value={index}>{t("cases.row", { ...found, number: index + 1 })}</option>
        ))}
      </select>
    </section>
  );
}
