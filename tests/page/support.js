import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";
import { readSquare, recordTexts } from "./canvas.js";

export { expect };
export const PAGE = new URL("../../dist/index.html", import.meta.url).href;

/** The rows of a square Fire map with nothing on it but the person, in its middle. */
export const openFloor = (side) =>
  Array.from({ length: side }, (_, row) => (row === side / 2 ? `${".".repeat(row)}@` : "").padEnd(side, "."));

/** The page as a user drives it. */
export class App {
  constructor(page) {
    this.page = page;
    this.message = page.locator("#message");
    this.sentence = page.locator("#sentence");
    this.timeline = page.locator("#timeline");
  }

  async visit(fragment = "") {
    // From the page itself, another fragment would load nothing.
    if (this.page.url() !== "about:blank") {
      await this.page.goto("about:blank");
    }
    await this.page.goto(PAGE + fragment);
    await this.ready();
  }

  async ready() {
    await expect(this.page.locator("#answer[data-value]")).toBeAttached();
  }

  async expectAnswer(value) {
    await expect(this.page.locator("#answer")).toHaveAttribute("data-value", String(value));
  }

  async open(text) {
    await this.page.setInputFiles("#open", {
      name: "map.in",
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    });
  }

  async load(text, answer) {
    await this.open(text);
    await this.expectRows(text);
    if (answer !== undefined) {
      await this.expectAnswer(answer);
    }
  }

  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  async menu(id) {
    await this.page.locator(`details.menu:has(#${id}) > summary`).click();
    await this.page.click(`#${id}`);
  }

  async text() {
    await this.page.locator("#text-panel").evaluate((panel) => panel.setAttribute("open", ""));
    await expect(this.page.locator("#text")).not.toHaveValue("");
    return this.page.inputValue("#text");
  }

  async expectRows(rows) {
    await expect.poll(async () => (await this.text()).trim().split("\n").slice(2).join("\n")).toBe(rows);
  }

  /** The centre of a cell on the screen, and its side. */
  async at(row, col, run = 0) {
    await this.settled();
    const canvas = this.page.locator("#board canvas").nth(run);
    const [box, camera] = [await canvas.boundingBox(), await canvas.getAttribute("data-camera")];
    const [x, y, side] = camera.split(" ").map(Number);
    return { x: box.x + x + (col + 0.5) * side, y: box.y + y + (row + 0.5) * side, side };
  }

  /** Every text on a run's canvas, with its place on the screen. */
  async written(run = 0) {
    await this.settled();
    return this.page
      .locator("#board canvas")
      .nth(run)
      .evaluate((canvas) => {
        const box = canvas.getBoundingClientRect();
        const scale = box.width / canvas.width;
        return canvas.texts.map(({ text, x, y }) => ({ text, x: box.x + x * scale, y: box.y + y * scale }));
      });
  }

  /** The texts in the strip under a map of `rows` rows, from left to right. */
  async strip(rows, run = 0) {
    const { y } = await this.at(rows + 0.2, 0, run);
    return (await this.written(run)).filter((text) => text.y > y).sort((a, b) => a.x - b.x);
  }

  async option(selector, action = (control) => control.click()) {
    await this.page.click("#options summary");
    await action(this.page.locator(selector));
    await this.page.click("#options summary");
  }

  async phase(name, steps = 0) {
    await this.page.click(`#phases >> text=${name}`);
    for (let step = 0; step < steps; step++) {
      await this.page.click("#next");
    }
  }

  async toEnd() {
    await this.timeline.fill(await this.timeline.getAttribute("max"));
  }

  /** The texts written on a cell, and the theme's colours that fill at least 1% of it. */
  async drawn(row, col, run = 0) {
    const { x, y, side } = await this.at(row, col, run);
    return this.page.locator("#board canvas").nth(run).evaluate(readSquare, { x, y, side });
  }

  async click(row, col, run) {
    const { x, y } = await this.at(row, col, run);
    await this.page.mouse.click(x, y);
  }

  /** Presses on the first cell and moves through the others, without letting go. */
  async hold(...cells) {
    const points = [];
    for (const cell of cells) {
      points.push(await this.at(...cell));
    }
    for (const [index, { x, y }] of points.entries()) {
      await this.page.mouse.move(x, y);
      if (index === 0) {
        await this.page.mouse.down();
      }
    }
  }

  async drag(...cells) {
    await this.hold(...cells);
    await this.page.mouse.up();
  }

  settled() {
    if (this.isTimeFrozen) {
      return this.page.clock.runFor(32);
    }
    return this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  async picture(run = 0) {
    await this.settled();
    return this.page
      .locator("#board canvas")
      .nth(run)
      .evaluate((canvas) => canvas.toDataURL());
  }

  async download(trigger) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download", { timeout: 90_000 }),
      trigger(),
    ]);
    return readFileSync(await download.path());
  }

  /** Stops the page's clock, so that a test decides how much time passes. */
  async freezeTime() {
    this.isTimeFrozen = true;
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(3_600_000);
  }

  /** The stopped clock would hide from the page that it has been reloaded. */
  async reportReloads() {
    await this.page.addInitScript(() => (performance.getEntriesByType = () => [{ type: "reload" }]));
  }

  /** The texts on a picture just saved, and the theme's colours in it. */
  async readImage(bytes) {
    const canvas = await this.page.evaluateHandle(async (base64) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]),
      );
      const canvas = Object.assign(document.createElement("canvas"), {
        width: image.width,
        height: image.height,
      });
      canvas.getContext("2d").drawImage(image, 0, 0);
      canvas.texts = window.lastWrittenOn.texts;
      return canvas;
    }, bytes.toString("base64"));
    return canvas.evaluate(readSquare);
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Presses Page Down from here to the results, and calls `look` with the title at each stop. */
  async clickThroughLesson(look) {
    const title = this.page.locator("#slide-title");
    await expect(this.page.locator("#slide-next")).toBeVisible();
    while (await this.page.locator("#slide-next").isVisible()) {
      await look(await title.textContent());
      await this.page.keyboard.press("PageDown");
    }
    await expect(this.page.locator("#score")).toBeVisible();
  }

  /** Each of the elements, of which there must be some. */
  async each(selector) {
    await expect(this.page.locator(selector).first()).toBeAttached();
    return this.page.locator(selector).all();
  }

  /** The counts that stand for the middle of a deque that does not fit, on any canvas. */
  async folds() {
    await this.settled();
    const texts = await this.page
      .locator("#board canvas:visible")
      .evaluateAll((canvases) => canvases.flatMap((canvas) => canvas.texts.map(({ text }) => text)));
    return texts.filter((text) => /^\+\d+$/.test(text));
  }

  /** The deque's cells, as a screen reader has them. */
  async chips() {
    return (await this.page.locator("#deque li").allTextContents()).map((text) => text.split(" ")[0]);
  }
}

/** Every test also fails on a script error or a network request. */
export const test = base.extend({
  app: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("request", (request) => {
      if (!/^(file|blob|data):|^http:\/\/127\.0\.0\.1:\d+\//.test(request.url())) {
        faults.push(request.url());
      }
    });
    await page.addInitScript(recordTexts);
    const app = new App(page);
    await app.visit();
    await use(app);
    expect(faults).toEqual([]);
  },
});

/** Serves `files`, by path, on this machine while `use` runs. */
export async function serving(files, use, headers = {}) {
  const types = { js: "text/javascript", wasm: "application/wasm" };
  const server = createServer(({ url }, response) => {
    const type = types[url.split(".").at(-1)] ?? "text/html; charset=utf-8";
    response.writeHead(url in files ? 200 : 404, { "content-type": type, ...headers }).end(files[url]);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  try {
    await use(`http://127.0.0.1:${server.address().port}/`);
  } finally {
    server.close();
    server.closeAllConnections();
  }
}

export const readProjectFile = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));
