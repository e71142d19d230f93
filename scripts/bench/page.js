// The built page, open in Chromium.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../browser.js";
import { alternate } from "./measure.js";

/** @typedef {import("./measure.js").Row} Row */

export const PAGE = new URL("../../dist/index.html", import.meta.url);
/** The most that a busy frame may take, against an idle one. */
export const FRAMES_TARGET = 1.5;
const OPENINGS = 21;

export async function openBrowser() {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  page.setDefaultTimeout(120_000);
  return { page, close: () => browser.close() };
}

/** @returns {Generator<Row>} */
export function* size() {
  const page = readFileSync(PAGE);
  const kilobytes = gzipSync(page).length / 1000;
  yield {
    what: "dist/index.html, gzipped",
    result: `${kilobytes.toFixed(0)} KB (${(page.length / 1000).toFixed(0)} KB on disk)`,
  };
}

/** Runs in the page before its own script. Nothing is written on a canvas before a board is drawn. */
export function markFirstDrawing() {
  const { prototype } = CanvasRenderingContext2D;
  const { fillText } = prototype;
  prototype.fillText = function (...given) {
    prototype.fillText = fillText;
    // This runs once the whole drawing is done.
    queueMicrotask(() => performance.mark("drawn"));
    fillText.apply(this, given);
  };
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {URL} address
 */
export async function timeUntilDrawn(page, address) {
  await page.goto("about:blank");
  await page.goto(address.href);
  const drawn = await page.waitForFunction(() => performance.getEntriesByName("drawn")[0]?.startTime);
  return Number(await drawn.jsonValue());
}

/**
 * @param {URL} [other] another build of the page, to measure in the same run
 * @returns {AsyncGenerator<Row>}
 */
export async function* opening(other) {
  const { page, close } = await openBrowser();
  await page.addInitScript(markFirstDrawing);
  const addresses = other ? [PAGE, other] : [PAGE];
  const [ours, theirs] = await alternate(
    OPENINGS,
    ...addresses.map((address) => () => timeUntilDrawn(page, address)),
  );
  await close();
  const what = "Opening it from disk, until the board shows";
  if (!other) {
    yield { what, result: `${ours.toFixed(0)} ms` };
    return;
  }
  const result = `${(ours / theirs).toFixed(2)}× (${ours.toFixed(0)} / ${theirs.toFixed(0)} ms)`;
  yield { what, result, target: "≤ 1×", met: ours <= theirs };
}
