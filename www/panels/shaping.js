// The dialogs that resize a map and generate one. The form's own limits refuse a bad size.

import { batch } from "@preact/signals-core";
import { byId, onClick } from "../dom.js";
import { asRefusal, edits } from "../engine/index.js";
import { change, mapText, problem } from "../state/maps.js";
import { notify } from "../state/messages.js";
import { film, position, rewind } from "../state/scene.js";
import { describeRefusal } from "../text/refusals.js";

/**
 * @param {string} name
 * @param {(width: number, height: number) => string} make the new map
 */
function startDialog(name, make) {
  const [width, height] = ["width", "height"].map((side) => byId(`${name}-${side}`, HTMLInputElement));
  onClick(name, () => {
    width.valueAsNumber = Math.max(Number(width.min), film.value.width);
    height.valueAsNumber = Math.max(Number(height.min), film.value.height);
    byId(`${name}-dialog`, HTMLDialogElement).showModal();
  });
  byId(`${name}-form`).addEventListener("submit", () => {
    try {
      const text = make(width.valueAsNumber, height.valueAsNumber);
      batch(() => {
        change(problem.value, text);
        if (position.value !== "end") rewind();
      });
    } catch (error) {
      const refusal = asRefusal(error);
      notify({ topic: "input", isError: true, words: () => describeRefusal(refusal) });
    }
  });
}

export function startShaping() {
  startDialog("resize", (width, height) => edits.resize(mapText.value, width, height));
  const seed = byId("generate-seed", HTMLInputElement);
  onClick("generate", () => (seed.valueAsNumber = Math.floor(Math.random() * 10_000)));
  startDialog("generate", (width, height) =>
    edits.generate(
      problem.value,
      byId("generate-layout", HTMLSelectElement).value,
      width,
      height,
      seed.valueAsNumber,
    ),
  );
  for (const closer of document.querySelectorAll("dialog [data-closes]")) {
    closer.addEventListener("click", () => closer.closest("dialog")?.close());
  }
}
