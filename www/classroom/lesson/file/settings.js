// A slide's comments. One such as `<!-- cell: 1,4 -->` is a setting, and any other is the author's own note.

import { lessonError } from "./faults.js";
import { SPAN } from "./margin.js";
import { countBreaks, isComment } from "./markdown.js";
import { isNearly } from "./words.js";

/** @import { Part, Report } from "./faults.js" */
/** @import { Block } from "./markdown.js" */

const SETTINGS = ["id", "steps", "cell", "mistake", "ask", "others", "exercise", "show"];
const SETTING = /^\s*<!--[ \t]*(\w+)[ \t]*:(.*)-->\s*$/;
/** A name and then a colon, or a value too short to be a sentence. */
const LIKE_A_SETTING = /^\s*(\w+)(?:\s*[:=：]|(?:\s+\w+)?[\s\d,]*$)/;

/** @type {(block: Block) => (Part & { name: string }) | undefined} */
export function settingIn(block) {
  const [, name, value] = SETTING.exec(block.text) ?? [];
  if (isComment(block) && SETTINGS.includes(name)) {
    return { name, line: block.line, text: value.trim() };
  }
}

/**
 * Each line of each comment in a block.
 * @type {(block: Block) => Part[]}
 */
function commentLines(block) {
  const { token, line, text } = block;
  if (isComment(block)) {
    const lines = text.replace(/<!--+|--+>/g, "").split("\n");
    return lines.map((inside, row) => ({ line: line + row, text: inside }));
  }
  if (token.type === "code") {
    return [];
  }
  return [...text.matchAll(SPAN)]
    .filter((span) => span[2] !== undefined)
    .map((span) => ({ line: line + countBreaks(text.slice(0, span.index)), text: span[2] }));
}

/**
 * The lines of a block's notes that are nearly settings, and the setting that each is like.
 * @type {(block: Block) => { line: number, word: string, meant: string }[]}
 */
export function nearSettingsIn(block) {
  if (settingIn(block)) {
    return [];
  }
  return commentLines(block).flatMap(({ line, text }) => {
    const name = LIKE_A_SETTING.exec(text)?.[1].toLowerCase() ?? "";
    // With another first letter it is another word, as "task" is.
    const meant = SETTINGS.find((setting) => setting[0] === name[0] && isNearly(name, setting));
    return meant ? { line, word: text.trim(), meant } : [];
  });
}

/** @type {(block: Block, report: Report) => void} */
export function checkComments(block, report) {
  if (isComment(block) && !block.text.includes("-->")) {
    report.faults.push(lessonError("unclosed", block.line));
    return;
  }
  if (/^\s*<!--\s*hide\s*:\s*(answer|program).*-->\s*$/i.test(block.text)) {
    report.faults.push(lessonError("misplaced-hide", block.line));
  }
  if (block.token.type !== "code" && /^\s*hide\s*:\s*\W*(answer|program)/i.test(block.text)) {
    report.notices.push(lessonError("misplaced-hide", block.line));
  }
  for (const { line, ...details } of nearSettingsIn(block)) {
    report.notices.push(lessonError("nearly-setting", line, details));
  }
}
