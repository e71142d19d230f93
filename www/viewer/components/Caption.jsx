// The step's sentence below the board, and what a screen reader is told.

import { OVERVIEW } from "../../../pkg/escape_bfs_constants.js";
import { cellName } from "../cells.js";
import { PROBLEMS } from "../problems.js";

/** @import { Viewer } from "../types.js" */

/** @param {{ viewer: Viewer, Invitation?: import("preact").FunctionComponent }} props that stands in before the first step */
export function Caption({ viewer: { caption, camera, playhead }, Invitation }) {
  const invites = Invitation && playhead.moment.value === OVERVIEW;
  return (
    <p id="caption" data-runs={camera.runs.value}>
      <span id="sentence">{invites ? <Invitation /> : caption.sentence.value}</span>
    </p>
  );
}

/** @param {{ viewer: Viewer }} props */
function DequeList({ viewer: { t, problem, playhead } }) {
  if (playhead.isMoving.value) {
    return null;
  }
  const { chips, waiting } = playhead.frames.value[0];
  const items = chips.map(({ cell, distance }) => `${cellName(cell)} ${t("deque.group", { distance })}`);
  if (waiting > chips.length) {
    items.splice(chips.length / 2, 0, `+${waiting - chips.length}`);
  }
  return (
    <ol id="deque" aria-label={t(`deque.name.${PROBLEMS[problem.value].container}`)}>
      {items.map((item) => (
        <li>{item}</li>
      ))}
    </ol>
  );
}

/**
 * A screen reader hears each move of the cursor and each step taken by hand, and during play only each new phase.
 * @param {Viewer} viewer
 */
function announcement({ t, timeline, playhead, selection, editor, caption }) {
  const cell = selection.cursor.value;
  if (cell && selection.isAiming.value) {
    const isCarrying = editor.stroke.value?.paint === null;
    return `${cellName(cell)} ${t(isCarrying ? "board.carrying" : `tile.${timeline.value.tileAt(cell)}`)}`;
  }
  return playhead.isMoving.value ? caption.title.value : caption.sentence.value;
}

/** @param {{ viewer: Viewer }} props */
export function Spoken({ viewer }) {
  return (
    <div class="unseen">
      <DequeList viewer={viewer} />
      <div id="announcer" aria-live="polite">
        {announcement(viewer)}
      </div>
    </div>
  );
}
