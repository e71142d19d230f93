// Mouse, pen and finger on one run's canvas.

import { effect } from "@preact/signals";
import { isInside } from "./cells.js";
import { isInBox } from "./picture/layout.js";

/** @import { CanvasPoint } from "./selection.js" */
/** @import { Viewer } from "./types.js" */

/** How far a press may drift, in pixels, and still be a tap. */
const TAP_SLOP = 6;

/**
 * Whether an event may zoom or pan.
 * @type {(viewer: Viewer, event: MouseEvent & Partial<TouchEvent>) => boolean}
 */
function isZoomGesture({ display, camera, editor }, event) {
  if (event.type === "wheel") {
    // Where there is a page to scroll, the wheel does that. A trackpad's pinch comes with Ctrl.
    const canScroll = display.value.isFigure || document.documentElement.scrollHeight > innerHeight + 1;
    return event.ctrlKey || !canScroll;
  }
  const isPinch = (event.touches?.length ?? 0) > 1;
  return isPinch || event.button > 0 || (camera.isZoomed.value && !editor.stroke.value);
}

/**
 * The CSS cursor that says what a press would do.
 * @type {(viewer: Viewer, point: CanvasPoint) => string}
 */
function cursorAt({ timeline, selection, editor }, point) {
  const { cell, isOnMap, thumbnail } = selection.targetAt(point);
  if (cell && isOnMap && editor.isCarried(timeline.value.tileAt(cell))) {
    return "grab";
  }
  const clickPaints = editor.tool.value !== "move" && !editor.clickTries.value;
  if (cell && isOnMap && clickPaints && isInside(timeline.value, cell)) {
    return "crosshair";
  }
  return cell || thumbnail !== undefined ? "pointer" : "";
}

/** @type {(viewer: Viewer, point: CanvasPoint) => void} */
function tap({ display, timeline, selection, playhead }, point) {
  const { cell, thumbnail } = selection.targetAt(point);
  if (thumbnail !== undefined && !display.value.hidesTransport) {
    playhead.seek(timeline.value.endOfPhase(thumbnail));
  } else {
    selection.clickOn(cell);
  }
}

/**
 * The board takes focus only from the keyboard, so that after a click the arrows still step.
 * @param {HTMLCanvasElement} canvas
 */
function focusSurroundings(canvas) {
  if (document.activeElement instanceof HTMLElement) {
    document.activeElement.blur();
  }
  const figure = /** @type {HTMLElement | null} */ (canvas.closest('[tabindex="-1"]'));
  figure?.focus({ preventScroll: true });
}

/**
 * @param {Viewer} viewer
 * @param {HTMLCanvasElement} canvas
 * @param {number} run
 * @returns {(() => void)[]} the ways to stop
 */
export function attachPointer(viewer, canvas, run) {
  const { camera, editor, selection } = viewer;
  /** @type {PointerEvent | null} */
  let press = null;

  /** @param {PointerEvent} event */
  function pointOf({ clientX, clientY }) {
    const { left, top, width } = canvas.getBoundingClientRect();
    // A slide show scales all that is on it.
    const scale = width / canvas.offsetWidth;
    return { run, x: (clientX - left) / scale, y: (clientY - top) / scale };
  }

  function abandon() {
    editor.cancel();
    press = null;
  }

  /** @param {PointerEvent} event */
  function onDown(event) {
    // A second finger means a pinch, and the first one was not painting after all.
    if (press) {
      abandon();
      return;
    }
    if (event.button !== 0 || !event.isPrimary) {
      return;
    }
    press = event;
    focusSurroundings(canvas);
    editor.usesMouse.value = event.pointerType === "mouse";
    const { x, y } = pointOf(event);
    if (isInBox(camera.layout.value.box, x, y) && !editor.waitsForTool.value) {
      editor.begin(camera.cellUnder(x, y), { mayCarry: true });
    }
    if (editor.stroke.value) {
      canvas.setPointerCapture(event.pointerId);
    }
  }

  /** @param {PointerEvent} event */
  function onMove(event) {
    if (press?.pointerId === event.pointerId) {
      for (const passed of [...(event.getCoalescedEvents?.() ?? []), event]) {
        const { x, y } = pointOf(passed);
        editor.extend(camera.cellUnder(x, y));
      }
    }
    if (event.pointerType === "touch") {
      return;
    }
    selection.moveMouse(pointOf(event));
    if (!press) {
      editor.usesMouse.value = event.pointerType === "mouse";
      canvas.style.cursor = cursorAt(viewer, pointOf(event));
    }
  }

  /** @param {PointerEvent} event */
  function onUp(event) {
    if (press?.pointerId !== event.pointerId) {
      return;
    }
    const drift = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    press = null;
    if (!editor.finish() && drift < TAP_SLOP) {
      tap(viewer, pointOf(event));
    }
  }

  function onLeave() {
    if (!editor.stroke.value) {
      press = null;
    }
    selection.moveMouse(null);
  }

  /**
   * A finger scrolls the page, unless it has picked something up.
   * @param {TouchEvent} event
   */
  function onTouchMove(event) {
    if (editor.stroke.value && event.cancelable) {
      event.preventDefault();
    }
  }

  const listening = new AbortController();
  const { signal } = listening;
  canvas.addEventListener("pointerdown", onDown, { signal });
  canvas.addEventListener("pointermove", onMove, { signal });
  canvas.addEventListener("pointerup", onUp, { signal });
  canvas.addEventListener("pointercancel", abandon, { signal });
  canvas.addEventListener("pointerleave", onLeave, { signal });
  canvas.addEventListener("touchmove", onTouchMove, { signal, passive: false });
  canvas.addEventListener("mousedown", (event) => event.preventDefault(), {
    signal,
    capture: true,
  });
  canvas.addEventListener("contextmenu", (event) => camera.isZoomed.value && event.preventDefault(), {
    signal,
  });

  const stopTouchAction = effect(() => {
    canvas.style.touchAction = camera.isZoomed.value || editor.fingerPaints.value ? "none" : "pan-x pan-y";
  });
  const stopZooming = camera.attach(canvas, (event) => isZoomGesture(viewer, event));
  return [() => listening.abort(), stopTouchAction, ...stopZooming];
}
