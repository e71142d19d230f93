// All that the viewer knows about each problem: what to show, never how to solve it.

/** @import { Paint, Problem, Timeline, Topic } from "./types.js" */

/**
 * @typedef {object} Presentation
 * @property {string} example the map it opens on
 * @property {string} [judge] where a program can be submitted. Without one, we have no programs and check none.
 * @property {string[]} views the hue of each view of the map, which also names it
 * @property {string[]} hues the hue of each phase
 * @property {Paint[]} paints
 * @property {boolean} showsRing
 * @property {"queue" | "deque"} container what its search keeps the waiting cells in
 */
/**
 * What the picture and the words of a map have in them.
 * @typedef {object} Traits
 * @property {boolean} [hasFire] each cell has two times, and an exit can be lost
 * @property {boolean} [hasExits] every open cell on the edge is one
 * @property {boolean} [hasManyStarts] only the one on the path is a figure, and the others stand on their cells
 * @property {boolean} [hasDoors] the answer counts them, and a step may be free
 * @property {boolean} [tracesBack] the replay keeps the numbers, and follows the parents back from the end
 * @property {string} [silentSearch] a search that has no source, and so is not shown
 */

/** What our programs' arrays hold for a cell that a search has not reached. */
export const UNVISITED = -1;

/**
 * A map drawn inline, as the text that the engine reads.
 * @param {TemplateStringsArray} drawing
 */
function drawn([rows]) {
  return `${rows.trim().replaceAll(" ", "")}\n`;
}

/** @type {Record<Problem, Presentation>} */
export const PROBLEMS = {
  maze: {
    // The way that looks straightest is a dead end.
    example: `1\n7 11\n${drawn`
      ...#.......
      .#.#.###.#.
      S#...#...#.
      .#####.###.
      .......#..G
      .##.####.##
      ....#......`}`,
    views: ["person"],
    hues: ["person", "sum", "person"],
    paints: ["wall", "floor", "person", "goal"],
    showsRing: false,
    container: "queue",
  },
  fire: {
    // Three exits: the fire is first at one, ties at another, and loses the longest race.
    example: `1\n12 7\n${drawn`
      ####.#######
      #*.....#...#
      #..##..#.#.#
      #..#@....#..
      #..#..##...#
      #.*......#.#
      ######.#####`}`,
    judge: "https://open.kattis.com/problems/fire2",
    views: ["fire"],
    hues: ["fire", "person", "sum", "person"],
    paints: ["wall", "floor", "fire"],
    showsRing: false,
    container: "queue",
  },
  jailbreak: {
    // Two doors each on their own, three together. Each prisoner's first pop pushes to both ends.
    example: `1\n5 11\n${drawn`
      *****.*****
      *..#.#.#..*
      *$.**#**.$*
      *#.#...#.#*
      *#*******#*`}`,
    judge: "https://open.kattis.com/problems/jailbreak",
    views: ["outside", "prisoner1", "prisoner2", "sum"],
    hues: ["outside", "prisoner1", "prisoner2", "sum", "sum"],
    paints: ["wall", "floor", "door"],
    showsRing: true,
    container: "deque",
  },
};

/** The problem that the page opens on, and that the lesson's stages write. */
export const FIRST_PROBLEM = "fire";

/** @type {Record<Topic, Traits>} A Fire map with no fire, and a maze with no goal, are told in their own words. */
export const TRAITS = {
  fire: { hasFire: true, hasExits: true },
  maze: { hasManyStarts: true, tracesBack: true },
  flood: { hasManyStarts: true, tracesBack: true },
  fireless: { hasExits: true, tracesBack: true, silentSearch: "fire" },
  jailbreak: { hasDoors: true },
};

/** @param {Timeline} timeline */
export function lastView({ problem }) {
  return PROBLEMS[problem].views.length - 1;
}

/**
 * The view in which a phase takes place.
 * @type {(timeline: Timeline, phase: number) => number}
 */
export function viewOf(timeline, phase) {
  return Math.min(phase, lastView(timeline));
}
