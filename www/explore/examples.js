// Each problem's examples. Each makes one point, which its name in the phrases says.

import { Editing } from "../../pkg/escape_bfs_internal.js";
import { PROBLEMS, readCase } from "../viewer/index.js";

/** @import { Problem } from "../viewer/index.js" */

/** A drawing, or what to give the generator. */
/** @typedef {string | { layout: string, width: number, height: number, seed: number }} Source */

/** @type {Record<Problem, Record<string, Source>>} */
const EXAMPLES = {
  maze: {
    deadEnd: PROBLEMS.maze.example,
    large: { layout: "maze", width: 55, height: 33, seed: 3 },
    twoStarts: `
      S...#......
      .##.#.####.
      .#..#.#..#.
      .#.##.#G.#.
      .#....#.##.
      .######....
      .........#S`,
    threeGoals: `
      G...#....#.
      ###.#.##.#G
      ....#..#.#.
      .#####S#.#.
      .......#.#.
      .#####.#...
      ....G#...#.`,
    noGoal: `
      ...........
      ..##...#...
      ..#....#...
      .....S.....
      ...#....##.
      ...#.....#.
      ...........`,
    cutOff: `
      S....#...
      .##..#...
      .#..#..G.
      ....#....
      .#...#...`,
  },
  fire: {
    closeCall: PROBLEMS.fire.example,
    large: { layout: "rooms", width: 61, height: 37, seed: 1 },
    fourFires: `
      ########.########
      #*.............*#
      #..##.......##..#
      #..#.........#..#
      #...............#
      #..#.........#..#
      #..##.......##..#
      #*......@......*#
      #################`,
    tie: `
      #####.#####
      #####.#####
      #@.......*#
      ###########`,
    walledIn: `
      ###########
      #*..#.....#
      #...#.###.#
      #..*#@#....
      ###########`,
    longWay: `
      ###########
      ..*..@....#
      #########.#
      ..........#
      ###########`,
  },
  jailbreak: {
    together: PROBLEMS.jailbreak.example,
    large: { layout: "rooms", width: 41, height: 25, seed: 1 },
    onDoor: `
      ****.****
      ****.****
      *$..#..$*
      *********`,
    apart: `
      ***********
      #..*...*..#
      *.$#...#$.*
      *..*...*..*
      ***********`,
    longWay: `
      ***********
      *$.#.#.#...
      *.*******.*
      *$........*
      ***********`,
    walledIn: `
      ****#******
      *...#..*..*
      *$*....*.$*
      *...#..*..*
      ***********`,
  },
};

/** @type {(problem: Problem, source: Source) => string} */
function textOf(problem, source) {
  if (typeof source === "string") {
    return readCase(source).text;
  }
  return Editing.generate(problem, source.layout, source.width, source.height, source.seed);
}

/** @param {Problem} problem */
export function examplesOf(problem) {
  return Object.entries(EXAMPLES[problem]).map(([id, source]) => ({
    id,
    problem,
    text: textOf(problem, source),
  }));
}
