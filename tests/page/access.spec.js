import axe from "axe-core";
import { expect, test } from "./support.js";

const openPanels = (page) =>
  page.evaluate(() => {
    for (const panel of document.querySelectorAll(".panel")) {
      panel.open = true;
    }
  });

const SCENES = {
  "first screen": async () => {},
  "Jailbreak with every panel and a message": async (app, page) => {
    await page.click("#problem-jailbreak");
    await app.timeline.fill("75");
    await page.focus("#board");
    for (const key of ["1", "ArrowUp", "Enter"]) {
      await page.keyboard.press(key);
    }
    await page.click("#code-panel >> text=Java");
    await page.click("#options summary");
    await app.open("#@X");
    await openPanels(page);
  },
  lesson: async (app, page) => {
    await app.visit("#v=2&slide=queue-fails");
    await page.click("#slide-choices button");
  },
  statement: (_, page) => page.click("#show-statement"),
  exercise: (app) => app.visit("#v=2&slide=sum-turn"),
  results: async (app) => {
    await app.visit("#lesson");
    await app.menu("show-results");
  },
  check: (_, page) => page.click("#check"),
  presenter: async (_, page) => {
    await page.click("#lesson");
    await page.keyboard.press("f");
  },
  recent: async (app) => {
    await app.load("@.");
    await app.menu("recent");
  },
  dialog: (app) => app.menu("generate"),
  worksheet: (app) => app.menu("make-worksheet"),
  keys: (_, page) => page.keyboard.press("?"),
  embedded: (app) => app.visit("#v=2&slide=ties&embed=1"),
};

async function violations(app, options = {}) {
  await app.settled();
  const found = await app.page.evaluate((options) => window.axe.run(options), {
    ...options,
    resultTypes: ["violations"],
  });
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} ${node.target} ${node.failureSummary}`),
  );
}

for (const [name, reach] of Object.entries(SCENES)) {
  test(`axe finds nothing, light or dark, wide or narrow: ${name}`, async ({ app, page }) => {
    await page.evaluate(() => {
      // A window that is full screen cannot be resized.
      document.documentElement.requestFullscreen = undefined;
    });
    await reach(app, page);
    await page.evaluate(axe.source);
    expect(await violations(app), "light").toEqual([]);
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await violations(app, { runOnly: ["color-contrast", "link-in-text-block"] }), "dark").toEqual([]);
    await page.setViewportSize({ width: 390, height: 844 });
    expect(await violations(app), "narrow").toEqual([]);
  });
}

const innerScrollers = () =>
  [...document.querySelectorAll("body *:not(textarea)")]
    .filter(
      (element) =>
        /auto|scroll/.test(getComputedStyle(element).overflowY) &&
        element.scrollHeight > element.clientHeight + 1,
    )
    .map(({ id }) => id);

for (const [width, height] of [
  [1366, 768],
  [375, 553],
  [390, 664],
  [844, 390],
]) {
  for (const locale of ["en", "ko"]) {
    test.describe(`${width}×${height} in ${locale}`, () => {
      test.use({ viewport: { width, height }, locale });
      test("the question, the board and Play are on the first screen, and only the page scrolls", async ({
        app,
        page,
      }) => {
        for (const [problem, step, cell, spoken] of [
          ["fire", 60, [0, 4], "4"],
          ["jailbreak", 197, [1, 5], "3"],
        ]) {
          await page.click(`#problem-${problem}`);
          await app.timeline.fill(String(step));
          await page.evaluate(() => scrollTo(0, 0));
          for (const selector of ["#question", "#board canvas", "#sentence", "#play"]) {
            await expect(page.locator(selector)).toBeInViewport({ ratio: 0.95 });
          }
          expect((await app.drawn(...cell)).texts).toContain(spoken);
        }
        for (const tab of ["explore", "check"]) {
          await page.click(`#${tab}`);
          expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
          if (width < 1000) {
            expect(await page.evaluate(innerScrollers)).toEqual([]);
          }
        }
      });
    });
  }
}

test("on a phone held sideways, no words spill out of the heading or the caption", async ({ app, page }) => {
  const spilling = () =>
    [...document.querySelectorAll("#heading, #caption")]
      .filter((box) => box.scrollHeight > box.clientHeight + 1)
      .map(({ id }) => id);
  await page.setViewportSize({ width: 844, height: 390 });
  await app.phase("Person's BFS", 1);
  expect(await page.evaluate(spilling)).toEqual([]);

  await app.load("#####\n#*.@.\n#####");
  await page.evaluate(() => location.assign("#table"));
  await page.fill("#table-text", "-1 -1 -1 -1 -1\n-1 2 1 0 4\n-1 -1 -1 -1 -1");
  await expect(page.locator("#table-verdict")).toHaveAttribute("data-value", "1,4");
  expect(await page.evaluate(spilling)).toEqual([]);
});
