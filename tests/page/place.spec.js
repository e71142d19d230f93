// What a reload, Back and a second tab must not lose.

import { App, expect, test } from "./support.js";

const THREE_CASES = "@.\n\n#@.\n\n##@.";

test("typing in one of several pasted cases keeps the others, and so does a reload", async ({
  app,
  page,
}) => {
  await app.menu("edit-text");
  await page.locator("#text").selectText();
  await app.paste(THREE_CASES);
  await page.selectOption("#case-list", { index: 1 });
  await page.fill("#text", "#@#");
  await expect(page.locator("#case-list")).toHaveValue("");
  await page.reload();
  await expect(page.locator("#case-list option")).toHaveCount(3);
});

test("half a map outlasts a change of problem and a reload", async ({ app, page }) => {
  await app.menu("edit-text");
  await page.fill("#text", "####\n#@");
  await page.click("#problem-jailbreak");
  await page.reload();
  await app.menu("edit-text");
  await page.click("#text-restore");
  await expect(page.locator("#text")).toHaveValue("####\n#@");
});

test("Back returns to the step that Play had reached", async ({ app, page }) => {
  await expect(page).toHaveURL(/map=/);
  await page.click("#play");
  await expect(app.timeline).not.toHaveValue("0");
  await page.goto("about:blank");
  await page.goBack();
  await app.ready();
  await expect(app.timeline).not.toHaveValue("0");
});

test("a reload keeps Check my program, its table's box, and the results page", async ({ app, page }) => {
  await page.click("#check");
  await page.reload();
  await page.click("#table-panel summary");
  await expect(page.locator("#table-text")).toBeVisible();
  await page.reload();
  await expect(page.locator("#table-text")).toBeVisible();
  await page.click("#lesson");
  await app.menu("show-results");
  await page.reload();
  await expect(page.locator("#student-name")).toBeVisible();
});

test("a name that is typed in one tab heads the results in another", async ({ app, page, context }) => {
  const other = new App(await context.newPage());
  await other.visit();
  for (const tab of [app, other]) {
    await tab.page.click("#lesson");
    await tab.menu("show-results");
  }
  await page.fill("#student-name", "하늘");
  await expect(other.page.locator("#student-name")).toHaveValue("하늘");
});

test("going through a list of cases does not write the history for each", async ({ app, page }) => {
  await app.open(Array.from({ length: 40 }, (_, length) => `@${".".repeat(length)}`).join("\n\n"));
  await page.focus("#case-list");
  await app.freezeTime();
  await page.evaluate(() => {
    window.writes = 0;
    history.replaceState = () => window.writes++;
  });
  for (let press = 0; press < 30; press++) {
    await page.keyboard.press("ArrowDown");
  }
  await expect(page.locator("#case-list")).toHaveValue("30");
  expect(await page.evaluate(() => window.writes)).toBeLessThan(2);
});
