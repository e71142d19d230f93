// Write it, as a learner does it: each stage's program is copied, built, run, and its output pasted.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUILDS, isInstalled, run } from "../programs.js";
import { expect, test } from "./support.js";

const STAGES = ["grid", "neighbours", "queue", "searches", "exits"];

const paste = (page, text) => page.locator("#stage-text, #table-text").fill(text);
const withoutBlankLines = (text) => text.replace(/\n+/g, "\n");
const visitStage = (app, stage) => app.visit(`#v=2&slide=write-${stage}`);

for (const [file, { needs, build, start }] of Object.entries(BUILDS)) {
  test(`every stage of ${file} builds, runs and passes, and the last is the code panel's program`, async ({
    app,
    page,
  }, testInfo) => {
    test.skip(!isInstalled(needs), `skipped: no ${needs}`);
    await visitStage(app, STAGES[0]);
    await page.click(`#stage [data-file="${file}"]`);
    let program;
    for (const stage of STAGES) {
      await page.click("#stage-copy");
      program = await app.clipboard();
      const folder = testInfo.outputPath(stage);
      const [source, out] = [join(folder, file), join(folder, "built")];
      mkdirSync(folder, { recursive: true });
      writeFileSync(source, program);
      if (build) {
        expect(run(build(source, out)).stderr).toBe("");
      }
      await expect(page.locator("#stage")).toHaveAttribute("data-passed", "false");
      await paste(page, run(start(source, out), await page.inputValue("#stage-input")).stdout);
      await expect(page.locator("#stage"), stage).toHaveAttribute("data-passed", "true");
      await page.click(stage === "exits" ? "#slide >> text=Check my program" : "#slide-next");
    }
    await page.click("#copy-code");
    expect(withoutBlankLines(await app.clipboard())).toBe(withoutBlankLines(program));
  });
}

test("a stage stays passed after a reload", async ({ app, page }) => {
  await visitStage(app, "grid");
  await paste(page, (await page.inputValue("#stage-input")).split("\n").slice(2).join("\n"));
  await expect(page.locator("#stage")).toHaveAttribute("data-passed", "true");
  await page.reload();
  await expect(page.locator("#stage-verdict")).toHaveText("You passed this stage earlier.");
  await expect(page.locator("#slide-next")).toHaveText("Next");
});

test("a stage says what is wrong with an output", async ({ app, page }) => {
  const outputs = {
    // The second is what C++ prints once it has taken the width for the height.
    grid: {
      "5 6": "Row 0 should be #####",
      "#####\n#*..#\n#.#.#\n#.#@.\n#...#": "6 rows, but you printed 5",
    },
    neighbours: {
      "-1 2\n0 3\n1 2": "(-1,2) is off the map",
      "0 1": "(0,1) is a wall",
      "2 2": "(2,2) is not beside",
      "0 3": "(1,2) is an open neighbour",
      "0 3\n0 3": "(0,3) is printed twice",
      up: "not a row and a column",
      "Traceback (most recent call last):\nIndexError: out of range": "error message: “IndexError",
    },
    exits: {
      3: "8 cases, but you printed 1 line.",
      "3\nImpossible\n3\n1\nImpossible\n3\n3\n3": "in capitals",
      "3\nIMPOSSIBLE\n3\n1\nIMPOSSIBLE\n5\n3\n3": "Case 6.*keep the nearest",
      "3\nIMPOSSIBLE\n3\n1\nIMPOSSIBLE\n3\nIMPOSSIBLE\n3": "Case 7.*first column",
      "3\n4\n3\n1\nIMPOSSIBLE\n3\n3\n3": "Case 2.*a tie loses",
    },
  };
  for (const [stage, verdicts] of Object.entries(outputs)) {
    await visitStage(app, stage);
    for (const [output, words] of Object.entries(verdicts)) {
      await paste(page, output);
      await expect(page.locator("#stage-verdict .wrong")).toHaveText(
        new RegExp(words.replace(/[()]/g, "\\$&")),
      );
    }
  }
  await app.expectAnswer("IMPOSSIBLE");
});

test("output that is copied from a terminal with its input is read, and each stage keeps its own", async ({
  app,
  page,
}) => {
  await visitStage(app, "neighbours");
  const pasted = `$ ./main\r\n${await page.inputValue("#stage-input")}(1, 2)\r\n(0, 3)\r\n`;
  await paste(page, pasted);
  await page.click("#slide-next");
  await expect(page.locator("#stage")).toHaveAttribute("data-passed", "false");
  await page.click("#slide-back");
  await expect(page.locator("#stage")).toHaveAttribute("data-passed", "true");
});

test("the stage of two searches wants both tables", async ({ app, page }) => {
  await visitStage(app, "searches");
  const walls = "-1 -1 -1 -1 -1 -1 -1";
  await paste(page, [walls, "-1 0 1 2 1 0 -1", "-1 1 -1 -1 2 1 -1", "-1 2 3 4 3 2 3", walls].join("\n"));
  await expect(page.locator("#stage")).toContainText("The person's table is not there yet");
  await expect(page.locator("#stage")).toHaveAttribute("data-passed", "false");
});

test("a table that is right as far as it goes does not pass a stage", async ({ app, page }) => {
  await visitStage(app, "queue");
  await paste(page, "x x x x x x\nx x 1 x x x\nx 1 0 x x x\nx x 1 x x x\nx x x x x x");
  await expect(page.locator("#stage")).toContainText("has no number, but");
  await expect(page.locator("#stage")).toHaveAttribute("data-passed", "false");
});

test("searches that enter only floor pass their stage", async ({ app, page }) => {
  await visitStage(app, "searches");
  const table = (...rows) => ["x x x x x x x", ...rows, "x x x x x x x"].join("\n");
  const fire = table("x 0 1 2 1 0 x", "x 1 x x 2 1 x", "x 2 3 x 3 2 3");
  const person = table("x x 5 4 3 x x", "x 3 x x 2 3 x", "x 2 1 0 1 2 3");
  await paste(page, `${fire}\n\n${person}`);
  await expect(page.locator("#stage")).toHaveAttribute("data-passed", "true");
});
