// Sorts a slide's blocks into its text, its question, its choices and its explanation. The slide keeps the
// order in which it was written. All that is below the choices or the `ask`, and any quote, is the explanation.

import { lessonError } from "./faults.js";
import { countBreaks, isComment } from "./markdown.js";
import { nearSettingsIn, settingIn } from "./settings.js";

/** @import { Lexer, MarkedToken, Tokens } from "marked" */
/** @import { Part, Report } from "./faults.js" */
/** @import { Block } from "./markdown.js" */

/** An item of a task list. */
/** @typedef {Part & { isTicked: boolean }} Task */
/** Task lists with no text between them. */
/** @typedef {{ blocks: Block[], tasks: Task[], above: Block | undefined }} Run */
/**
 * @typedef {object} Parts
 * @property {Block[]} body
 * @property {Block[]} question
 * @property {Block[]} explanation
 * @property {(Task & { code: MarkedToken[], isOffered: boolean })[]} choices a stored pick counts bulleted checklists too
 */

const BOX = /^\[([ xX]?)\](?!\((?:http|#))\s*/;
/** Where a choice's own paragraph ends. */
const NESTED_BLOCK = /(^|\n)\s*(```|~~~)|\n\s*(\n|([-*+]|\d+[.)]) )/;
const STRAY_BOX = /^[ \t>*+•\d.)\\-]*\[([ xX])\\?\]/gm;
/** A box with something else in it, such as `[v]`. */
const ODD_BOX = /^\s*\S+\s+\[\s*[^\s\]xX\d]\s*\]\s|^\s*\S+\s+\[(?: [xX]|[xX] )\s*\]/m;

/** @type {(item: Tokens.ListItem, line: number) => Task | undefined} */
function taskOf(item, line) {
  const mark = BOX.exec(item.raw.replace(/^\s*\S+\s*/, ""))?.[1];
  if (mark !== undefined) {
    const text = item.task ? item.text : item.text.replace(BOX, "");
    return { line, text, isTicked: mark.toLowerCase() === "x" };
  }
}

/** @type {(block: Block) => Task[]} */
function tasksOf({ token, line }) {
  const tasks = [];
  let itemLine = line;
  for (const item of token.type === "list" ? token.items : []) {
    tasks.push(taskOf(item, itemLine));
    itemLine += countBreaks(item.raw);
  }
  return tasks.filter((task) => task !== undefined);
}

/**
 * What is left of a list once its tasks have become choices.
 * @type {(block: Block) => Block[]}
 */
function withoutTasks(block) {
  if (block.token.type !== "list") {
    return [block];
  }
  const items = block.token.items.filter((item) => !taskOf(item, block.line));
  return items.length > 0 ? [{ ...block, token: { ...block.token, items } }] : [];
}

/** @param {Block} block */
function isQuote({ token }) {
  return token.type === "blockquote";
}

/** @param {Block} block */
function isShown(block) {
  return !isComment(block) && !["blockquote", "hr", "def"].includes(block.token.type);
}

/** @param {Block} block */
function isProse(block) {
  return isShown(block) && block.token.type !== "code";
}

/** @param {Block[]} blocks */
function runsOf(blocks) {
  /** @type {Run[]} */
  const runs = [];
  /** @type {Block | undefined} */
  let above;
  for (const block of blocks.filter(isProse)) {
    const tasks = tasksOf(block);
    const last = runs.at(-1);
    if (tasks.length === 0) {
      above = block;
    } else if (last && last.above === above) {
      last.blocks.push(block);
      last.tasks.push(...tasks);
    } else {
      runs.push({ blocks: [block], tasks, above });
    }
  }
  return runs;
}

/** @param {Run} run */
function hasTick({ tasks }) {
  return tasks.some(({ isTicked }) => isTicked);
}

/**
 * The runs that are the question's choices. The others are checklists.
 * @param {Run[]} runs
 */
function offeredRuns(runs) {
  const ticked = runs.filter(hasTick);
  // One choice is no question, so its fellows are the tasks on the other side of some text.
  return ticked.length === 1 && ticked[0].tasks.length === 1 ? runs : ticked;
}

/** @type {(asks: Block[], runs: Run[], blocks: Block[], report: Report) => void} */
function checkOneQuestion(asks, runs, blocks, report) {
  const ticked = runs.filter(hasTick);
  for (const { tasks } of ticked) {
    if (tasks.filter(({ isTicked }) => isTicked).length > 1) {
      report.faults.push(lessonError("choices", tasks[0].line));
    }
  }
  const lines = [...asks.map(({ line }) => line), ...ticked.map(({ tasks }) => tasks[0].line)];
  lines.sort((one, other) => one - other);
  for (const [index, line] of lines.slice(1).entries()) {
    const isOwnQuestion = blocks.some(
      (block) => isProse(block) && block.line > lines[index] && block.line < line,
    );
    if (isOwnQuestion) {
      report.faults.push(lessonError("second-question", line));
    } else if (ticked.length > 0) {
      report.faults.push(lessonError("choices", line));
    }
  }
}

/**
 * Whether a slide with no question seems to have lost one, so that its explanation must not be shown.
 * @type {(runs: Run[], blocks: Block[], report: Report) => boolean}
 */
function hasLostQuestion(runs, blocks, report) {
  let isLost = blocks.flatMap(nearSettingsIn).some(({ meant }) => meant === "ask");
  for (const { blocks: lists, tasks, above } of runs) {
    const { line } = tasks[0];
    const isAsked = /[?？]\W*$/.test(above?.text ?? "");
    const isExplained = blocks.some((block) => isQuote(block) && block.line > line);
    if ((isAsked && isExplained) || lists.some(({ text }) => ODD_BOX.test(text))) {
      report.faults.push(lessonError("choices", line));
    } else if (isAsked || isExplained) {
      report.notices.push(lessonError("no-tick", line));
      isLost = true;
    }
  }
  return isLost;
}

/**
 * Whether a block has choices that Markdown does not take for a task list, such as `-[x] 3`, or has them
 * in a quote. Showing it would show the tick.
 * @param {Block} block
 */
function hasStrayChoices({ token, text }) {
  const boxes = token.type === "code" ? [] : [...text.matchAll(STRAY_BOX)].map(([, mark]) => mark);
  return boxes.includes(" ") && boxes.some((mark) => mark !== " ");
}

/** @type {(runs: Run[], blocks: Block[], report: Report) => Parts} */
function partsWithoutQuestion(runs, blocks, report) {
  const stray = blocks.filter((block) => !isComment(block) && hasStrayChoices(block));
  report.notices.push(...stray.map(({ line }) => lessonError("stray-choices", line)));
  const isLost = hasLostQuestion(runs, blocks, report) || stray.length > 0;
  return {
    body: blocks.filter((block) => isShown(block) && !stray.includes(block)),
    question: [],
    explanation: isLost ? [] : blocks.filter(isQuote),
    choices: [],
  };
}

/** @param {Run} run */
function isNumbered({ blocks: [{ token }] }) {
  return token.type === "list" && token.ordered;
}

/**
 * A choice keeps its own paragraph and its code. Whatever else is nested under it explains.
 * @type {(lexer: Lexer, task: Task) => Task & { code: MarkedToken[], nested: Block[] }}
 */
function withNestedApart(lexer, task) {
  const end = NESTED_BLOCK.exec(task.text)?.index ?? task.text.length;
  const text = task.text.slice(end);
  const tokens = /** @type {MarkedToken[]} */ (lexer.blockTokens(text, [])).filter(
    ({ type }) => type !== "space",
  );
  const firstOther = tokens.findIndex(({ type }) => type !== "code");
  const code = firstOther < 0 ? tokens : tokens.slice(0, firstOther);
  const line = task.line + countBreaks(task.text.slice(0, end));
  const nested = tokens.slice(code.length).map((token) => ({ token, line, text }));
  return { ...task, text: task.text.slice(0, end), code, nested };
}

/** @type {(lexer: Lexer, runs: Run[], offered: Run[]) => (Parts["choices"][number] & { nested: Block[] })[]} */
function choicesOf(lexer, runs, offered) {
  const counted = runs.filter((run) => offered.includes(run) || !isNumbered(run));
  return counted.flatMap((run) =>
    run.tasks.map((task) => ({ ...withNestedApart(lexer, task), isOffered: offered.includes(run) })),
  );
}

/**
 * @param {Block[]} blocks without the map
 * @param {{ lexer: Lexer, report: Report }} file
 * @returns {Parts}
 */
export function partsOf(blocks, { lexer, report }) {
  const asks = blocks.filter((block) => settingIn(block)?.name === "ask");
  const runs = runsOf(blocks);
  const offered = offeredRuns(runs);
  if (asks.length === 0 && offered.length === 0) {
    return partsWithoutQuestion(runs, blocks, report);
  }
  checkOneQuestion(asks, runs, blocks, report);

  const line = Math.min(asks[0]?.line ?? Infinity, offered[0]?.tasks[0].line ?? Infinity);
  const lists = offered.flatMap((run) => run.blocks);
  const rest = blocks
    .filter(isShown)
    .flatMap((block) => (lists.includes(block) ? withoutTasks(block) : block));
  const above = rest.filter((block) => block.line < line);
  // The question is the last text above, with any code under that text.
  const start = Math.max(above.findLastIndex(isProse), 0);
  if (above.length === 0) {
    report.faults.push(lessonError("no-question", line));
  }
  const quotes = blocks.filter(isQuote);
  for (const quote of quotes.filter((block) => block.line < line)) {
    report.notices.push(lessonError("early-quote", quote.line));
  }

  const choices = offered.length > 0 ? choicesOf(lexer, runs, offered) : [];
  const nested = choices.filter(({ isOffered }) => isOffered).flatMap((choice) => choice.nested);
  const below = rest.filter((block) => block.line >= line);
  return {
    body: above.slice(0, start),
    question: above.slice(start),
    explanation: [...quotes, ...nested, ...below].sort((one, other) => one.line - other.line),
    choices,
  };
}
