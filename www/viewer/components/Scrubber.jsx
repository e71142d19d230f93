// The timeline. Each phase is a stretch of rail above its own name, so a short phase is wider than
// its share of the steps, and the pointer is mapped to steps one phase at a time.

import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { OVERVIEW } from "../../../pkg/escape_bfs_constants.js";
import { Button } from "../../common/buttons.jsx";
import { nextTask } from "../../common/tasks.js";
import { PROBLEMS } from "../problems.js";
import { phaseKey } from "../sentences.js";
import { endOfStep, stepOf } from "../timeline.js";

/** @import { Phase, Viewer } from "../types.js" */

/** In pixels. */
const DRAG_SLOP = 12;

/**
 * How much of a phase lies before a step, from 0 to 1.
 * @type {(phase: Phase, step: number) => number}
 */
function shareOf({ first, steps }, step) {
  return Math.min(1, Math.max(0, (step - first) / Math.max(1, steps - 1)));
}

/** @type {(phases: Phase[], rails: DOMRect[], x: number) => number} */
function stepUnder(phases, rails, x) {
  const index = rails.findLastIndex(({ left }) => left <= x);
  if (index < 0) {
    return 0;
  }
  const share = Math.min(1, (x - rails[index].left) / rails[index].width);
  return phases[index].first + Math.round(share * (phases[index].steps - 1));
}

/**
 * The slider is unseen and lies over the rails. It takes the keyboard, the pointer and a screen reader.
 * @type {(viewer: Viewer, slider: HTMLInputElement) => () => void}
 */
function connectSlider({ timeline, playhead }, slider) {
  /** A finger may be about to scroll the page, so it drags only once it has moved sideways. */
  let press = /** @type {{ x: number, isDragging: boolean } | null} */ (null);

  /** @param {number} x */
  function scrubTo(x) {
    const rails = [...(slider.parentElement?.querySelectorAll("i") ?? [])].map((rail) =>
      rail.getBoundingClientRect(),
    );
    playhead.scrub(stepUnder(timeline.value.shownPhases, rails, x));
  }

  /** @param {PointerEvent} event */
  function onDown({ button, pointerType, clientX }) {
    if (button !== 0) {
      return;
    }
    press = { x: clientX, isDragging: pointerType !== "touch" };
    if (press.isDragging) {
      scrubTo(clientX);
    }
  }

  /** @param {PointerEvent} event */
  function onMove({ clientX }) {
    if (press && (press.isDragging || Math.abs(clientX - press.x) > DRAG_SLOP)) {
      press.isDragging = true;
      scrubTo(clientX);
    }
  }

  /** @param {PointerEvent} event */
  async function onRelease({ type, clientX }) {
    if (!press) {
      return;
    }
    if (type === "pointerup" && !press.isDragging) {
      scrubTo(clientX);
    }
    // The slider's own last `input` comes with the release.
    await nextTask();
    press = null;
  }

  function onInput() {
    if (!press) {
      playhead.scrub(slider.valueAsNumber);
    }
    slider.value = String(playhead.step.value);
  }

  const listening = new AbortController();
  const { signal } = listening;
  slider.addEventListener("pointerdown", onDown, { signal });
  slider.addEventListener("input", onInput, { signal });
  addEventListener("pointermove", onMove, { signal });
  addEventListener("pointerup", onRelease, { signal });
  addEventListener("pointercancel", onRelease, { signal });
  // Written at once and not by a render, since a program may read it straight after a click.
  const stopShowing = effect(() => {
    slider.max = String(stepOf(timeline.value.last));
    slider.value = String(playhead.step.value);
  });
  return () => {
    listening.abort();
    stopShowing();
  };
}

/** @param {{ viewer: Viewer, phase: Phase, number: number }} props */
function Stretch({ viewer: { t, timeline, playhead }, phase, number }) {
  const { phases, problem, divergence } = timeline.value;
  const index = phases.indexOf(phase);
  const done = index < playhead.phase.value ? 1 : shareOf(phase, playhead.step.value);
  const isCurrent = playhead.moment.value === OVERVIEW ? number === 1 : index === playhead.phase.value;
  const isDivergent = divergence !== null && timeline.value.phaseAt(divergence.moment) === phase;
  return (
    <div data-hue={PROBLEMS[problem].hues[index]} style={{ flexGrow: phase.steps }}>
      <i style={{ "--done": done }}>
        {isDivergent && <b style={{ "--at": shareOf(phase, stepOf(divergence.moment)) }} />}
      </i>
      <Button aria-current={isCurrent} onClick={() => playhead.seek(endOfStep(phase.first))}>
        <span class="number">{number}. </span>
        {t(`phase.${phaseKey(timeline.value, index)}`)}
      </Button>
    </div>
  );
}

/** @param {{ viewer: Viewer }} props */
export function Scrubber({ viewer }) {
  const slider = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => connectSlider(viewer, /** @type {HTMLInputElement} */ (slider.current)), [viewer]);
  return (
    <div id="scrubber">
      <input id="timeline" ref={slider} type="range" min="0" aria-label={viewer.t("timeline")} />
      <div id="phases">
        {viewer.timeline.value.shownPhases.map((phase, index) => (
          <Stretch viewer={viewer} phase={phase} number={index + 1} />
        ))}
      </div>
    </div>
  );
}
