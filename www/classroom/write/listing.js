// The learner's program at each stage. It is cut from the code panel's program, so the two cannot
// drift apart. Until the last stage, a scaffold stands in for the main part, and prints what is to be checked.

import { linesOf } from "../../code/lines.js";
import { programFile, programFor } from "../../code/programs.js";
import { language } from "../../common/language.js";
import fireJava from "./scaffolds/fire/Main.java?raw";
import fireCpp from "./scaffolds/fire/main.cpp?raw";
import firePython from "./scaffolds/fire/main.py?raw";
import jailbreakJava from "./scaffolds/jailbreak/Main.java?raw";
import jailbreakCpp from "./scaffolds/jailbreak/main.cpp?raw";
import jailbreakPython from "./scaffolds/jailbreak/main.py?raw";

/** @import { Line } from "../../code/lines.js" */
/** @import { Point } from "../../viewer/index.js" */

/** `isNew` says that this stage adds the part, or replaces it. */
/** @typedef {{ name: string, lines: Line[], isNew: boolean }} Part */

/** @type {Record<string, Record<string, string>>} One block for each stage but the last. */
const SCAFFOLDS = {
  fire: { "main.py": firePython, "main.cpp": fireCpp, "Main.java": fireJava },
  jailbreak: { "main.py": jailbreakPython, "main.cpp": jailbreakCpp, "Main.java": jailbreakJava },
};
/**
 * The last blocks of each program, in order, and the stage that adds each. All before them is its head.
 * @type {Record<string, { name: string, stage: number }[]>}
 */
const BLOCKS = {
  fire: [
    { name: "moves", stage: 1 },
    { name: "read", stage: 0 },
    { name: "bfs", stage: 2 },
    { name: "escape", stage: 4 },
    { name: "main", stage: 4 },
  ],
  jailbreak: [
    { name: "read", stage: 0 },
    { name: "bfs", stage: 1 },
    { name: "sum", stage: 2 },
    { name: "main", stage: 2 },
  ],
};
const BLANK = { code: "", tags: [] };

/**
 * The runs of lines between blank ones.
 * @param {Line[]} lines
 */
function blocksOf(lines) {
  /** @type {Line[][]} */
  const blocks = [[]];
  for (const line of lines) {
    if (line.code === "") {
      blocks.push([]);
    } else {
      blocks[blocks.length - 1].push(line);
    }
  }
  return blocks.filter((block) => block.length > 0);
}

/**
 * Blocks as one run of lines, with a blank one between them.
 * @param {Line[][]} blocks
 */
export function joinBlocks(blocks) {
  return blocks.flatMap((block) => [BLANK, ...block]).slice(1);
}

/** @param {Line} line */
function indentOf({ code }) {
  return code.search(/\S/);
}

/**
 * Moves lines sideways, so that the first starts where `place` does.
 * @type {(lines: Line[], place: Line) => Line[]}
 */
function alignedWith(lines, place) {
  const margin = " ".repeat(indentOf(place));
  return lines.map((line) => ({ ...line, code: margin + line.code.slice(indentOf(lines[0])) }));
}

/**
 * The loop over a cell's neighbours, as far as the test for a wall.
 * @param {Line[]} program
 */
function neighbourLoop(program) {
  const first = program.findIndex(({ tags }) => tags.includes("neighbours"));
  const end = program.findIndex(({ tags }) => tags.includes("seen"));
  return program.slice(first, end);
}

/**
 * A scaffold's line, with what stands in its braces filled in.
 * @type {(line: Line, program: Line[], person: Point) => Line[]}
 */
function filledIn(line, program, { row, col }) {
  if (line.code.includes("{neighbours}")) {
    return alignedWith(neighbourLoop(program), line);
  }
  const table = /\{print (\w+)\}/.exec(line.code)?.[1];
  if (table) {
    const printing = programFor("table").map(({ code }) => ({ code: code.replace("dist", table), tags: [] }));
    return alignedWith(printing, line);
  }
  return [{ ...line, code: line.code.replace("{row}", String(row)).replace("{col}", String(col)) }];
}

/**
 * The program after a stage, in the language that the learner has chosen.
 * @param {import("./stages.js").Stage} stage
 * @param {Point} person where they stand on the stage's map
 * @returns {Part[]}
 */
export function programAfter({ problem, number: stage }, person) {
  const program = programFor(problem);
  const blocks = blocksOf(program);
  const named = blocks.slice(-BLOCKS[problem].length);
  const parts = [
    { name: "head", lines: joinBlocks(blocks.slice(0, -BLOCKS[problem].length)), isNew: stage === 0 },
  ];
  for (const [index, block] of BLOCKS[problem].entries()) {
    if (block.stage <= stage) {
      parts.push({ name: block.name, lines: named[index], isNew: block.stage === stage });
    }
  }
  const scaffold = blocksOf(linesOf(SCAFFOLDS[problem][programFile.value], language.value))[stage];
  if (scaffold) {
    const lines = scaffold.flatMap((line) => filledIn(line, program, person));
    parts.push({ name: "main", lines, isNew: true });
  }
  return parts;
}
