// A scene is all that one run's canvas shows at one moment. The page and its exports
// both draw from scenes, and a scene depends on nothing but its arguments.

import { BARE_VIEW, OVERVIEW } from "../../../pkg/escape_bfs_constants.js";
import { lastView, PROBLEMS, viewOf } from "../problems.js";
import { isByNeighbour } from "../sentences.js";
import { chipCapacity } from "./chips.js";
import { cellsAlong } from "./routes.js";
import { takeSnapshot } from "./snapshot.js";
import { frameThumbnail } from "./thumbnail.js";

/** @import { Subject } from "../timeline.js" */
/** @import { Frame, Note, Timeline } from "../types.js" */
/** @import { Corners, Look, Scene, Snapshot } from "./types.js" */

/** On a map with more cells, finding three routes for every step would drop frames. */
const ROUTES_UP_TO = 40_000;

/**
 * How many maps wait beside the large one: those of the searches, while they are run and added.
 * @type {(timeline: Timeline, moment: number) => number}
 */
export function thumbnailCount(timeline, moment) {
  if (moment === OVERVIEW || timeline.runs.length > 1 || timeline.phaseAt(moment).kind.is === "replay") {
    return 0;
  }
  return lastView(timeline);
}

/**
 * The search whose distances a phase writes large on the map, or null if it writes none.
 * @type {(timeline: Timeline, phase: number) => number | null}
 */
export function searchOnShow(timeline, phase) {
  const { kind } = timeline.phases[phase];
  if (kind.is === "search") {
    return kind.search;
  }
  const keepsLast = timeline.traits.tracesBack || (timeline.traits.hasFire && kind.is === "scoring");
  return keepsLast ? timeline.searches.length - 1 : null;
}

/**
 * In a search made by hand, what becomes of the neighbours is for the student to say.
 * @type {(timeline: Timeline, frame: Frame) => Note}
 */
function noteToShow(timeline, { note }) {
  return timeline.isByHand && note.kind === "pop" ? { ...note, neighbours: [] } : note;
}

/** @type {(timeline: Timeline, subject: Subject, look: Look) => Snapshot} */
function largeMap(timeline, subject, { layout, camera, palette, display, isSketch }) {
  const map = takeSnapshot(timeline, subject, { box: layout.box, camera, isSketch }, palette);
  if (display.hidesAnswer) {
    // Stripes would give away where the fire comes first.
    for (const cell of map.cells.filter(({ verdict }) => verdict === "tooLate")) {
      cell.verdict = "none";
      if (cell.mark !== "waiting") {
        cell.fill = palette.tintOf("person");
      }
    }
  }
  return map;
}

/** @type {(timeline: Timeline, run: number, note: Note, isTried: boolean) => Corners[]} */
function routesToSum(timeline, run, note, isTried) {
  const isAffordable = isTried || timeline.width * timeline.height <= ROUTES_UP_TO;
  if (note.kind !== "sum" || note.total === null || !isAffordable) {
    return [];
  }
  return timeline.searches.map((_, search) => timeline.route(run, search, note.cell, false));
}

/**
 * Lights the doors that a sum counts, and writes it on its cell, which a tried one may not have yet.
 * @type {(map: Snapshot, note: Note, routes: Corners[]) => void}
 */
function markSum(map, note, routes) {
  for (const cell of routes.flatMap((corners) => cellsAlong(map, corners))) {
    if (cell.tile === "door" && cell.mark === "none") {
      cell.mark = "needed";
    }
  }
  const meeting = note.kind === "sum" && map.cellAt(note.cell);
  if (meeting) {
    meeting.number = note.total;
  }
}

/**
 * A tried cell that beats the best so far takes its mark.
 * @type {(map: Snapshot, note: Note, palette: Look["palette"]) => void}
 */
function moveBestMark(map, note, palette) {
  if (note.kind !== "sum" || note.total === null || (note.best !== null && note.best <= note.total)) {
    return;
  }
  for (const cell of map.cells.filter(({ mark }) => mark === "best")) {
    cell.mark = "none";
    cell.fill = palette.tintOf("sum");
  }
  const tried = map.cellAt(note.cell);
  if (tried) {
    tried.mark = "best";
  }
}

/** @type {(timeline: Timeline, run: number, frame: Frame, map: Snapshot) => Int32Array | null} */
function pushesSoFar(timeline, run, frame, map) {
  const search = searchOnShow(timeline, frame.phase);
  if (search === null || !map.isNear) {
    return null;
  }
  const isSearching = timeline.phases[frame.phase].kind.is === "search";
  return timeline.pushes(run, search, isSearching ? frame.tick : timeline.last, map.samples);
}

/** @type {(timeline: Timeline, run: number, moment: number, look: Look) => Snapshot[]} */
function takeThumbnails(timeline, run, moment, { layout, palette, isSketch }) {
  return layout.thumbnails.map((place, view) => {
    const framing = { ...frameThumbnail(timeline, layout, place), isSketch };
    return takeSnapshot(timeline, { run, moment, view }, framing, palette);
  });
}

/** @type {(timeline: Timeline, run: number, moment: number, look: Look) => Scene} */
export function makeScene(timeline, run, moment, look) {
  const { layout, display, decor, tried } = look;
  const chipCount = display.hidesDeque ? 0 : chipCapacity(layout);
  const frame = timeline.frame(run, moment, chipCount);
  const triedNote = tried ? timeline.score(run, moment, tried) : null;
  const isTried = Boolean(triedNote);
  const note = triedNote ?? noteToShow(timeline, frame);
  const isOverview = note.kind === "overview";
  const isBare = isOverview && Boolean(display.hidesAnswer || decor.drawOnFloor);
  const isReplay = timeline.phases[frame.phase].kind.is === "replay";

  const view = isBare ? BARE_VIEW : viewOf(timeline, frame.phase);
  const map = largeMap(timeline, { run, moment, view }, look);
  const routes = routesToSum(timeline, run, note, isTried);
  markSum(map, note, routes);
  moveBestMark(map, note, look.palette);
  const thumbnails = takeThumbnails(timeline, run, moment, look);

  // A maze's replay follows the parents back from the exit, and only a mistake pushes a cell twice.
  const showsParents = display.showsParents || (timeline.traits.tracesBack === true && isReplay);
  const needsPushes = !isOverview && (showsParents || run > 0);
  const scene = {
    ...look,
    timeline,
    run,
    moment,
    frame,
    note,
    map,
    thumbnails,
    hue: PROBLEMS[timeline.problem].hues[frame.phase],
    isBare,
    isReplay,
    isTried,
    byNeighbour: timeline.isByHand || isByNeighbour(frame, look.stride),
    showsParents,
    routesToSum: routes,
    pushes: needsPushes ? pushesSoFar(timeline, run, frame, map) : null,
  };
  decor.adjust?.(scene);
  return scene;
}
