// A lesson's text as nodes.

import { h } from "preact";
import { t } from "./phrases/index.js";

/** @import { Content } from "./file/content.js" */

const SEARCHES = ["fire", "person", "outside", "prisoner1", "prisoner2"];

/**
 * A search's name in bold takes the colour that it has on the board.
 * @type {(tag: string, children: Content[]) => string | undefined}
 */
function hueOf(tag, [words, ...more]) {
  if (tag !== "b" || typeof words !== "string" || more.length > 0) {
    return undefined;
  }
  return SEARCHES.find((search) => t(`term.${search}`) === words.toLowerCase());
}

/** @type {(content: Content) => import("preact").ComponentChild} */
function nodeOf(content) {
  if (typeof content === "string") {
    return content;
  }
  const { tag, props, children } = content;
  return h(tag, { ...props, "data-hue": hueOf(tag, children) }, ...children.map(nodeOf));
}

/** @param {{ content: Content[] }} props */
export function Prose({ content }) {
  return <>{content.map(nodeOf)}</>;
}
