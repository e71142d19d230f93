// marked's tokens as a tree of the few elements that a slide may have. No HTML of the author's gets into it.

/** @import { Lexer, MarkedToken, Token, Tokens } from "marked" */

/** @typedef {string | { tag: string, props?: Record<string, unknown>, children: Content[] }} Content */
/** `fill` puts the facts into a piece of plain text. */
/** @typedef {{ lexer: Lexer, fill: (text: string) => string }} Writer */

const SAFE_ADDRESS = /^(https?:\/\/|#)/i;
const COMMENTS = /<!--[\s\S]*?(-->|$)/g;
/** @type {Record<string, string>} */
const BASIC_ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&nbsp;": "\u00a0" };

/** @type {(tag: string, children?: Content[], props?: Record<string, unknown>) => Content} */
function element(tag, children = [], props = undefined) {
  return { tag, props, children };
}

/**
 * A browser knows all 2,000 names, which would be too large to carry. It is given only the one name.
 * @param {string} entity
 */
function decodeEntity(entity) {
  if (entity in BASIC_ENTITIES || !globalThis.DOMParser) {
    return BASIC_ENTITIES[entity] ?? entity;
  }
  const decoded = new DOMParser().parseFromString(entity, "text/html").body.textContent ?? "";
  return decoded.length > 1 && decoded.endsWith(";") ? entity : decoded;
}

/** @param {string} text */
function decodeEntities(text) {
  return text.replace(/&[a-z][a-z\d]+;/gi, decodeEntity);
}

/** @type {(writer: Writer, link: Tokens.Link) => Content[]} */
function linkContent(writer, { href, tokens, autolink }) {
  const label = spansOf(writer, tokens);
  if (!SAFE_ADDRESS.test(href)) {
    return label;
  }
  const target = href.startsWith("#") ? undefined : "_blank";
  const address = autolink ? href : writer.fill(decodeEntities(href));
  return [element("a", label, { href: address, target, rel: "noreferrer" })];
}

/** @type {(writer: Writer, token: MarkedToken) => Content | Content[]} */
function spanOf(writer, token) {
  switch (token.type) {
    case "strong":
      return element("b", spansOf(writer, token.tokens));
    case "em":
      return element("em", spansOf(writer, token.tokens));
    case "del":
      // One tilde is a range in Korean, as in 1~3.
      return token.raw.startsWith("~~")
        ? element("del", spansOf(writer, token.tokens))
        : ["~", ...spansOf(writer, token.tokens), "~"];
    case "codespan":
      return element("code", [token.text]);
    case "br":
      return element("br");
    case "link":
      return linkContent(writer, token);
    case "image":
      return plainText(spansOf(writer, token.tokens));
    case "escape":
      return token.text;
    case "text":
      return decodeEntities(writer.fill(token.text)).replace(/[ \t]*\n\s*/g, " ");
    default:
      return token.raw.replace(COMMENTS, "");
  }
}

/** @type {(writer: Writer, tokens: Token[]) => Content[]} */
function spansOf(writer, tokens) {
  return tokens.flatMap((token) => spanOf(writer, /** @type {MarkedToken} */ (token)));
}

/** @type {(writer: Writer, text: string) => Content[]} */
export function inlineContent(writer, text) {
  // A tag such as `<code>` is only text here, so it must not change how the next text is read.
  Object.assign(writer.lexer.state, { inLink: false, inRawBlock: false });
  return spansOf(writer, writer.lexer.inlineTokens(text.trim()));
}

/** @type {(writer: Writer, item: Tokens.ListItem) => Content} */
function itemOf(writer, { task, checked, text, tokens }) {
  if (!task) {
    return element("li", blockContent(writer, tokens));
  }
  const content = blockContent(writer, writer.lexer.blockTokens(text, []));
  const box = element("input", [], {
    type: "checkbox",
    defaultChecked: checked,
    "aria-label": plainText(content.slice(0, 1)),
  });
  return element("li", [box, ...content], { class: "task" });
}

/** @type {(writer: Writer, list: Tokens.List) => Content} */
function listOf(writer, { ordered, start, items }) {
  const children = items.map((item) => itemOf(writer, item));
  return ordered ? element("ol", children, { start }) : element("ul", children);
}

/** @type {(writer: Writer, table: Tokens.Table) => Content} */
function tableOf(writer, { header, rows }) {
  /** @param {Tokens.TableCell} cell */
  const cellOf = ({ header, text, align }) =>
    element(header ? "th" : "td", inlineContent(writer, text), { style: { textAlign: align } });
  /** @param {Tokens.TableCell[]} cells */
  const rowOf = (cells) => element("tr", cells.map(cellOf));
  const table = element("table", [element("thead", [rowOf(header)]), element("tbody", rows.map(rowOf))]);
  return element("div", [table], { class: "wide", tabIndex: 0 });
}

/** @type {(writer: Writer, token: MarkedToken) => Content | Content[]} */
function blockOf(writer, token) {
  switch (token.type) {
    case "paragraph":
    case "text":
      return element("p", inlineContent(writer, token.text));
    case "html":
      return element("p", inlineContent(writer, token.text.replace(COMMENTS, "")));
    case "heading":
      return element("h3", inlineContent(writer, token.text));
    case "code":
      return element("pre", [element("code", [token.text])], { class: "wide", tabIndex: 0 });
    case "blockquote":
      return blockContent(writer, token.tokens);
    case "list":
      return listOf(writer, token);
    case "table":
      return tableOf(writer, token);
    default:
      return [];
  }
}

/** @type {(writer: Writer, tokens: Token[]) => Content[]} */
export function blockContent(writer, tokens) {
  return tokens.flatMap((token) => blockOf(writer, /** @type {MarkedToken} */ (token)));
}

/** @type {(content: Content) => string} */
function textIn(content) {
  if (typeof content === "string") {
    return content;
  }
  const text = content.children.map(textIn).join("");
  return /^(a|b|em|del|code)$/.test(content.tag) ? text : `${text} `;
}

/** @param {Content[]} content */
export function plainText(content) {
  return content.map(textIn).join("").replace(/\s+/g, " ").trim();
}
