// A viewer shows one map being solved. It is a value that holds all its own state, made of the parts
// below, each of which knows only those before it. The components in this folder put it on a page.

import { computed, signal } from "@preact/signals";
import { translator } from "../common/phrases.js";
import { createCamera } from "./camera.js";
import { createCaption } from "./caption.js";
import { createEditor } from "./editor.js";
import { createEnding } from "./ending.js";
import { VIEWER_PHRASES } from "./phrases/index.js";
import { createPlayer } from "./player.js";
import { createPlayhead } from "./playhead.js";
import { createSelection } from "./selection.js";
import { createSolution } from "./solution.js";
import { createStage } from "./stage.js";

/** @import { Options } from "./types.js" */

/** @typedef {ReturnType<typeof createViewer>} Viewer */

/** @param {Options} given */
export function createViewer(given) {
  /** @type {Required<Options>} */
  const options = {
    mistake: signal(undefined),
    pushes: signal(undefined),
    range: signal(undefined),
    display: signal({}),
    marked: signal(null),
    decor: signal({}),
    isOnScreen: signal(true),
    onEdit: () => {},
    onCellClick: () => false,
    ...given,
  };
  const t = translator(options.language, VIEWER_PHRASES);
  const solution = createSolution(options);
  const playhead = createPlayhead(options, solution);
  const player = createPlayer(options, solution, playhead);
  const ending = createEnding(solution, playhead);
  const camera = createCamera(options, solution, playhead);
  const selection = createSelection(options, { solution, playhead, camera });
  const editor = createEditor(options, solution, playhead);
  const caption = createCaption(options, { t, solution, playhead, player, selection });
  const stage = createStage(options, { t, solution, playhead, player, ending, camera, selection, editor });

  return {
    t,
    language: options.language,
    display: options.display,
    isOnScreen: options.isOnScreen,
    timeline: solution.timeline,
    problem: computed(() => solution.timeline.value.problem),
    topic: computed(() => solution.timeline.value.topic),
    playhead,
    player,
    ending,
    camera,
    selection,
    editor,
    caption,
    stage,
    /** Pauses and frees the engine's memory. The map is solved again if it is shown again. */
    rest() {
      playhead.pause();
      solution.release();
    },
  };
}
