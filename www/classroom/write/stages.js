// The stages of writing each program. A slide asks for one with `show: write-` and its name.

/**
 * @typedef {object} Stage
 * @property {import("../../viewer/index.js").Problem} problem
 * @property {number} number its place among the problem's stages, from 0
 * @property {"rows" | "neighbours" | "tables" | "answers"} prints
 * @property {string[]} [searches] those whose tables it prints
 * @property {Record<string, string>} [cases] run after the slide's own map. Each tests one line of the program.
 */

/** @type {Record<string, Stage>} */
export const STAGES = {
  grid: { problem: "fire", number: 0, prints: "rows" },
  neighbours: { problem: "fire", number: 1, prints: "neighbours" },
  queue: { problem: "fire", number: 2, prints: "tables", searches: ["person"] },
  searches: { problem: "fire", number: 3, prints: "tables", searches: ["fire", "person"] },
  exits: {
    problem: "fire",
    number: 4,
    prints: "answers",
    cases: {
      tie: "###.###\n#@...*#\n#######",
      neverBurns: "#######\n#*.#@..\n#######",
      onBorder: "##@##\n#..*#\n#####",
      walledIn: "#####\n#@#*.\n#####",
      threeExits: "#.#####\n#...@..\n#.#####",
      leftEdge: "#####\n..@.#\n#####",
      bottomEdge: "###\n#@#\n#.#\n#.#",
    },
  },
  ring: { problem: "jailbreak", number: 0, prints: "rows" },
  deque: { problem: "jailbreak", number: 1, prints: "tables", searches: ["prisoner1"] },
  sum: {
    problem: "jailbreak",
    number: 2,
    prints: "answers",
    cases: {
      onDoor: "***.***\n*$.#.$*\n*******",
      onFloor: "***.***\n*$#.#$*\n*******",
      sealed: "*#****\n*$$*.*\n******",
      apart: "*****\n#$*$#\n*****",
      farCorner: "****\n*$**\n*#$#\n****",
    },
  },
};
