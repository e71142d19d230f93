// What a slide can add to the picture: the graph, the -1 of an unvisited cell, and a prison with no ring.

import { isInside, searchOnShow, UNVISITED } from "../../viewer/index.js";

/** @import { Decor, Pen, Scene, Snapshot } from "../../viewer/index.js" */

/** In cells. */
const GRAPH = { vertex: 0.36, edge: 0.05 };
const OPEN_TILES = ["floor", "door", "person", "goal"];

/**
 * The open cells as vertices, and an edge between each two neighbours.
 * @type {(pen: Pen, map: Snapshot) => void}
 */
function drawGraph(pen, map) {
  const side = map.camera.cell;
  const ink = { stroke: "accent", width: side * GRAPH.edge };
  const vertices = map.cells.filter((cell) => isInside(map, cell) && cell.tile !== "wall");
  for (const { row, col, at } of vertices) {
    for (const neighbour of [map.cellAt({ row, col: col + 1 }), map.cellAt({ row: row + 1, col })]) {
      if (neighbour && vertices.includes(neighbour)) {
        pen.line(ink, at, neighbour.at);
      }
    }
  }
  for (const { at } of vertices) {
    pen.square({ ...ink, fill: "panel" }, at, side * GRAPH.vertex, side);
  }
}

/**
 * Writes what a program's array holds where a search has not been.
 * @param {Scene} scene
 */
function markUnvisited({ timeline, frame: { phase, note }, map, thumbnails }) {
  const showsSearch = note.kind !== "overview" && searchOnShow(timeline, phase) !== null;
  const hasFireTimes = timeline.traits.hasFire && phase > 0;
  const maps = showsSearch ? [map, ...thumbnails] : thumbnails;
  const open = maps.flatMap(({ cells }) => cells).filter(({ tile }) => OPEN_TILES.includes(tile));
  for (const cell of open) {
    cell.number ??= UNVISITED;
    if (hasFireTimes) {
      cell.aside ??= UNVISITED;
    }
  }
}

/** @type {(shows: string[]) => Decor} */
export function decorFor(shows) {
  return {
    drawOnFloor: shows.includes("graph") ? drawGraph : undefined,
    adjust(scene) {
      if (shows.includes("no-ring")) {
        scene.map.showsRing = false;
      }
      if (shows.includes("unvisited")) {
        markUnvisited(scene);
      }
    },
  };
}
