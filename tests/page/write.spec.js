// Write it, as a learner does it: each stage's program is copied, built, run, and its output pasted.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUILDS, isInstalled, run } from "../programs.js";
import { expect, test } from "./support.js";

const STAGES = {
  fire: ["grid", "neighbours", "queue", "searches", "exits"],
  jailbreak: ["ring", "deque", "sum"],
};

const paste = (page, text) => page.locator("#stage-text, #table-text").fill(text);
const withoutBlankLines = (text) => text.replace(/\n+/g, "\n");
const visitStage = (app, stage) => app.visit(`#v=2&slide=write-${stage}`);

/** Builds a program, runs it on the stage's input, and pastes what it prints. */
async function tryProgram(page, file, program) {
  const { build, start } = BUILDS[file];
  const folder = test.info().outputDir;
  const [source, out] = [join(folder, file), join(folder, "built")];
  mkdirSync(folder, { recursive: true });
  writeFileSync(source, program);
  if (build) {
    expect(run(build(source, out)).stderr).toBe("");
  }
  const { stdout, stderr } = run(start(source, out), await page.inputValue("#stage-input"));
  await paste(page, stdout + stderr);
}

for (const [file, { needs }] of Object.entries(BUILDS)) {
  for (const [problem, stages] of Object.entries(STAGES)) {
    test(`every stage of ${problem} in ${file} passes, and the last is the code panel's program`, async ({
      app,
      page,
    }) => {
      test.skip(!isInstalled(needs), `skipped: no ${needs}`);
      await visitStage(app, stages[0]);
      await page.click(`#stage [data-file="${file}"]`);
      let program;
      for (const stage of stages) {
        await page.click("#stage-copy");
        program = await app.clipboard();
        await expect(page.locator("#stage")).toHaveAttribute("data-passed", "false");
        await tryProgram(page, file, program);
        await expect(page.locator("#stage"), stage).toHaveAttribute("data-passed", "true");
        await page.click(stage === stages.at(-1) ? "#slide >> text=Check my program" : "#slide-next");
      }
      await page.click(`#problem-${problem}`);
      await page.click("#copy-code");
      expect(withoutBlankLines(await app.clipboard())).toBe(withoutBlankLines(program));
    });
  }
}

test("each slip from adapting Fire fails its own stage", async ({ app, page }) => {
  test.skip(!isInstalled("python3"), "skipped: no python3");
  const slips = [
    ["ring", "h, w = map(int", "w, h = map(int", "the height comes first"],
    ["deque", "0 <= nr < h and 0 <= nc < w", "0 <= nr < h - 2 and 0 <= nc < w - 2", "(your ["],
    ["deque", "bfs(grid, r, c))", "bfs(grid, r - 1, c - 1))", "(1,3) (your [2][4])"],
    ["sum", "bfs(grid, r, c))", "bfs(grid, r - 1, c - 1))", "each 1 larger"],
  ];
  for (const [stage, right, wrong, words] of slips) {
    await visitStage(app, stage);
    await page.click("#stage-copy");
    await tryProgram(page, "main.py", (await app.clipboard()).replace(right, wrong));
    await expect(page.locator("#stage .verdict.wrong"), wrong).toContainText(words);
  }
});

test("the results list the stages that were passed and skipped", async ({ app, page }) => {
  await visitStage(app, "grid");
  await paste(page, (await page.inputValue("#stage-input")).split("\n").slice(2).join("\n"));
  await page.click("#slide-next");
  await page.click("#slide-next");
  await app.menu("show-results");
  await expect(page.locator("#results")).toContainText(
    /gridstage passed.*boundsstage skipped.*diststage not passed/,
  );
});

test("on a projector, Page Down shows all of a stage before it leaves, from its box too", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await visitStage(app, "queue");
  await page.keyboard.press("f");
  await expect(page.locator("#stage-code")).toHaveCSS("font-size", "20px");
  const lines = page.locator("#stage-code code");
  await page.locator("#table-text").evaluate((box) => box.focus({ preventScroll: true }));
  await expect(lines.last()).not.toBeInViewport();
  await expect(async () => {
    await page.keyboard.press("PageDown");
    await expect(page.locator("#table-text")).toBeInViewport({ timeout: 100 });
  }).toPass({ intervals: [0] });
  await expect(page.locator("#slide-title")).toHaveText("The queue and dist");
});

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
