// A learner's own distance table, pasted and laid on the board.

import { readFileSync } from "node:fs";
import { hasShared, NO_SHARED, sharedCases } from "../shared.js";
import { expect, test } from "./support.js";

const MAP = "#####\n#*..#\n#.#@.\n#####";
const WALLS = "-1 -1 -1 -1 -1";
const table = (...rows) => [WALLS, ...rows, WALLS].join("\n");
const FIRE = table("-1 0 1 2 -1", "-1 1 -1 3 4");
const PERSON = table("-1 3 2 1 -1", "-1 4 -1 0 1");
const WRONG_FIRE = table("-1 0 1 5 -1", "-1 1 -1 6 7");

const verdictOf = (page) => page.locator("#table-verdict");

async function openBox(app, map) {
  await app.visit();
  await app.load(map);
  await app.page.evaluate(() => {
    location.hash = "#table";
  });
  await expect(app.page.locator("#table-text")).toBeVisible();
}

/** The texts that the canvas has on a cell. */
async function textsOn(app, row, col) {
  const [centre, next] = [await app.at(row, col), await app.at(row, col + 1)];
  const half = (next.x - centre.x) / 2;
  const isOnCell = ({ x, y }) => Math.abs(x - centre.x) < half && Math.abs(y - centre.y) < half;
  return (await app.written()).filter(isOnCell).map(({ text }) => String(text));
}

test("the verdict follows the typing, and the board shows the learner's numbers", async ({ app, page }) => {
  await openBox(app, MAP);
  await page.fill("#table-text", WRONG_FIRE);
  await expect(verdictOf(page)).toHaveAttribute("data-value", "1,3");
  await expect(verdictOf(page)).toContainText("The first wrong cell");
  await expect(app.sentence).toContainText("(1,3) has 5, but (1,2) beside it has 1");
  expect(await textsOn(app, 1, 3)).toEqual(["5", "ours: 2"]);
  expect(await textsOn(app, 1, 2)).toEqual(["1"]);

  await page.fill("#table-text", FIRE);
  await expect(verdictOf(page)).toHaveAttribute("data-value", "right");
  await page.fill("#table-text", WALLS);
  await expect(verdictOf(page)).toHaveAttribute("data-value", "unread");
  await expect(page.locator("#play")).toBeVisible();
});

test("of two tables the wrong one is shown, and either can be picked", async ({ app, page }) => {
  await openBox(app, MAP);
  await page.fill("#table-text", `${PERSON}\n\n${WRONG_FIRE}`);
  await expect(page.locator("#phase-title")).toContainText("the fire");
  await page.click("text=Show it on the board");
  await expect(page.locator("#phase-title")).toContainText("the person");
  expect(await textsOn(app, 1, 1)).toEqual(["3"]);
});

test("a table pasted beside the open box goes into it, and leaves Explore as it was", async ({
  app,
  page,
}) => {
  await openBox(app, MAP);
  await app.paste(FIRE);
  await expect(verdictOf(page)).toHaveAttribute("data-value", "right");
  await page.click("header >> text=Explore");
  await expect(page.locator("#play")).toBeVisible();
  await expect(page.locator("#answer")).toBeVisible();
});

test("a failing map offers the box, with the lines that print a table", async ({ app, page }) => {
  await app.visit("#check");
  await page.fill("#diagnosis-output", "1\n".repeat(100));
  await page.click("#diagnosis-check");
  const answer = await page.getAttribute("#answer", "data-value");
  await page.click("#diagnosis-table");
  await page.click('#table-panel [data-file="main.py"]');
  await expect(page.locator("#table-code")).toContainText("print(*dist");
  await app.expectAnswer(answer);
});

test("one click says which search a table is", async ({ app, page }) => {
  await openBox(app, MAP);
  await page.fill("#table-text", PERSON);
  await expect(page.locator(".finding [aria-pressed=true]")).toHaveText("Person");
  await page.click(".finding >> text=Fire");
  await expect(verdictOf(page)).toHaveAttribute("data-value", "1,1");
  await expect(page.locator("#phase-title")).toContainText("the fire");
});

test("tables that hold show the last step on their own numbers", async ({ app, page }) => {
  await openBox(app, "##.##\n#@.*#\n#####");
  await page.fill("#table-text", `x x 2 x x\nx 2 1 0 x\n${WALLS}\n\nx x 2 x x\nx 0 1 x x\n${WALLS}`);
  await expect(page.locator("#last-step")).toContainText(
    /\(0,2\) is lost.*2 is not less than.*2.*IMPOSSIBLE/,
  );
});

test("a dropped table is read whole up to the limit, and refused past it", async ({ app, page }) => {
  await openBox(app, MAP);
  const drop = async (text) => {
    const dataTransfer = await page.evaluateHandle((text) => {
      const data = new DataTransfer();
      data.items.add(new File([text], "out.txt"));
      return data;
    }, text);
    await page.dispatchEvent("#board", "drop", { dataTransfer });
  };
  await drop(`${FIRE}\n${"log ".repeat(30_000)}\n${WRONG_FIRE}`);
  await expect(verdictOf(page)).toHaveAttribute("data-value", "1,3");
  await drop(`${FIRE}\n${"log ".repeat(140_000)}`);
  await expect(app.message).toContainText("more than 512 KiB");
});

test("every shared table gets a verdict in whole sentences", async ({ app, page }) => {
  test.skip(!hasShared, NO_SHARED);
  await openBox(app, MAP);
  for (const { name, path } of [...sharedCases("cases/tables"), ...sharedCases("cases/more-tables")]) {
    const read = (ending) => readFileSync(path.replace(/in$/, ending), "utf8");
    await app.load(read("in").trim().split("\n").slice(2).join("\n"));
    await page.fill("#table-text", read("out"));
    await expect(verdictOf(page), name).toContainText(/\w\./);
    await expect(verdictOf(page), name).not.toContainText(/undefined|NaN|null|false/);
  }
});

test("on a phone, the board comes into view with the verdict", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await openBox(app, MAP);
  await page.fill("#table-text", WRONG_FIRE);
  await expect(verdictOf(page)).toBeInViewport({ ratio: 1 });
  await expect(page.locator("#board")).toBeInViewport({ ratio: 0.95 });
});
