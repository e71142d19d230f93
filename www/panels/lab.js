// The mistake lab: what a mistake does on this map, where that starts, and the line that fixes it.

import { batch, effect } from "@preact/signals-core";
import { button, byId, h, refill } from "../dom.js";
import { exampleOf, mistakesOf, stepOf } from "../engine/index.js";
import { program } from "../programs/index.js";
import { openLab } from "../state/modes.js";
import { film, mode, seek, showMap } from "../state/scene.js";
import { t } from "../text/index.js";

/** @param {import("../engine/index.js").Film} compared */
function scoreboard({ runs, mistake }) {
  const columns = runs.map(({ answer, outcome, pushes }, run) => {
    const result = outcome.kind === "outOfMemory" ? t("lab.stopped") : answer;
    const count = mistake === "mark-on-pop" && h("span", {}, t("lab.pushes", { pushes }));
    return h(
      "div",
      { "data-run": run },
      h("span", {}, t(run ? "run.wrong" : "run.right")),
      h("b", {}, result),
      count,
    );
  });
  return h("div", { class: "scoreboard" }, ...columns);
}

export function startLab() {
  const picker = byId("mistake", HTMLSelectElement);
  picker.addEventListener("change", () => openLab(picker.value));

  effect(() => {
    if (mode.value !== "mistakes") return;
    const { problem, mistake = "", parting, text } = film.value;
    picker.replaceChildren(
      ...mistakesOf(problem).map((id) => h("option", { value: id }, t(`mistake.${id}`))),
    );
    picker.value = mistake;

    const example = exampleOf(problem, mistake);
    const showExample = () =>
      batch(() => {
        showMap(example, { borrow: true });
        openLab();
      });
    const line = program.value.findIndex(({ tags }) => tags.includes(mistake));
    refill(
      byId("lab"),
      scoreboard(film.value),
      h("p", {}, t(`mistake.${mistake}.what`)),
      !parting?.exposed && h("p", { class: "verdict" }, t("lab.hidden")),
      h(
        "div",
        { class: "row" },
        parting &&
          button(t(`lab.parts.${parting.over}`, { step: stepOf(parting.moment) }), () =>
            seek(parting.moment),
          ),
        text !== example.text && button(t("lab.example"), showExample, parting?.exposed ? "" : "primary"),
      ),
      h("p", {}, h("b", {}, `${t("lab.fix", { line: line + 1 })} `), t(`mistake.${mistake}.fix`)),
      h("code", { class: "fix" }, program.value[line].code.trim()),
    );
  });
}
