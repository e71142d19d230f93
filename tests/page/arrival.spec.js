// The first minute: the ending that plays by itself, and the examples.

import { expect, test } from "./support.js";

const seconds = async (app) =>
  (await app.written()).map(({ text }) => text).find((text) => text.startsWith("Second"));

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  async function visitFirst(app, page, fragment) {
    await page.evaluate(() => localStorage.clear());
    await app.freezeTime();
    await app.visit(fragment);
    await page.clock.runFor(2000);
  }

  test("a first visit plays the race once, rests on step 0, and invites the visitor to watch", async ({
    app,
    page,
  }) => {
    await visitFirst(app, page);
    expect(await seconds(app)).toMatch(/Second [3-6]/);
    await expect(app.timeline).toHaveValue("0");
    await page.clock.runFor(3500);
    expect((await app.drawn(0, 4)).texts).toEqual(["too late"]);
    await page.click("#watch");
    await expect(page.locator("#play")).toHaveText("Pause");
    await expect(page.locator("#code")).toBeVisible();
    await expect(page.locator("#examples")).toHaveCount(0);
  });

  test("any action stops the ending, and a return opens still", async ({ app, page }) => {
    await visitFirst(app, page);
    await page.keyboard.press("Shift");
    expect(await seconds(app)).toBeUndefined();
    await app.visit();
    await page.clock.runFor(1000);
    expect(await seconds(app)).toBeUndefined();
  });

  test("a link opens still", async ({ app, page }) => {
    await expect(page).toHaveURL(/map=/);
    await visitFirst(app, page, new URL(page.url()).hash);
    expect(await seconds(app)).toBeUndefined();
  });

  test("an example shows its ending, and the drawing before it is not lost", async ({ app, page }) => {
    await app.click(3, 11);
    await app.freezeTime();
    await page.click("text=The long way round");
    await page.clock.runFor(2000);
    expect(await seconds(app)).toBeDefined();
    await app.visit();
    await app.expectAnswer("IMPOSSIBLE");
  });
});

test("with reduced motion, a first visit is still", async ({ app, page }) => {
  await app.freezeTime();
  await page.clock.runFor(1000);
  expect(await seconds(app)).toBeUndefined();
});

test("each example has the answer that its name promises", async ({ app, page }) => {
  const answers = {
    maze: [20, 352, 6, 12, 8, "IMPOSSIBLE"],
    fire: [10, 67, 8, "IMPOSSIBLE", 10, 16],
    jailbreak: [3, 13, 1, 2, 0, "IMPOSSIBLE"],
  };
  for (const [problem, expected] of Object.entries(answers)) {
    await page.click(`#problem-${problem}`);
    for (const [index, answer] of expected.entries()) {
      await page.locator("#examples button").nth(index).click();
      await app.expectAnswer(answer);
    }
  }
});

test("on a phone, the rule and the reason for each crossed exit are on the first screen", async ({
  app,
  page,
}) => {
  for (const [width, height] of [
    [390, 664],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.locator("#rules")).toBeInViewport({ ratio: 1 });
    await expect(page.locator("#play")).toBeInViewport({ ratio: 1 });
    await expect
      .poll(async () => (await app.written()).map(({ text }) => text))
      .toEqual(expect.arrayContaining(["too late", "a tie"]));
  }
  await page.click("#options summary");
  await expect(page.locator("#options > div")).toBeInViewport({ ratio: 1 });
});
