// A lesson's Markdown as a row of marked's blocks, each with its line.

import { Lexer } from "marked";
import { withMarksAtMargin } from "./margin.js";

/** @import { MarkedToken, TokenizerExtensionFunction } from "marked" */
/** @import { Part } from "./faults.js" */

/** `text` is the block as it was typed, but at the margin. */
/** @typedef {Part & { token: MarkedToken }} Block */

const BOLD = /^\*\*(?!\s)([^*]*[^*\s\\])\*\*(?!\*)/;

/**
 * Markdown does not end bold between punctuation and a letter, but Korean needs it to: `**큐(queue)**는`.
 * @type {TokenizerExtensionFunction}
 */
function boldBeforeLetter(source) {
  const [raw, text] = BOLD.exec(source) ?? [];
  if (raw) {
    return { type: "strong", raw, text, tokens: this.lexer.inlineTokens(text) };
  }
}

/** One lexer reads a whole lesson, since a link may be defined far from where it is used. */
export function createLexer() {
  return new Lexer({ gfm: true, extensions: { inline: [boldBeforeLetter], renderers: {}, childTokens: {} } });
}

/** @param {string} text */
export function countBreaks(text) {
  return text.split("\n").length - 1;
}

/** @param {Block} block */
export function isComment({ token, text }) {
  return token.type === "html" && text.startsWith("<!--");
}

/** @param {Block} block */
export function isFenced({ token }) {
  return token.type === "code" && token.codeBlockStyle !== "indented";
}

/** @type {(lexer: Lexer, typed: string[], firstLine: number) => Block[]} */
export function readBlocks(lexer, typed, firstLine) {
  const lines = withMarksAtMargin(typed, firstLine);
  const texts = lines.map(({ text }) => text);
  const blocks = [];
  let row = 0;
  for (const token of /** @type {MarkedToken[]} */ (lexer.blockTokens(texts.join("\n"), []))) {
    const line = lines[row]?.line;
    if (token.type !== "space" && line !== undefined) {
      const text = texts.slice(row, row + countBreaks(token.raw.trimEnd()) + 1).join("\n");
      blocks.push({ token, line, text });
    }
    row += countBreaks(token.raw);
  }
  return blocks;
}
