// A line that starts a slide, a map, a setting, a choice or an explanation does so however far it is
// indented. Markdown would take an indented one as part of the block above, and so put an answer on show.
// So one pass moves these lines, the marks, to the margin, with a rule above each that ends the block before:
//
//   - [x] 3          becomes     - [x] 3
//     > Go left.                 ***
//                                > Go left.

import { looksLikeMap } from "./maps.js";

/** `line` is the one in the author's file. The lines that part two blocks have none. */
/** @typedef {{ line?: number, text: string }} Line */
/**
 * @typedef {object} Pass
 * @property {Line[]} input
 * @property {number} next the place in `input`
 * @property {Line[]} output
 * @property {number} shift how far the last mark was moved. The lines under it move with it.
 * @property {"ended" | "quote" | "list" | "choices" | "text"} above the block above. A heading, a fence or a comment has ended.
 */

const HEADING = /^##?\s+\S/;
const MARK = /^(## +\S|<!--|>)/;
const FENCE = /^\s*(`{3,}(?!.*`)|~{3,})(.*)/;
const ITEM = /^(?:[-*+]|\d+[.)])\s/;
const BULLET = /^[-*+]\s/;
const TASK = /^(?:[-*+]|\d+[.)])\s+\[[ xX]?\]/;
const TICK = /^(?:[-*+]|\d+[.)])\s+\[[xX]\]/;
/** Markdown reads on from these tags to their end, past any mark. All HTML is shown as text here. */
const LONG_HTML = /^ {0,3}(?=<(?:(?:pre|script|style|textarea)\b|\?|![A-Z[]))/i;
const SENTENCE_END = /[\p{L}\d)}*][.?!]\s*$/u;
const CODE_INDENT = 4;
/** Code spans, escapes and whole comments, in which `<!--` opens nothing. */
export const SPAN = /(?<!`)(`+)(?!`).+?\1|\\.|<!--(.*?)-->/g;
/** A rule ends any block, and a slide does not show it. */
const PARTING = [{ text: "" }, { text: "***" }];

/** @param {Line} line */
function indentOf({ text }) {
  return text.search(/\S|$/);
}

/** @param {Line} line */
function isBlank({ text }) {
  return text.trim() === "";
}

/** @param {Pass} pass */
function isInList({ above }) {
  return above === "list" || above === "choices";
}

/**
 * The lines from the next one on, up to the first after it that `isEnd`.
 * @type {(pass: Pass, isEnd: (line: Line) => boolean) => Line[]}
 */
function linesUntil({ input, next }, isEnd) {
  let end = next + 1;
  while (end < input.length && !isEnd(input[end])) {
    end++;
  }
  return input.slice(next, end);
}

/**
 * Writes the next lines, moved by the shift.
 * @type {(pass: Pass, count: number) => void}
 */
function take(pass, count) {
  for (const line of pass.input.slice(pass.next, pass.next + count)) {
    pass.output.push({ ...line, text: line.text.slice(Math.min(pass.shift, indentOf(line))) });
  }
  pass.next += count;
}

/**
 * Makes the next line the start of a block, at the margin.
 * @type {(pass: Pass, kind: Pass["above"]) => void}
 */
function startBlock(pass, kind) {
  pass.output.push(...PARTING);
  pass.shift = indentOf(pass.input[pass.next]);
  pass.above = kind;
}

/**
 * Cuts a line in two at a character. `ahead` counts lines from the next one.
 * @type {(pass: Pass, at: number, ahead: number) => void}
 */
function cutLine({ input, next }, at, ahead) {
  const line = input[next + ahead];
  if (line.text.slice(at).trim() !== "") {
    const rest = " ".repeat(indentOf(line)) + line.text.slice(at).trimStart();
    input.splice(next + ahead, 1, { ...line, text: line.text.slice(0, at) }, { ...line, text: rest });
  }
}

/**
 * Which of some lines closes the fence that the first opens, or -1.
 * @param {string[]} lines
 */
export function closingOf(lines) {
  const fence = FENCE.exec(lines[0])?.[1] ?? "```";
  return lines.findIndex((text, row) => row > 0 && text.trimStart().startsWith(fence));
}

/**
 * A fence ends at the next one like it, even one that names a language. So one left open is reported, and hides no slides.
 * @type {(pass: Pass, fence: string, language: string) => void}
 */
function takeFenced(pass, fence, language) {
  const [opening, ...inside] = linesUntil(pass, ({ text }) => text.trimStart().startsWith(fence));
  const isInItem = indentOf(opening) > pass.shift && isInList(pass);
  if (!isInItem || looksLikeMap(language, inside.map(({ text }) => text).join("\n"))) {
    startBlock(pass, "ended");
  }
  take(pass, inside.length + 1);
  const closing = pass.input[pass.next];
  if (closing) {
    pass.output.push({ ...closing, text: opening.text.slice(pass.shift, indentOf(opening)) + fence });
    pass.next++;
  }
}

/**
 * What follows a comment on its last line is not part of it.
 * @param {Pass} pass
 */
function takeComment(pass) {
  const isClosing = (/** @type {Line} */ { text }) => text.includes("-->");
  const last = isClosing(pass.input[pass.next]) ? 0 : linesUntil(pass, isClosing).length;
  const closing = pass.input[pass.next + last];
  if (closing) {
    cutLine(pass, closing.text.indexOf("-->") + "-->".length, last);
  }
  startBlock(pass, "ended");
  take(pass, last + 1);
}

/**
 * Whether the list that starts on the next line has a ticked choice.
 * @param {Pass} pass
 */
function hasTick(pass) {
  /** @param {Line} line */
  function isEnd(line) {
    const start = line.text.trimStart();
    return start !== "" && indentOf(line) <= pass.shift && !ITEM.test(start);
  }
  return linesUntil(pass, isEnd).some(({ text }) => TICK.test(text.trimStart()));
}

/** @type {(pass: Pass, start: string, isIndented: boolean) => void} */
function placeItem(pass, start, isIndented) {
  const isFirst = !isInList(pass);
  const isNestedChoice = isIndented && pass.above === "choices" && TASK.test(start);
  if (isNestedChoice || (isFirst && (TASK.test(start) || BULLET.test(start)))) {
    startBlock(pass, pass.above);
  }
  if (isFirst) {
    pass.above = hasTick(pass) ? "choices" : "list";
  }
}

/**
 * How many lines of indented code come next. Indented text with a sentence or a mark in it is no code.
 * @param {Pass} pass
 */
function lengthOfCode(pass) {
  const lines = linesUntil(pass, (line) => !isBlank(line) && indentOf(line) < pass.shift + CODE_INDENT);
  const isProse = lines.some(({ text }, row) => {
    const start = text.trimStart();
    // In code, a remark starts with `#` too, but has code straight under it.
    const isTitle = start.startsWith("# ") && (lines[row + 1]?.text ?? "").trim() === "";
    return isTitle || [MARK, FENCE, TASK, SENTENCE_END].some((sign) => sign.test(start));
  });
  return isProse ? 0 : lines.length;
}

/**
 * A comment that opens in a line of text and goes on past it gets a line of its own.
 * @type {(pass: Pass, text: string) => void}
 */
function cutAtOpenComment(pass, text) {
  const at = text.replace(SPAN, (span) => " ".repeat(span.length)).indexOf("<!--");
  if (at >= 0 && pass.input.findLastIndex((line) => line.text.includes("-->")) > pass.next) {
    cutLine(pass, at, 0);
  }
}

/** @type {(pass: Pass, line: Line) => void} */
function takeText(pass, line) {
  const start = line.text.trimStart();
  const isIndented = indentOf(line) > pass.shift;
  if (HEADING.test(start)) {
    startBlock(pass, "ended");
  } else if (start.startsWith(">")) {
    if (pass.above !== "quote" || isIndented) {
      startBlock(pass, "quote");
    }
  } else if (ITEM.test(start)) {
    placeItem(pass, start, isIndented);
  } else if (pass.above === "ended" || !isIndented) {
    pass.above = "text";
  }
  // A comment in a quote stays there, with the quote's marks before its lines.
  if (!start.startsWith(">")) {
    cutAtOpenComment(pass, line.text);
  }
  take(pass, 1);
  const written = pass.output[pass.output.length - 1];
  written.text = written.text.replace(LONG_HTML, "\\");
}

/** @param {Pass} pass */
function takeNext(pass) {
  const line = pass.input[pass.next];
  if (isBlank(line)) {
    take(pass, 1);
    return;
  }
  pass.shift = Math.min(pass.shift, indentOf(line));
  const followsGap = pass.above === "ended" || isBlank(pass.input[pass.next - 1]);
  if (followsGap && !isInList(pass) && indentOf(line) >= pass.shift + CODE_INDENT) {
    const length = lengthOfCode(pass);
    if (length > 0) {
      take(pass, length);
      return;
    }
    pass.shift = indentOf(line);
  }
  const [, fence, language] = FENCE.exec(line.text) ?? [];
  if (fence) {
    takeFenced(pass, fence, language);
  } else if (line.text.trimStart().startsWith("<!--")) {
    takeComment(pass);
  } else {
    takeText(pass, line);
  }
}

/**
 * Word processors and Korean keyboards put in spaces that Markdown does not count as spaces.
 * @param {string} text
 */
function withPlainSpaces(text) {
  const plain = text.replace(/^[\s#*+-]+|[\u2028\u2029]/g, (start) => start.replace(/[^\S\t]/g, " "));
  return plain.replace(/^\s+/, (indent) => indent.replaceAll("\t", " ".repeat(CODE_INDENT)));
}

/** @type {(lines: string[], firstLine: number) => Line[]} */
export function withMarksAtMargin(lines, firstLine) {
  const input = lines.map((text, row) => ({ line: firstLine + row, text: withPlainSpaces(text) }));
  /** @type {Pass} */
  const pass = { input, next: 0, output: [], shift: 0, above: "ended" };
  while (pass.next < input.length) {
    takeNext(pass);
  }
  return pass.output;
}
