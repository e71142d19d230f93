// The tool in hand, and the stroke it is making.

import { computed, signal } from "@preact/signals-core";
import { edits, isSameCell, TILE } from "../engine/index.js";
import { change, mapText, preview, problem } from "../state/maps.js";
import { film, presentation, slide } from "../state/scene.js";

/** @typedef {import("../engine/index.js").Point} Point */
/** @typedef {"wall" | "floor" | "fire" | "door" | "look"} Tool */

/** A map that takes longer than this to solve is solved only when the pointer rests. */
const LIVE_MILLISECONDS = 12;
const REST_MILLISECONDS = 140;

export const pickedTool = signal(/** @type {Tool} */ ("wall"));
export const isEditable = signal(true);
export const tools = computed(() => /** @type {Tool[]} */ ([...presentation.value.paints, "look"]));
export const activeTool = computed(() => {
  if (slide.value || !isEditable.value) return "look";
  return tools.value.includes(pickedTool.value) ? pickedTool.value : "wall";
});
/** The part of a stroke that the solution has yet to catch up with. */
export const wetPaint = signal(/** @type {{ colour: string, path: Point[] } | null} */ (null));

/**
 * Whether pressing on a tile picks it up. A fire is left to the floor tool, which erases it.
 * @param {number} tile
 */
export function isCarried(tile) {
  if (activeTool.value === "look") return false;
  return tile === TILE.person || (tile === TILE.fire && activeTool.value !== "floor");
}

/** @param {Point} cell */
export function isOnMap({ row, col }) {
  return row >= 0 && col >= 0 && row < film.value.height && col < film.value.width;
}

/**
 * Starts painting, or carrying what stands on `start`. The whole stroke is one change.
 * @param {Point} start
 * @param {boolean} [mayCarry]
 */
export function beginStroke(start, mayCarry = true) {
  const [id, before, tool] = [problem.value, mapText.value, activeTool.value];
  const startTile = film.value.tileAt(start);
  const carries = mayCarry && isCarried(startTile);
  const paint = tool === "look" ? null : TILE[tool];
  const others = film.value.people.filter((cell) => !isSameCell(cell, start));
  const path = [start];
  let latest = before;
  let timer = 0;

  // Always from the map as it was, so that what is carried leaves no track.
  const result = () => {
    if (carries) return edits.carry(before, start, path[path.length - 1]);
    return paint === null ? before : edits.paint(before, paint, path);
  };
  /** Undo or a paste may have replaced the map under the pointer. */
  const isStale = () => problem.value !== id || mapText.value !== latest;
  const rest = () => {
    clearTimeout(timer);
    wetPaint.value = null;
  };
  const catchUp = () => {
    rest();
    if (isStale()) return;
    latest = result();
    preview(latest);
  };
  const follow = () => {
    clearTimeout(timer);
    const isLive = film.value.solvingTime < LIVE_MILLISECONDS;
    if (!isLive)
      wetPaint.value = carries ? { colour: "ink", path: path.slice(-1) } : { colour: tool, path: [...path] };
    timer = window.setTimeout(catchUp, isLive ? 0 : REST_MILLISECONDS);
  };
  if (!carries && startTile !== paint) follow();

  return {
    carries,
    /** @param {Point} cell */
    extend(cell) {
      if (isSameCell(cell, path[path.length - 1])) return;
      if (carries && (!isOnMap(cell) || others.some((other) => isSameCell(other, cell)))) return;
      path.push(cell);
      follow();
    },
    finish() {
      rest();
      if (isStale()) return;
      // A click paints one cell, or clears it if it has that paint already.
      const isClick = path.length === 1 && paint !== null;
      const after = isClick ? edits.paint(before, startTile === paint ? TILE.floor : paint, path) : result();
      if (after === before) preview();
      else change(id, after);
    },
    cancel() {
      rest();
      if (!isStale()) preview();
    },
  };
}
