// The canvases, and what floats over them. A viewer plays and draws only while this is on the page.

import { useLayoutEffect, useRef } from "preact/hooks";
import { animate } from "../animation.js";
import { cursorHandlers } from "../keys.js";
import { attachPointer } from "../pointer.js";
import { CellCard } from "./CellCard.jsx";

/** @import { Viewer } from "../types.js" */

const USUAL_FONT_SIZE = 15;

/** @type {(viewer: Viewer, board: HTMLElement) => () => void} */
function followSize({ camera }, board) {
  function measure() {
    const { clientWidth: width, clientHeight: height } = board;
    const scale = Number.parseFloat(getComputedStyle(board).fontSize) / USUAL_FONT_SIZE;
    const room = camera.room.peek();
    // A hidden board has no size.
    if (width > 0 && (width !== room.width || height !== room.height || scale !== room.scale)) {
      camera.room.value = { width, height, scale };
    }
  }
  const observer = new ResizeObserver(measure);
  observer.observe(board);
  measure();
  return () => observer.disconnect();
}

/** @type {(...stops: (() => void)[]) => () => void} */
function stopAll(...stops) {
  return () => {
    for (const stop of stops) {
      stop();
    }
  };
}

/** @param {{ viewer: Viewer }} props */
function Canvases({ viewer }) {
  const board = useRef(/** @type {HTMLDivElement | null} */ (null));
  const runs = viewer.camera.runs.value;
  const canvases = () => [...(board.current?.querySelectorAll("canvas") ?? [])];

  useLayoutEffect(() => {
    const stopSizing = followSize(viewer, /** @type {HTMLElement} */ (board.current));
    return stopAll(
      stopSizing,
      ...viewer.camera.start(canvases()[0]),
      ...viewer.player.start(),
      ...viewer.ending.start(),
    );
  }, [viewer]);

  useLayoutEffect(() => {
    const stopPointing = canvases().flatMap((canvas, run) => attachPointer(viewer, canvas, run));
    return stopAll(animate(viewer, canvases()), ...stopPointing);
  }, [viewer, runs]);

  return (
    <div
      id="board"
      ref={board}
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keyboard
      tabIndex={0}
      aria-label={viewer.t("board")}
      data-runs={runs}
      style={{ "--columns": viewer.camera.layout.value.columns }}
      {...cursorHandlers(viewer)}
    >
      <canvas />
      {runs > 1 && <canvas />}
    </div>
  );
}

/** @param {{ viewer: Viewer, hidden?: boolean }} props */
export function Board({ viewer, hidden }) {
  return (
    <div id="board-frame" hidden={hidden}>
      <Canvases viewer={viewer} />
      <CellCard viewer={viewer} />
    </div>
  );
}
