// The text inside an element, with its rows as a reader of the post would see them.

/** An editor that saves HTML ends a row with one of these, and may put a line end beside it as well. */
const BLOCKS = "p, div, li, tr";
/** These stand for markup until the line ends beside them have been taken out. */
const BREAK = "\ue000";
const BLOCK_EDGE = "\ue001";

/** @type {(node: Node) => string} */
function markedText(node) {
  if (node instanceof Text) {
    return node.data;
  }
  if (!(node instanceof Element)) {
    return "";
  }
  if (node.matches("br")) {
    return BREAK;
  }
  const inside = [...node.childNodes].map(markedText).join("");
  return node.matches(BLOCKS) ? `${BLOCK_EDGE}${inside}${BLOCK_EDGE}` : inside;
}

/** @param {Element} element */
export function textIn(element) {
  const withBreaks = markedText(element).replace(new RegExp(`\\n?${BREAK}\\n?`, "g"), "\n");
  return withBreaks.replace(new RegExp(`\\s*(${BLOCK_EDGE}\\s*)+`, "g"), "\n");
}
