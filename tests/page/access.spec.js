import axe from "axe-core";
import { expect, test } from "./support.js";

const openPanels = (page) =>
  page.evaluate(() => {
    for (const panel of document.querySelectorAll(".panel")) panel.open = true;
  });

const SCENES = {
  "first screen": async () => {},
  "Jailbreak with every panel and a message": async (app, page) => {
    await page.click("#problem-jailbreak");
    await app.timeline.fill("75");
    await page.click(".track .chip");
    await app.open("#@X");
    await openPanels(page);
  },
  lesson: async (app, page) => {
    await app.visit("#v=1&slide=free-steps");
    await page.click("#slide-choices button");
  },
  mistakes: (_, page) => page.click("#mistakes"),
  presenter: async (_, page) => {
    await page.click("#lesson");
    await page.click("#present");
  },
  dialog: (app) => app.menu("generate"),
  worksheet: (app) => app.menu("make-worksheet"),
  keys: (_, page) => page.keyboard.press("?"),
  embedded: (app) => app.visit("#v=1&slide=tie&embed=1"),
};

for (const [colorScheme, viewport] of [
  ["light", { width: 1366, height: 768 }],
  ["dark", { width: 1366, height: 768 }],
  ["dark", { width: 390, height: 844 }],
]) {
  test.describe(`${colorScheme}, ${viewport.width} wide`, () => {
    test.use({ colorScheme, viewport });
    for (const [name, reach] of Object.entries(SCENES)) {
      test(`axe finds nothing: ${name}`, async ({ app, page }) => {
        await reach(app, page);
        await app.settled();
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() => window.axe.run());
        expect(
          violations.flatMap(({ id, nodes }) =>
            nodes.map((node) => `${id} ${node.target} ${node.failureSummary}`),
          ),
        ).toEqual([]);
      });
    }
  });
}

for (const viewport of [
  { width: 1366, height: 768 },
  { width: 390, height: 844 },
]) {
  for (const locale of ["en", "ko"]) {
    test.describe(`${viewport.width}×${viewport.height} in ${locale}`, () => {
      test.use({ viewport, locale });
      test("the board and its controls fit without scrolling", async ({ app, page }) => {
        for (const button of ["explore", "problem-jailbreak", "mistakes", "lesson"]) {
          await page.click(`#${button}`);
          await app.settled();
          for (const selector of [
            "#board canvas",
            "#deque",
            "#sentence",
            "#timeline",
            "#first",
            "#play",
            "#last",
            "#speed",
          ]) {
            await expect(page.locator(selector).last()).toBeInViewport({ ratio: 0.99 });
          }
          expect((await page.locator("#board").boundingBox()).height).toBeGreaterThan(200);
          expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
        }
      });
    });
  }
}
