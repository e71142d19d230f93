// HTML for someone else's page. Neither a map nor an encoded link has a character that HTML reserves, but `&`.

import { t } from "./phrases/index.js";

/** @import { Viewer } from "../viewer/index.js" */

/** Where the page is served, the element's script lies beside it. */
export const isServed = location.protocol.startsWith("http");
const SCRIPT = "escape-bfs.js";

/** @param {Viewer} viewer */
export function elementSnippet({ timeline, playhead }) {
  const { text, mistake, height } = timeline.value;
  // A maze of one row is read only with its size.
  const linesLeftOut = height === 1 ? 1 : 2;
  const rows = text.split("\n").slice(linesLeftOut).join("\n");
  const attributes = [];
  if (playhead.step.value > 0) {
    attributes.push(` step="${playhead.step.value}"`);
  }
  if (mistake) {
    attributes.push(` mistake="${mistake}"`);
  }
  const script = isServed ? new URL(SCRIPT, location.href).href : SCRIPT;
  // Markdown leaves alone only what is inside a tag that it knows, such as a div.
  const figure = `<div><escape-bfs${attributes.join("")}><pre>\n${rows}</pre></escape-bfs></div>`;
  return `<script src="${script}"></script>\n${figure}`;
}

/** @param {string} address */
export function frameSnippet(address) {
  const source = address.replaceAll("&", "&amp;");
  return `<iframe src="${source}" title="${t("share.frameTitle")}" width="800" height="560" style="border:0;max-width:100%"></iframe>`;
}
