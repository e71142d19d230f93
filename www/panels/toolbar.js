// The problem switch, the tools, undo, zoom and the menus.

import { batch, effect } from "@preact/signals-core";
import { isZoomed, zoomBy, zoomToFit } from "../board/camera.js";
import { currentView, enlarged, showsOneView } from "../board/panes.js";
import { shapeIcon } from "../board/shapes.js";
import { activeTool, pickedTool, tools } from "../board/tools.js";
import { button, byId, h, onClick, refill } from "../dom.js";
import { edits } from "../engine/index.js";
import { PROBLEM_IDS, PROBLEMS } from "../problems.js";
import { isNarrow } from "../state/device.js";
import { canRedo, canUndo, change, mapText, problem, travel } from "../state/maps.js";
import { phaseIndex, presentation, rewind, showMap, shownProblem, slide } from "../state/scene.js";
import { t } from "../text/index.js";

/**
 * Keeps a button's pressed state true to a condition.
 * @param {Element} element
 * @param {() => boolean} isPressed
 */
export function showPressed(element, isPressed) {
  return effect(() => element.setAttribute("aria-pressed", String(isPressed())));
}

function startTools() {
  effect(() => {
    const buttons = tools.value.map((tool, index) => {
      const icon =
        tool === "look" ? byId("look-icon", HTMLTemplateElement).content.cloneNode(true) : shapeIcon(tool);
      const attributes = { type: "button", "data-tool": tool, title: `${t(`tool.${tool}`)} (${index + 1})` };
      return h(
        "button",
        { ...attributes, click: () => (pickedTool.value = tool) },
        icon,
        h("span", { class: "wordy" }, t(`tool.${tool}`)),
      );
    });
    refill(byId("tools"), ...buttons);
    return effect(() => {
      for (const element of buttons)
        element.setAttribute("aria-pressed", String(element.dataset.tool === activeTool.value));
    });
  });
}

function startViewPicker() {
  // A view enlarged on one map or slide says nothing about the next.
  for (const cause of [slide, shownProblem]) cause.subscribe(() => (enlarged.value = null));
  effect(() => {
    const { views } = presentation.value;
    const pick = (/** @type {number} */ view) => () => (enlarged.value = { view, phase: phaseIndex.value });
    const buttons = views.map((hue, view) =>
      h("button", { type: "button", "data-hue": hue, click: pick(view) }, t(`phase.${hue}`)),
    );
    const all = button(t("view.all"), () => (enlarged.value = null));
    byId("views").hidden = views.length === 1;
    refill(byId("views"), !isNarrow.value && !slide.value?.oneView && all, ...buttons);
    return effect(() => {
      all.setAttribute("aria-pressed", String(!showsOneView.value));
      for (const [view, element] of buttons.entries())
        element.setAttribute("aria-pressed", String(showsOneView.value && view === currentView.value));
    });
  });
}

/** A menu is a `details` that closes once it has been used or left. */
function startMenus() {
  for (const menu of document.querySelectorAll("details.menu")) {
    document.addEventListener("click", ({ target }) => {
      if (!(target instanceof Element && menu.firstElementChild?.contains(target)))
        menu.removeAttribute("open");
    });
    menu.addEventListener("keydown", (event) => {
      if (/** @type {KeyboardEvent} */ (event).key !== "Escape") return;
      menu.removeAttribute("open");
      menu.querySelector("summary")?.focus();
    });
  }
}

export function startToolbar() {
  for (const id of PROBLEM_IDS) {
    showPressed(byId(`problem-${id}`), () => shownProblem.value === id);
    onClick(`problem-${id}`, () =>
      batch(() => {
        if (problem.value !== id || slide.value) rewind();
        slide.value = null;
        problem.value = id;
      }),
    );
  }
  onClick("undo", () => travel("undo"));
  onClick("redo", () => travel("redo"));
  onClick("clear", () => change(problem.value, edits.clear(mapText.value)));
  onClick("example", () => showMap({ problem: problem.value, text: PROBLEMS[problem.value].example }));
  onClick("zoom-in", () => zoomBy(2));
  onClick("zoom-out", () => zoomBy(0.5));
  onClick("zoom-fit", zoomToFit);
  effect(() => {
    // Not `disabled`, which would drop the keyboard's focus when the last change is undone.
    const usable = { undo: canUndo, redo: canRedo, "zoom-out": isZoomed, "zoom-fit": isZoomed };
    for (const [id, can] of Object.entries(usable))
      byId(id).setAttribute("aria-disabled", String(!can.value));
  });
  startTools();
  startViewPicker();
  startMenus();
}
