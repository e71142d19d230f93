// A slide's question, with its choices in the order that stored picks count them.

import { blockContent, inlineContent, plainText } from "./content.js";

/** @import { Content, Writer } from "./content.js" */
/** @import { Part } from "./faults.js" */
/** @import { Parts } from "./parts.js" */

/**
 * @typedef {object} Choices
 * @property {string[]} choices as plain text
 * @property {Content[][]} labels the same, as they are shown
 * @property {number[]} offered which of them have buttons
 * @property {number} right
 * @property {boolean} isYesOrNo
 */
/** @typedef {Choices & { content: Content[] }} Question */

const YES_OR_NO = ["yes", "no"];
const NEARBY_COUNT = 3;
const LOWEST_BESIDE_A_WORD = 2;

/**
 * Three numbers in a row. The right one's remainder decides its place, so the place gives nothing away.
 * @param {string} right
 */
function numbersNear(right) {
  const value = Number(right);
  let lowest = LOWEST_BESIDE_A_WORD;
  if (!Number.isNaN(value)) {
    lowest = value < 0 ? value : value - (value % NEARBY_COUNT);
  }
  return Array.from({ length: NEARBY_COUNT }, (_, step) => String(lowest + step));
}

/** @type {(right: string, others: string | undefined) => string[]} */
function choicesRound(right, others) {
  if (YES_OR_NO.includes(right)) {
    return YES_OR_NO;
  }
  const wrong = others?.split(",").map((text) => text.trim()) ?? numbersNear(right);
  const all = [...new Set([right, ...wrong])];
  return all.sort((one, other) => Number(one) - Number(other) || one.localeCompare(other));
}

/** @type {(right: string, others: string | undefined, writer: Writer) => Choices} */
export function askedChoices(right, others, writer) {
  const all = choicesRound(right, others);
  const labels = all.map((text) => inlineContent(writer, text));
  return {
    choices: labels.map(plainText),
    labels,
    offered: [...all.keys()],
    right: all.indexOf(right),
    isYesOrNo: all === YES_OR_NO,
  };
}

/**
 * A choice such as `> 3` or `#` is plain words.
 * @type {(writer: Writer, choice: Parts["choices"][number]) => Content[]}
 */
function labelOf(writer, { text, code }) {
  const words = inlineContent(writer, text);
  return code.length > 0 ? [{ tag: "p", children: words }, ...blockContent(writer, code)] : words;
}

/** @type {(tasks: Parts["choices"], writerFor: (part: Part) => Writer) => Choices} */
export function listedChoices(tasks, writerFor) {
  const labels = tasks.map((task) => labelOf(writerFor(task), task));
  return {
    choices: labels.map(plainText),
    labels,
    offered: [...tasks.keys()].filter((index) => tasks[index].isOffered),
    right: tasks.findIndex(({ isTicked }) => isTicked),
    isYesOrNo: false,
  };
}
