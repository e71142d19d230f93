import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { hasShared, NO_SHARED } from "../shared.js";
import { App, expect, test } from "./support.js";

const OWN = readFileSync(new URL("../formats/lesson-v1.md", import.meta.url), "utf8");

// Each question's right choice, and the numbers on its slide, as counted on the maps.
const QUESTIONS = {
  problem: ["9", "9 steps. You found"],
  waves: ["5", "5: the wave"],
  queue: ["B", "first in, first out"],
  bounds: ["The one above", "no row -1"],
  "pushed-twice": ["Twice", "the cell above pushes it"],
  stack: ["7", "is 3 steps away"],
  graph: ["27", "39 edges"],
  sources: ["2", "At 2,"],
  "two-maps": [
    "Yes",
    "arrives at 2 and the fire at 6. Stepping out takes one more second, so the answer is 3",
  ],
  ties: ["No", "arrives at 3, and so does"],
  never: ["IMPOSSIBLE", "where 3 is right"],
  "only-exits": ["No", "here at 4, against 5"],
  weights: ["0", "0. The path"],
  "queue-fails": ["1", "true distance is 0"],
  "both-ends": ["The front", "still 0"],
  "order-holds": ["0 0 1 1", "d + 1 and goes behind"],
  "edge-weights": ["1", "where 0 is right"],
  shared: ["3", "Each alone needs 2"],
  outside: ["2", "2 doors. The ring"],
  sum: ["2", "1 + 1 + 0 = 2"],
  "minus-two": ["1", "are 1, 1 and 1"],
  "too-large": ["2", "never too small"],
  unreachable: ["-3", "the true answer, 1"],
};

const slideIndex = (page) => page.locator("#slide-picker").evaluate((picker) => picker.selectedIndex);

test("a clicker goes through the whole lesson on a small phone, with right numbers and a whole deque", async ({
  page,
  app,
}) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await app.visit("#lesson");
  await app.freezeTime();
  const questions = Object.values(QUESTIONS).values();
  const explained = new Set();
  await app.clickThroughLesson(async (title) => {
    expect(await app.folds(), title).toEqual([]);
    const isExplained = await page.locator("#slide-choices + #slide-answer .verdict").isVisible();
    if (!isExplained || explained.has(title)) {
      return;
    }
    explained.add(title);
    const [choice, words] = questions.next().value;
    await expect(page.locator("#slide-choices .right")).toHaveText(choice);
    await expect(page.locator("#slide")).toContainText(words);
    await expect(page.locator("#slide")).not.toContainText(/[{}]|undefined/);
  });
  expect(questions.next().done).toBe(true);
  await expect(page.locator("#score")).toHaveText("0 of 23 right");
  await page.keyboard.press("PageUp");
  await page.click("#slide >> text=Check my program");
  await expect(page.locator("#diagnosis-input")).toBeVisible();
});

test("a question gives nothing away, its answer plays, and the first answer stands", async ({
  app,
  page,
}) => {
  await app.visit("#lesson");
  await page.keyboard.press("End");
  expect((await app.drawn(1, 5)).colours).toEqual(["floor"]);
  await expect(page.locator("#transport")).toBeHidden();
  await page.selectOption("#slide-picker", { index: 1 });
  await app.freezeTime();
  await page.click("#slide-choices >> text=3");
  await page.clock.runFor(2000);
  expect([(await app.drawn(2, 2)).texts, (await app.drawn(2, 6)).texts]).toEqual([["1"], []]);
  await page.clock.runFor(6000);
  expect((await app.drawn(2, 6)).texts).toEqual(["5"]);
  await page.click("#slide-choices >> text=5");
  await expect(page.locator("#slide-answer")).toContainText("Not quite.");
  await app.reportReloads();
  await page.reload();
  await expect(page.locator("#slide-choices .wrong")).toHaveText("3");
  await app.menu("copy-summary");
  await expect.poll(() => app.clipboard()).toMatch(/2\. BFS spreads in waves: 3 \(wrong\).*0 of 23 right/s);
});

test("a slide's map is redrawn only by choice, and is no piece of work", async ({ app, page }) => {
  await app.visit("#lesson");
  await app.drag([2, 3], [3, 7]);
  await expect(page.locator("#slide-choices button")).toHaveCount(3);
  await page.click("#slide-draw");
  await app.drag([2, 3], [3, 7]);
  await app.expectAnswer(2);
  await expect(page.locator("#slide-choices")).toHaveCount(0);
  await page.click("#slide-reset");
  await app.expectAnswer(9);
  await expect(page.locator("#slide-choices button")).toHaveCount(3);
  await page.click("#explore");
  await app.expectAnswer(10);
});

test("the lesson keeps its place however it is left", async ({ app, page }) => {
  for (const leave of [
    () => page.click("#problem-jailbreak"),
    () => app.paste("@."),
    () => app.menu("slide-edit"),
  ]) {
    await app.visit("#v=2&slide=mark-on-push");
    await leave();
    await expect(page.locator("#lesson")).toHaveAttribute("aria-pressed", "false");
    await page.click("#lesson");
    expect(await slideIndex(page)).toBe(6);
  }
});

test("a teacher's lesson opens by paste, stays text, travels in its link and is kept", async ({
  app,
  page,
  browser,
}) => {
  await app.paste(`\ufeff${OWN.replaceAll("\n", "\r\n")}`);
  await expect(page.locator("#slide-body")).toHaveText("Count the steps, and <b>not</b> the straight line.");
  await page.selectOption("#slide-picker", { index: 1 });
  await expect(page.locator("#slide-choices button")).toHaveText(["2", "3", "IMPOSSIBLE"]);
  await expect(page).toHaveURL(/slide=tie.*lesson=/);
  const student = new App(await browser.newPage({ locale: "en" }));
  await student.page.goto(`${page.url().replace("&lesson", "&embed=1&lesson")}`);
  await expect(student.page.locator("#slide-question")).toBeVisible();
  await page.click("#slide-choices button");
  await app.menu("make-worksheet");
  await expect(page.locator("#worksheet section")).toHaveCount(6);
  await app.visit();
  await app.menu("recent");
  await page.click("#recent-list >> text=Two exits");
  await expect(page.locator("#slide-title")).toHaveText("A tie");
});

test("Page Up lands on the previous slide's last stop, and gives no answer away", async ({ app, page }) => {
  await app.visit("#v=2&slide=bounds");
  await page.keyboard.press("PageUp");
  await expect(page.locator("#slide-title")).toHaveText("One pop, in slow motion");
  await expect(app.sentence).toContainText("Left of");

  await app.visit("#v=2&slide=queue");
  await page.keyboard.press("PageUp");
  expect((await app.drawn(3, 2)).texts).toContain("2");
  expect((await app.drawn(2, 6)).texts).toEqual([]);
  await expect(page.locator("#slide-answer")).toBeEmpty();
});

test("a lesson closes with the results, which are copied under the student's name", async ({ app, page }) => {
  await app.visit("#lesson");
  await page.click("#slide-choices >> text=9");
  await app.visit("#v=2&slide=write-sum");
  await page.click("#slide-next");
  await expect(page.locator("#score")).toHaveText("1 of 23 right");
  await expect(page.locator("#transport")).toBeHidden();
  for (const id of ["answer", "timeline", "back", "next", "play", "board", "open", "message", "lesson"]) {
    await expect(page.locator(`#${id}`)).toBeAttached();
  }
  // Space and F are also the page's own keys.
  await page.locator("#student-name").pressSequentially("Sofia <b>");
  await page.reload();
  await app.menu("show-results");
  await page.click("#copy-results");
  await expect.poll(() => app.clipboard()).toMatch(/Name: Sofia <b>\n.*way out: 9 \(correct\)/s);
  await page.click("#results >> text=A grid is a graph");
  await expect(page.locator("#slide-chapter")).toHaveText("1. BFS · 10 of 11");
});

test("homework takes an answer and shows none", async ({ app, page }) => {
  await app.open(OWN.replace("hide: programs", "hide: answers, programs"));
  await page.click("#slide-choices >> text=4");
  await expect(page.locator("#slide-choices .primary")).toHaveText("4");
  await expect(page.locator("#slide-choices .right, #slide-answer p")).toHaveCount(0);
  await expect(app.timeline).toHaveValue("0");
  await app.menu("copy-summary");
  await expect.poll(() => app.clipboard()).toContain("1. Which is nearer?: 4\n");
});

test("homework draws no way out, and its last stage leads to no program", async ({ app, page }) => {
  const map = "```\n#####\n..@.*\n#####\n```";
  const stage = `## B\n<!-- show: write-exits -->\n${map}\n[Check it](#check)`;
  await app.open(
    `---\nescape-bfs-lesson: 1\nhide: answers, programs\n---\n## A\n${map}\nHow long?\n${stage}`,
  );
  await expect(page.locator("#slide-title")).toHaveText("A");
  await page.keyboard.press("End");
  expect(await app.drawn(1, 0)).toEqual({ colours: ["floor"], texts: [] });
  await expect(page.locator("#slide-draw, #transport:visible")).toHaveCount(0);
  await page.click("#slide-next");
  await page.click("text=Check it");
  await page.selectOption("#mistake", "tie");
  await expect(page.locator("#code-panel")).toHaveAttribute("data-kind", "pseudocode");
  await expect(page.locator("#code-panel [data-file], .fix")).toHaveCount(0);
});

test("a fault in a lesson names its line and leaves the page as it was", async ({ app, page }) => {
  for (const [from, to, words] of [
    ["#@..#", "#@x.#", "Line 14, column 3: x is not"],
    ["- [x] 3", "- [ ] 3", "Line 21: A question needs"],
    ["{person 3,1}", "{person 0,0}", "Line 25: “person 0,0” has no value"],
    ["mistake: tie", "mistake: typo", "Line 32: “typo” is not known"],
    ["person 1.2", "person 99", "Line 34: This map has no step"],
    ["lesson: 1", "lesson: 2", "Line 2: This page reads lessons of version 1"],
    ["Draw a map.", "가".repeat(14_000), "over the limit of 40 KB"],
  ]) {
    await app.open(OWN.replace(from, to));
    await expect(app.message).toContainText(words);
    await expect(page.locator("#question")).toBeVisible();
    await app.expectAnswer(10);
  }
  await app.open(OWN.replace(/^---.*?---/s, "").split("# With fire")[0]);
  await app.expectAnswer(3);
  await expect(app.message).toContainText("escape-bfs-lesson: 1");
  await app.open("# Notes\n\n```\n###\n#@.\n###\n```");
  await app.expectAnswer(2);
});

test("the built-in lesson can be saved, and opens again as a file", async ({ app, page }) => {
  await app.visit("#lesson");
  await app.open(await app.download(() => app.menu("save-lesson")));
  await expect(page).toHaveURL(/lesson=/);
  await page.click("#language");
  await app.menu("built-in-lesson");
  await expect(page.locator("#slide-title")).toHaveText("가장 짧은 탈출 경로");
  await expect(page.locator("#slide-picker option")).toHaveCount(44);
});

test("the sample lesson plays with the clicker", async ({ page, app }) => {
  test.skip(!hasShared, NO_SHARED);
  await page.setInputFiles(
    "#open",
    fileURLToPath(new URL("../../../shared/lessons/sample.md", import.meta.url)),
  );
  await expect(page.locator("#slide-question")).toContainText("How many seconds");
  await app.freezeTime();
  for (const _ of ["reveal", "finish"]) {
    await page.keyboard.press("PageDown");
  }
  await expect(page.locator("#slide-choices .right")).toHaveText("6");
  await page.keyboard.press("PageDown");
  await app.expectAnswer(1);
  await page.keyboard.press("PageDown");
  await expect(page.locator("#board")).toBeHidden();
});

test("a reload on a Jailbreak slide leaves Explore on its own map", async ({ app, page }) => {
  await app.visit("#v=2&slide=shared");
  await page.reload();
  await page.click("#explore");
  await app.expectAnswer(10);
});

test("another tab erases no answer, and an answer that was shown first is not scored", async ({
  app,
  page,
  context,
}) => {
  await app.visit("#lesson");
  const other = new App(await context.newPage());
  await other.visit("#v=2&slide=graph");
  await page.click("#slide-choices >> text=9");
  await other.page.click("#slide-next");
  await expect(other.page.locator("#slide-choices .right")).toBeVisible();
  await other.page.click("#slide-back");
  await other.page.click("#slide-choices >> text=27");
  await page.reload();
  await app.menu("copy-summary");
  await expect.poll(() => app.clipboard()).toMatch(/: 9 \(correct\).*: not scored.*1 of 23 right/s);
});

test("a pasted lesson keeps its links, and the link to hand out opens its first slide", async ({
  app,
  page,
}) => {
  await app.paste(`${OWN}\n[A map](#v=1&problem=fire&map=eJwz5DJVMOZSBgEuZQc9PWUQW0-ZCwApAwM3)\n`);
  await page.selectOption("#slide-picker", { index: 2 });
  await app.menu("copy-lesson-link");
  await expect.poll(() => app.clipboard()).toContain("lesson=");
  await expect(app.message).toContainText("pastes the link anywhere on it");
  const link = await app.clipboard();
  expect(link).toMatch(/^#v=2&/);
  await app.visit();
  await app.paste(link);
  await expect(page.locator("#slide-title")).toHaveText("Which is nearer?");
});
