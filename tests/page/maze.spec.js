// The plain maze, and the question that another problem's grid gets.

import { readFileSync } from "node:fs";
import axe from "axe-core";
import { hasShared, NO_SHARED } from "../shared.js";
import { expect, test } from "./support.js";

const DIGITS = "3 4\n1011\n1110\n0011";

test("starts and goals are drawn, dragged and erased, and the maze is kept", async ({ app, page }) => {
  await app.load("S....\n....G", 5);
  await expect(page.locator("#answer")).toHaveText("5 steps, 6 cells");
  await app.drag([1, 4], [1, 3]);
  await page.click("[data-tool=person]");
  await app.click(0, 4);
  await app.expectAnswer(2);
  await page.click("[data-tool=floor]");
  await app.click(1, 3);
  await app.expectRows("S...S\n.....");
  await expect(page.locator("#reason")).toContainText("(1,2), the farthest cell");
  await expect(page).toHaveURL(/problem=maze/);
  await app.visit();
  await app.expectAnswer(3);
});

test("a maze has pseudocode, a worksheet and Your turn, and no programs to check", async ({ app, page }) => {
  await app.load("S.\n#G", 2);
  await page.click("#show-code");
  await expect(page.locator("#code-panel")).toContainText("find the nearest goal");
  await expect(page.locator("#code-panel [data-file]")).toHaveCount(0);
  await app.menu("make-worksheet");
  await expect(page.locator("#worksheet")).toContainText("2 steps, 3 cells");
  await page.keyboard.press("Escape");
  await page.click("#check");
  await expect(page.locator("#check-panel")).toContainText("Fire and Jailbreak");
  await page.click("#explore");
  await page.click("#your-turn");
  await expect(async () => {
    await page.click("#turn-skip");
    await expect(page.locator("#turn-prompt")).toContainText("nearest goal", { timeout: 1500 });
  }).toPass();
  await page.fill("#turn-answer", "2");
  await page.keyboard.press("Enter");
  await expect(page.locator("#turn")).toHaveAttribute("data-task", "finished");
});

test("another grid is asked about, and Cancel keeps both the board and the text", async ({ app, page }) => {
  await app.paste(DIGITS);
  await expect(app.message).toContainText("nothing says what “1”, “0” stand for");
  await page.click("#message >> text=Open as a maze");
  await page.evaluate(axe.source);
  expect((await page.evaluate(() => window.axe.run())).violations.map(({ id }) => id)).toEqual([]);
  const preview = () => page.locator("#grid-preview").evaluate((canvas) => canvas.toDataURL());
  const before = await preview();
  await page.getByRole("group", { name: "0" }).getByText("Floor").click();
  await expect.poll(preview).not.toBe(before);
  await page.click("#grid-dialog [data-closes]");
  await app.expectAnswer(10);
  await expect(page.locator("#text")).toHaveValue(DIGITS);

  await page.click("#message >> text=Open as a maze");
  await page.click("#grid-open");
  await app.expectRows("S#..\n...#\n##.G");
});

test("the shared grids need no change to their presets", async ({ app, page }) => {
  test.skip(!hasShared, NO_SHARED);
  const answers = { "ones-are-open": 14, "spaces-are-floor": 8, "nested-lists": 4, "minus-one-is-wall": 3 };
  for (const [name, answer] of Object.entries(answers)) {
    await app.open(readFileSync(new URL(`../../../shared/cases/other-grids/${name}.in`, import.meta.url)));
    await page.click("#message >> text=Open as a maze");
    await page.click("#grid-open");
    await app.expectAnswer(answer);
  }
});
