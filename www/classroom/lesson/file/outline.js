// A lesson's title, its chapters, and which blocks are on which slide.

import { isComment, isFenced } from "./markdown.js";
import { settingIn } from "./settings.js";

/** @import { Part } from "./faults.js" */
/** @import { Block } from "./markdown.js" */

/**
 * The blocks under one heading.
 * @typedef {object} Section
 * @property {Part} title
 * @property {string} chapter
 * @property {number} number that of the last `##` line, which an underlined heading or a chapter shares
 * @property {Block} [underlined] its heading, if that might be a paragraph above a rule
 * @property {boolean} isOpening whether it is the text under a title or chapter
 * @property {Block[]} blocks
 */

const HASHED_HEADING = /^\s*##?\s+\S/;
const SLIDE_LINE = /^[^\S\n]*##[^\S\n]+\S/gm;

/** @type {(block: Block) => Block} */
export function asParagraph(block) {
  const text = "text" in block.token ? block.token.text : "";
  return { ...block, token: { type: "paragraph", raw: text, text, tokens: [] } };
}

/** @param {Block} block */
function isUnderlined({ token, text }) {
  return token.type === "heading" && text.includes("\n");
}

/**
 * Dashes straight under a paragraph make it a heading in Markdown, but are often meant to end a slide.
 * @type {(block: Block, next: Block | undefined, usesHashes: boolean) => boolean}
 */
function isRuledOff(block, next, usesHashes) {
  const lines = block.text.split("\n").map((line) => line.trim());
  const underline = lines[lines.length - 1];
  if (!isUnderlined(block) || !underline.startsWith("-")) {
    return false;
  }
  const isProse = lines.length > 2 || /[.:]$/.test(lines[0]);
  const headsNothing = !next || HASHED_HEADING.test(next.text);
  const isShort = underline === "---" && lines[0].length > underline.length;
  return isProse || (usesHashes && (headsNothing || isShort));
}

/** @param {Block} block */
function countSlideLines(block) {
  return isFenced(block) ? 0 : (block.text.match(SLIDE_LINE)?.length ?? 0);
}

/**
 * Links and results name a slide by this number. Each `##` line takes one, even in a comment, and whatever
 * stands before the first, other than a `#`, takes the number 1.
 * @type {(block: Block, number: number) => number}
 */
function numberAfter(block, number) {
  const isPreface = number === 0 && !HASHED_HEADING.test(block.text);
  return number + Number(isPreface) + countSlideLines(block);
}

/** @param {Block} block */
function hasContent(block) {
  if (isComment(block)) {
    return settingIn(block) !== undefined;
  }
  return !["hr", "def"].includes(block.token.type);
}

/**
 * @param {Block[]} typed
 * @returns {{ title: Part | undefined, sections: Section[] }}
 */
export function outlineOf(typed) {
  const usesHashes = typed.some((block) => block.token.type === "heading" && countSlideLines(block) > 0);
  const blocks = typed.map((block, index) =>
    isRuledOff(block, typed[index + 1], usesHashes) ? asParagraph(block) : block,
  );
  /** @type {Part[]} The title, and then each chapter. */
  const headings = [];
  const start = { line: blocks[0]?.line ?? 1, text: "" };
  /** @type {Section[]} */
  const sections = [{ title: start, chapter: "", number: 1, isOpening: true, blocks: [] }];
  let number = 0;
  for (const block of blocks) {
    const { token, line } = block;
    number = numberAfter(block, number);
    if (token.type !== "heading" || token.depth > 2) {
      sections[sections.length - 1].blocks.push(block);
      continue;
    }
    const title = { line, text: token.text };
    if (token.depth === 1) {
      headings.push(title);
    }
    sections.push({
      title,
      chapter: headings.slice(1).at(-1)?.text ?? "",
      number: Math.max(number, 1),
      underlined: isUnderlined(block) ? block : undefined,
      isOpening: token.depth === 1,
      blocks: [],
    });
  }
  return {
    title: headings[0],
    sections: sections.filter(({ isOpening, blocks }) => !isOpening || blocks.some(hasContent)),
  };
}
