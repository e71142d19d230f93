import en from "../../www/viewer/phrases/en.js";
import { hasShared, NO_SHARED, sharedCases } from "../shared.js";
import { expect, openFloor, test } from "./support.js";

test("Fire goes from ignition times through the exits to the race", async ({ app, page }) => {
  await app.expectAnswer(10);
  await app.phase("Fire's BFS");
  expect(await app.chips()).toEqual(["(1,1)", "(5,2)"]);
  await page.click("#next");
  await expect(app.sentence).toHaveText(
    "Push every fire to the queue, with distance 0. Pop A. Push C, D to the back, with distance 1.",
  );
  expect(await app.chips()).toEqual(["(5,2)", "(1,2)", "(2,1)"]);
  await app.phase("Compare");
  for (const words of ["exit is lost", "both arrive at 5", "exit is safe", "Second 0"]) {
    await expect(app.sentence).toContainText(words);
    await page.click("#next");
  }
  await app.toEnd();
  await expect(app.sentence).toContainText("stepping out took one more");
});

test("the first screen asks the question, and has at most 30 controls besides the examples", async ({
  app,
  page,
}) => {
  for (const problem of ["jailbreak", "fire"]) {
    await page.click(`#problem-${problem}`);
    const controls = page
      .locator("button, summary, select, input, textarea, a, [tabindex]")
      .and(page.locator(":not(#examples *)"))
      .filter({ visible: true });
    await expect(controls.first()).toBeVisible();
    expect(await controls.count()).toBeLessThanOrEqual(30);
  }
  await page.click("#next");
  await expect(app.timeline).toHaveValue("1");
  await page.click("#back");
  await page.click("#show-statement");
  await expect(page.locator("#statement")).toContainText(/its width and then its height.*12 7.*→10/s);
  await expect(page.locator("#statement a")).toHaveAttribute("href", /kattis\.com\/problems\/fire2$/);
});

test("a cell that someone cannot reach is left out of the sum", async ({ app }) => {
  await app.load("*#****\n*$$*.*\n******");
  await app.phase("Add", 3);
  await expect(app.sentence).toContainText("Someone cannot reach (1,4)");
});

test("each phase's name stands under its own stretch of the timeline", async ({ app, page }) => {
  await page.click("#problem-jailbreak");
  const { y, height } = await app.timeline.boundingBox();
  for (const label of await app.each("#phases button")) {
    const { x, width } = await label.boundingBox();
    for (const along of [x + 2, x + width - 2]) {
      await page.mouse.click(along, y + height / 2);
      await expect(label).toHaveAttribute("aria-current", "true");
    }
  }
});

for (const problem of ["fire", "jailbreak"]) {
  test(`the ${problem} example plays in about 30 seconds, and no step's own sentence flashes by`, async ({
    app,
    page,
  }) => {
    await page.click(`#problem-${problem}`);
    await app.freezeTime();
    await page.evaluate(() => {
      const sentence = document.getElementById("sentence");
      window.sentences = [];
      const note = () => window.sentences.push({ text: sentence.textContent, at: performance.now() / 1000 });
      new MutationObserver(note).observe(sentence, { childList: true, characterData: true, subtree: true });
    });
    await page.click("#play");
    await page.clock.runFor(33_000);
    await expect(app.timeline).toHaveValue(await app.timeline.getAttribute("max"));
    const sentences = await page.evaluate(() => window.sentences);
    const waves = Object.keys(en)
      .filter((key) => /^(wave\.|step\.walk)/.test(key))
      .map((key) => en[key].split(": ").at(-1));
    const own = sentences
      .slice(0, -1)
      .map(({ text, at }, index) => ({ text, seconds: sentences[index + 1].at - at }))
      .filter(({ text }) => !waves.some((wave) => text.endsWith(wave)));
    expect(own.length).toBeGreaterThan(4);
    // The usual limit for subtitles is about 21 characters a second.
    expect(own.filter(({ text, seconds }) => text.length / seconds > 22)).toEqual([]);
  });
}

test("a free step jumps to the front and a door goes to the back", async ({ app, page }) => {
  await app.load("*#*\n*$.\n*$*");
  await app.phase("Prisoner 1");
  await page.click("#next");
  expect(await app.chips()).toEqual(["(2,1)", "(1,2)", "(0,1)"]);
});

test("a long deque shows both ends and a count", async ({ app }) => {
  await app.load(`${"*".repeat(99)}@`);
  await app.phase("Fire's BFS");
  const chips = await app.chips();
  expect([chips[0], chips[8], chips.at(-1)]).toEqual(["(0,0)", "+83", "(0,98)"]);
  const texts = (await app.strip(3)).map(({ text }) => text);
  expect(texts).toContain(`+${99 - texts.filter((text) => text === "0").length}`);
});

test("the page says why there is no escape", async ({ app, page }) => {
  for (const [map, why] of [
    ["###\n#@#\n###", "walled in"],
    ["##.##\n#@.*#\n#####", "fire is first"],
    ["*****\n#$*$*\n*****", "Prisoner 2"],
  ]) {
    await app.load(map, "IMPOSSIBLE");
    await expect(page.locator("#reason")).toContainText(why);
  }
});

test("a step looks the same however it is reached", async ({ app, page }) => {
  await app.timeline.fill("30");
  const direct = await app.picture();
  await app.toEnd();
  expect(await app.picture()).not.toBe(direct);
  await app.timeline.fill("29");
  await page.click("#next");
  await page.keyboard.press("ArrowRight");
  await page.click("#back");
  await expect(app.timeline).toHaveValue("30");
  expect(await app.picture()).toBe(direct);
});

test("Space plays to the end, and stepping pauses", async ({ app, page }) => {
  await page.click("#problem-jailbreak");
  await app.freezeTime();
  await page.keyboard.press("Space");
  await page.clock.runFor(5000);
  await expect(app.timeline).not.toHaveValue("0");
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("#play")).toHaveText("Play");
  await app.option("#speed", (slider) => slider.fill("4"));
  await page.click("#play");
  await page.clock.runFor(5000);
  await expect(app.sentence).toContainText("3 doors opened");
  await expect(page.locator("#play")).toHaveText("Play");
});

test("a paused page comes to rest and draws nothing", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.freezeTime();
  await page.evaluate(() => {
    const original = window.requestAnimationFrame;
    window.requestAnimationFrame = (callback) => {
      window.framesAskedFor++;
      return original(callback);
    };
  });
  const framesInNext = async (milliseconds) => {
    await page.evaluate(() => (window.framesAskedFor = 0));
    await page.clock.runFor(milliseconds);
    return page.evaluate(() => window.framesAskedFor);
  };
  await page.click("#play");
  expect(await framesInNext(1000)).toBeGreaterThan(30);
  await page.click("#play");
  await page.clock.runFor(3000);
  expect(await framesInNext(3000)).toBe(0);
});

test("pointing at a chip marks its cell, until the chip is popped", async ({ app, page }) => {
  await app.load("@.");
  await app.phase("BFS", 1);
  const chip = (await app.strip(1)).find(({ text }) => text === "1");
  await page.mouse.move(chip.x, chip.y);
  expect((await app.drawn(0, 1)).colours).toContain("accent");
  await page.keyboard.press("ArrowRight");
  expect((await app.drawn(0, 1)).colours).not.toContain("accent");
});

test("a waiting map opens at the end of its search", async ({ app, page }) => {
  await page.click("#problem-jailbreak");
  await app.phase("Add");
  const name = (await app.written()).find(({ text }) => text === "From prisoner 1");
  await page.mouse.click(name.x + 40, name.y + 40);
  await expect(page.locator("#phases [aria-current=true]")).toContainText("Prisoner 1");
  expect((await app.drawn(4, 9)).texts).toEqual(["3"]);
});

test("the wheel zooms, the right button pans, the axes stay, and fit undoes it", async ({ app, page }) => {
  const [{ x, y }, fitted] = [await app.at(4, 9), await app.picture()];
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -600);
  await expect(page.locator("#zoom-fit")).toHaveAttribute("aria-disabled", "false");
  await page.mouse.down({ button: "right" });
  await page.mouse.move(x - 80, y - 20);
  await page.mouse.up({ button: "right" });
  const cell = await app.at(4, 9);
  expect([cell.x, cell.y].map((value) => Math.round(value))).toEqual(
    [x - 80, y - 20].map((value) => expect.closeTo(value, -0.5)),
  );
  const board = await page.locator("#board").boundingBox();
  const axis = (await app.written()).find(({ text }) => text === "9");
  expect(axis).toMatchObject({ x: expect.closeTo(cell.x), y: expect.closeTo(board.y + 8, -0.5) });
  await page.click("#zoom-fit");
  await page.mouse.move(0, 0);
  expect(await app.picture()).toBe(fitted);
});

test("every case of the jury's Fire file can be picked", async ({ app, page }) => {
  test.skip(!hasShared, NO_SHARED);
  const { path, answers } = sharedCases("judge-data").find(({ name }) => name === "fire.in");
  await page.setInputFiles("#open", path);
  await expect(page.locator("#case-list option")).toHaveCount(35);
  for (const [index, answer] of answers.entries()) {
    await page.selectOption("#case-list", { index });
    await app.expectAnswer(answer);
  }
});

test("a map of a million cells plays to its end, and can be edited", async ({ app, page }) => {
  await app.open(openFloor(1000).join("\n"));
  await app.expectAnswer(500);
  await page.click("[data-tool=fire]");
  await app.drag([400, 400], [400, 600], [600, 600], [600, 400], [390, 400]);
  await app.expectAnswer("IMPOSSIBLE");
  await page.click("#undo");
  await app.expectAnswer(500);
  await app.option("#speed", (slider) => slider.fill("3"));
  await app.freezeTime();
  await page.click("#play");
  for (let jump = 0; jump < 40; jump++) {
    await page.clock.fastForward(250);
  }
  await expect(app.timeline).toHaveValue(await app.timeline.getAttribute("max"));
});

test("a large map is coarse while its timeline is dragged, and exact once it rests", async ({
  app,
  page,
}) => {
  await app.open(openFloor(600).join("\n"));
  await app.expectAnswer(300);
  await app.freezeTime();
  const seek = (step) => app.timeline.fill(String(step));
  await seek(90_000);
  const exact = await app.picture();
  await seek(50_000);
  await seek(90_000);
  expect(await app.picture()).not.toBe(exact);
  expect((await app.drawn(300, 300)).colours).not.toContain("floor");
  await page.clock.runFor(200);
  expect(await app.picture()).toBe(exact);
  await expect(app.sentence).toContainText("Pop");
});
