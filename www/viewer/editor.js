// The tool in hand, and the stroke that it is making.

import { batch, computed, signal } from "@preact/signals";
import { Editing } from "../../pkg/escape_bfs_internal.js";
import { isInside, isSameCell } from "./cells.js";
import { PROBLEMS } from "./problems.js";

/** @import { Playhead } from "./playhead.js" */
/** @import { Solution } from "./solution.js" */
/** @import { Options, Paint, Point, Tile, Tool } from "./types.js" */

/** @typedef {ReturnType<typeof createEditor>} Editor */
/**
 * @typedef {object} Stroke
 * @property {string} before the map that it began on
 * @property {Paint | null} paint null while it carries what stood on its first cell
 * @property {Tile} firstTile
 * @property {Point[]} path
 * @property {Point[]} blocked where the other people stand
 */

/** A map that takes longer than this to solve is solved only when the pointer rests. */
const LIVE_MILLISECONDS = 12;
const REST_MILLISECONDS = 140;
const CARRIED_TILES = ["person", "fire", "goal"];

/** @type {(text: string, paint: Paint, path: Point[]) => string} */
function painted(text, paint, path) {
  return Editing.paint(text, paint, new Int32Array(path.flatMap(({ row, col }) => [row, col])));
}

/**
 * Always from the map as it was, so that what is carried leaves no track.
 * @param {Stroke} stroke
 */
function mapDuring({ before, paint, path }) {
  if (paint) {
    return painted(before, paint, path);
  }
  const from = path[0];
  const to = path[path.length - 1];
  return Editing.moveTile(before, from.row, from.col, to.row, to.col);
}

/** @param {Stroke} stroke */
function mapAfter(stroke) {
  const { before, paint, path, firstTile } = stroke;
  // A click on a cell that has the paint already clears it.
  return path.length === 1 && firstTile === paint ? painted(before, "floor", path) : mapDuring(stroke);
}

/**
 * @param {Required<Options>} options
 * @param {Solution} solution
 * @param {Playhead} playhead
 */
export function createEditor({ map, display, onEdit }, solution, playhead) {
  const { timeline } = solution;
  const isEditable = computed(() => display.value.isEditable === true);
  const paints = computed(() => PROBLEMS[timeline.value.problem].paints);
  const tools = computed(() => /** @type {Tool[]} */ (["move", ...paints.value]));
  const pickedTool = signal(/** @type {Tool | undefined} */ (undefined));
  const usesMouse = signal(!matchMedia("(pointer: coarse)").matches);
  const tool = computed(() => {
    if (!isEditable.value) {
      return "move";
    }
    // Until a tool is picked, a mouse draws walls at once, and a finger is left free to scroll.
    return tools.value.find((other) => other === pickedTool.value) ?? (usesMouse.value ? "wall" : "move");
  });

  /** While Jailbreak's maps are added, a click tries a cell, and only a drag paints. */
  const clickTries = computed(
    () => playhead.frames.value[0].note.kind === "sum" && !display.value.hidesAnswer,
  );

  const stroke = signal(/** @type {Stroke | null} */ (null));
  /** Whether the solution has yet to catch up with the stroke. */
  const isBehind = signal(false);
  /** The playhead's place at the latest edit. */
  const placeOfEdit = signal(/** @type {object | null} */ (null));
  let timer = 0;

  function showWayOut() {
    placeOfEdit.value = playhead.place.value;
  }

  function catchUp() {
    batch(() => {
      isBehind.value = false;
      solution.preview.value = stroke.value && {
        before: stroke.value.before,
        after: mapDuring(stroke.value),
      };
      showWayOut();
    });
  }

  function follow() {
    isBehind.value = timeline.value.solvingTime >= LIVE_MILLISECONDS;
    clearTimeout(timer);
    timer = Number(setTimeout(catchUp, isBehind.value ? REST_MILLISECONDS : 0));
  }

  function cancel() {
    clearTimeout(timer);
    batch(() => {
      stroke.value = null;
      solution.preview.value = null;
      isBehind.value = false;
    });
  }

  /**
   * Whether pressing on a tile picks it up. What a tool can paint is left to the floor tool, which erases it.
   * @param {Tile} tile
   */
  function isCarried(tile) {
    const isErased = tool.value === "floor" && paints.value.some((paint) => paint === tile);
    return isEditable.value && CARRIED_TILES.includes(tile) && !isErased;
  }

  return {
    isEditable,
    tools,
    tool,
    pickedTool,
    usesMouse,
    stroke,
    isBehind,
    clickTries,
    /** In a figure, a finger is there to scroll the post, and changes nothing until a tool is picked. */
    waitsForTool: computed(() => display.value.isFigure === true && !usesMouse.value && !pickedTool.value),
    fingerPaints: computed(() => tool.value !== "move" && tool.value === pickedTool.value),
    /** After an edit, the way out shows until the playhead moves. */
    showsWayOut: computed(() => placeOfEdit.value === playhead.place.value),
    showWayOut,
    isCarried,
    cancel,

    /**
     * A finger can put the tool in hand down again, and scroll.
     * @param {Tool} picked
     */
    pick(picked) {
      pickedTool.value = picked === pickedTool.value && !usesMouse.value ? undefined : picked;
    },

    /**
     * Starts painting, or carrying what stands on `cell`, unless the tool has nothing to do there.
     * @param {Point} cell
     * @param {{ mayCarry: boolean }} how
     */
    begin(cell, { mayCarry }) {
      const firstTile = timeline.value.tileAt(cell);
      const carries = mayCarry && isCarried(firstTile);
      const paint = carries || tool.value === "move" ? null : tool.value;
      if (!carries && !paint) {
        return;
      }
      const blocked = timeline.value.people.filter((other) => !isSameCell(other, cell));
      stroke.value = { before: map.value, paint, firstTile, path: [cell], blocked };
      if (paint && paint !== firstTile && !clickTries.value) {
        follow();
      }
    },

    /** @param {Point} cell */
    extend(cell) {
      const current = stroke.value;
      if (!current || isSameCell(cell, current.path.at(-1))) {
        return;
      }
      const isFree =
        isInside(timeline.value, cell) && !current.blocked.some((other) => isSameCell(other, cell));
      if (current.paint || isFree) {
        stroke.value = { ...current, path: [...current.path, cell] };
        follow();
      }
    },

    /** Hands the whole stroke to the owner as one change, and says whether there was any. */
    finish() {
      const current = stroke.value;
      const isTry = clickTries.value && current?.path.length === 1;
      // Undo or a paste may have replaced the map under the pointer.
      const after = current?.before === map.value && !isTry ? mapAfter(current) : map.value;
      const isChanged = after !== map.value;
      batch(() => {
        cancel();
        if (isChanged) {
          onEdit(after);
          showWayOut();
        }
      });
      return isChanged;
    },
  };
}
