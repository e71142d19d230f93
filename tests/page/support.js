import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { fitCamera } from "../../www/board/shot.js";

export { expect };
export const PAGE = new URL("../../dist/index.html", import.meta.url).href;

/** The page as a user drives it. */
export class App {
  constructor(page) {
    this.page = page;
    this.message = page.locator("#message");
    this.sentence = page.locator("#sentence");
    this.timeline = page.locator("#timeline");
  }

  async visit(fragment = "") {
    await this.page.goto("about:blank");
    await this.page.goto(PAGE + fragment);
    await this.ready();
  }

  async ready() {
    await expect(this.sentence).not.toBeEmpty();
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
    if (answer !== undefined) await this.expectAnswer(answer);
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
    await this.page.evaluate(() => document.getElementById("text-panel").setAttribute("open", ""));
    await expect(this.page.locator("#text")).not.toHaveValue("");
    return this.page.inputValue("#text");
  }

  async expectRows(rows) {
    await expect.poll(async () => (await this.text()).trim().split("\n").slice(2).join("\n")).toBe(rows);
  }

  /** The centre of a cell on the screen, in an unzoomed view. */
  async at(row, col, view = 0) {
    const text = await this.text();
    const rows = text.trim().split("\n").slice(2);
    const map = {
      problem: text.includes("$") ? "jailbreak" : "fire",
      width: rows[0].length,
      height: rows.length,
    };
    await this.settled();
    await this.page.evaluate(() => scrollTo(0, 0));
    const box = await this.page.locator("#board canvas").nth(view).boundingBox();
    const { x, y, cell } = fitCamera(map, box);
    return { x: box.x + x + (col + 0.5) * cell, y: box.y + y + (row + 0.5) * cell };
  }

  async click(row, col, view) {
    const { x, y } = await this.at(row, col, view);
    await this.page.mouse.click(x, y);
  }

  async drag(from, to, { release = true } = {}) {
    const [start, end] = [await this.at(...from), await this.at(...to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y);
    if (release) await this.page.mouse.up();
  }

  settled() {
    return this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  async picture(view = 0) {
    await this.settled();
    return this.page
      .locator("#board canvas")
      .nth(view)
      .evaluate((canvas) => canvas.toDataURL());
  }

  async download(trigger) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download", { timeout: 90_000 }),
      trigger(),
    ]);
    return readFileSync(await download.path());
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  chips() {
    return this.page.locator(".track .chip span").allTextContents();
  }
}

/** Every test also fails on a script error or a network request. */
export const test = base.extend({
  app: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("request", (request) => {
      if (!/^(file|blob|data):|^http:\/\/127\.0\.0\.1:\d+\//.test(request.url())) faults.push(request.url());
    });
    const app = new App(page);
    await app.visit();
    await use(app);
    expect(faults).toEqual([]);
  },
});
