// All that the canvases should show now. It is cheap to work out; the scenes themselves are made
// from it once a frame. A setting is a timeline, a moment and a look, and gives a scene for each run.

import { computed, signal } from "@preact/signals";
import { OVERVIEW } from "../../pkg/escape_bfs_constants.js";
import { makePalette } from "./picture/palette.js";
import { searchOnShow } from "./picture/scene.js";

/** @import { Translate } from "../common/phrases.js" */
/** @import { BoardCamera } from "./camera.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Look, Overlay, Route } from "./picture/types.js" */
/** @import { Player } from "./player.js" */
/** @import { Playhead } from "./playhead.js" */
/** @import { Selection } from "./selection.js" */
/** @import { Solution } from "./solution.js" */
/** @import { Options } from "./types.js" */

/** In cells. */
const PARENT_ROUTE_WIDTH = 0.16;

/**
 * @param {Required<Options>} options
 * @param {{ t: Translate, solution: Solution, playhead: Playhead, player: Player, ending: import("./ending.js").Ending, camera: BoardCamera, selection: Selection, editor: Editor }} parts
 */
export function createStage(
  options,
  { t, solution: { timeline }, playhead, player, ending, camera, selection, editor },
) {
  const showsParents = signal(false);
  const isEnding = computed(() => ending.moment.value !== undefined);
  const palette = computed(() => makePalette(options.colours.value));

  /** @type {import("@preact/signals").ReadonlySignal<Look>} */
  const look = computed(() => {
    const display = options.display.value;
    return {
      layout: camera.layout.value,
      camera: camera.current.value,
      palette: palette.value,
      t,
      // With this here, a change of language is a new look.
      language: options.language.value,
      stride: player.shownStride.value,
      display: {
        ...display,
        showsParents: display.showsParents || showsParents.value,
        hidesDeque: display.hidesDeque || isEnding.value,
      },
      tried: selection.tried.value,
      decor: options.decor.value,
      isSketch: playhead.isScrubbing.value,
    };
  });

  /** The cell at which a mistake first matters, while its step is shown. */
  const decisive = computed(() => {
    const { divergence } = timeline.value;
    return divergence?.moment === playhead.moment.value ? divergence.cell : null;
  });

  /** @param {boolean} withPointers whether the cells that the user has singled out are wanted */
  function outlines(withPointers) {
    const { pointed, chosen, cursor, tried } = selection;
    const singledOut = withPointers && !tried.value ? [pointed.value, chosen.value, cursor.value] : [];
    const all = [
      { cell: decisive.value, colour: "bad" },
      ...singledOut.map((cell) => ({ cell, colour: "accent" })),
      { cell: options.marked.value, colour: "accent", isDashed: true },
    ];
    return all.flatMap(({ cell, ...style }) => (cell ? { cell, ...style } : []));
  }

  /** @type {(run: number) => Route[]} */
  function routeToChosen(run) {
    const cell = selection.chosen.value;
    const search = searchOnShow(timeline.value, playhead.phase.value);
    if (!cell || search === null || playhead.moment.value === OVERVIEW) {
      return [];
    }
    return [
      { corners: timeline.value.route(run, search, cell, true), colour: "accent", width: PARENT_ROUTE_WIDTH },
    ];
  }

  /** @type {() => Route[]} */
  function unsolvedStroke() {
    const stroke = editor.isBehind.value ? editor.stroke.value : null;
    if (!stroke) {
      return [];
    }
    const path = stroke.paint ? stroke.path : stroke.path.slice(-1);
    // The first cell is there twice, so that a stroke of one cell has a length.
    const corners = [path[0], ...path].flatMap(({ row, col }) => [row, col]);
    return [{ corners, colour: stroke.paint ?? "ink", width: 1 }];
  }

  /** @type {(run: number) => Overlay} */
  function overlayOf(run) {
    return {
      routes: [...routeToChosen(run), ...unsolvedStroke()],
      outlines: outlines(true),
      hint: editor.isEditable.value ? t(`hint.${timeline.value.topic}`) : undefined,
      isHurried: player.isHurrying.value || isEnding.value,
      showsWayOut:
        editor.showsWayOut.value && !isEnding.value && !decisive.value && !options.display.value.hidesAnswer,
    };
  }

  return {
    showsParents,
    palette,
    look,
    /** What the scenes are made from. */
    setting: computed(() => ({
      timeline: timeline.value,
      moment: ending.moment.value ?? playhead.moment.value,
      look: look.value,
    })),
    /** What is drawn over each run's scene. */
    overlays: computed(() => timeline.value.runs.map((_, run) => overlayOf(run))),
    /** The part of that which belongs in a saved picture. */
    marks: computed(() => ({ outlines: outlines(false) })),
  };
}
