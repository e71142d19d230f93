import { solve } from "../../cli/api.js";
import { forwardTo, linkTo } from "../../cli/page.js";
import { expect, test } from "./support.js";

test("every mistake has a map that exposes it, a divergence and a line that fixes it", async ({
  app,
  page,
}) => {
  await page.click("#check");
  for (const [problem, count] of [
    ["fire", 9],
    ["jailbreak", 7],
  ]) {
    await page.click(`#problem-${problem}`);
    await expect(page.locator("#board canvas")).toHaveCount(1);
    await page.selectOption("#mistake", { index: 1 });
    await expect(page.locator("#mistake option")).toHaveCount(count);
    for (let index = 0; index < count; index++) {
      await page.selectOption("#mistake", { index });
      await page.click("#mistake-result >> text=Show a small map");
      await expect(page.locator(".scoreboard div")).toHaveCount(2);
      const [right, wrong] = await page.locator(".scoreboard div").allTextContents();
      expect(right.replace("Correct", "")).not.toBe(wrong.replace("Mistake", ""));
      await expect(page.locator("#mistake-result")).toContainText(`step ${await app.timeline.inputValue()}`);
      await expect(page.locator("#mistake-result .fix")).not.toBeEmpty();
      await expect(page.locator("#board canvas")).toHaveCount(2);
    }
  }
});

test("a mistaken sum is shown as the arithmetic that it really did", async ({ page, app }) => {
  await app.load("*#****\n*$$*#*\n******");
  await page.click("#check");
  await page.selectOption("#mistake", "unreached");
  await expect(app.sentence).toContainText("(-1) + (-1) + (-1) − 2 = -5");
});

test("a map that hides a mistake says so", async ({ page, app }) => {
  await app.load("*#@");
  await page.click("#check");
  await page.selectOption("#mistake", "tie");
  await expect(page.locator("#mistake-result")).toContainText("does not expose");
});

test("a mistake is not told in the right method's words", async ({ page, app }) => {
  await app.load("**#**\n*$#$*\n*****");
  await page.click("#check");
  await page.selectOption("#mistake", "door-sum");
  await app.toEnd();
  await expect(app.sentence).toHaveText(/2 doors opened.\s*Mistake: It prints 3.$/);

  await app.load(`@${`${".".repeat(12)}\n`.repeat(12).slice(1, -1)}`);
  await page.selectOption("#mistake", "stack");
  await app.timeline.fill("60");
  await app.freezeTime();
  await page.click("#play");
  await page.clock.runFor(1000);
  await expect(app.sentence).toHaveText(
    /^Correct: Distance \d+: nearer cells always leave the queue first.$/,
  );
});

test("the swelling queue shows both push counts and stops at its cap", async ({ page, app }) => {
  await app.load(`@${`${".".repeat(20)}\n`.repeat(20).slice(1, -1)}`);
  await page.click("#check");
  await page.selectOption("#mistake", "mark-on-pop");
  await expect(page.locator(".scoreboard div")).toContainText([
    "400 pushes",
    /Stopped at the cap2000\d pushes/,
  ]);
});

async function rightOutput({ app, page }) {
  await app.visit("#check");
  return solve(await page.inputValue("#diagnosis-input"));
}

test("output is diagnosed, and each paste replaces the last", async ({ app, page }) => {
  const right = await rightOutput({ app, page });
  await page.click("#diagnosis-copy");
  await expect.poll(async () => solve((await app.clipboard()) || "@")).toBe(right);
  const diagnose = async (output, words) => {
    await page.focus("#diagnosis-output");
    await app.paste(output);
    await expect(page.locator("#diagnosis")).toContainText(words);
    await expect(page.locator("#diagnosis-output")).toHaveValue(output);
  };
  await diagnose(`${right}1`, "101 answers for 100 cases");
  await diagnose(right.replaceAll("IMPOSSIBLE", "<b>no</b>"), "“<b>no</b>”");
  await diagnose(
    right.replace(/\d+/g, (time) => time - 1),
    "The step out is not counted",
  );
  await expect(page.locator("#mistake")).toHaveValue("step-out");
  await page.selectOption("#mistakes-panel .language", "main.py");
  await expect(page.locator("#mistake-result .fix")).toBeInViewport();
  await expect(page.locator("#mistake-result .fix")).not.toContainText(";");
  await diagnose(
    right.replace(/\d+/g, (time) => Number(time) + 1),
    "Every wrong answer is off by +1. None of the known mistakes",
  );
  await page.fill("#diagnosis-output", right);
  await page.click("#diagnosis-check");
  await expect(page.locator("#diagnosis")).toContainText("does not prove");
  await expect(page.locator("#large-inputs")).toBeVisible();
});

test("a dropped output that ends in a crash shows the case that it stopped on", async ({ app, page }) => {
  const answers = (await rightOutput({ app, page })).split("\n");
  const output = `${answers.slice(0, 40).join("\n")}\nTraceback (most recent call last):\nIndexError: list index`;
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "out.txt"));
    return data;
  }, output);
  await page.dispatchEvent("#board", "drop", { dataTransfer });
  await expect(page.locator("#diagnosis")).toContainText(/crashed after printing 40.*IndexError.*case 41/);
  const cases = (await page.inputValue("#diagnosis-input")).split(/^\d+ \d+\n/m);
  await app.expectRows(cases[41].trimEnd());
  await page.click("text=Copy that case");
  await expect.poll(() => app.clipboard()).toContain(cases[41]);
});

test("a verdict goes when its output is edited", async ({ app, page }) => {
  const right = await rightOutput({ app, page });
  await app.paste(right);
  await expect(page.locator("#diagnosis")).toContainText("All 100 are right");
  await page.fill("#diagnosis-output", "1");
  await expect(page.locator("#diagnosis")).toBeEmpty();
});

test("an index error leads with the bounds check, and no other crash does", async ({ app, page }) => {
  await app.visit("#check");
  await page.click("#told-crash");
  await expect(page.locator("#causes li").first()).toContainText("before its bounds are checked");
  for (const [message, isIndexError] of [
    ["IndexError: list index out of range", true],
    ['Exception in thread "main" java.lang.ArrayIndexOutOfBoundsException: -1', true],
    ['Exception in thread "main" java.lang.StringIndexOutOfBoundsException: 5', true],
    ["terminate called after throwing an instance of 'std::out_of_range'", true],
    ["Segmentation fault (core dumped)", false],
    ["IndexError: pop from an empty deque", false],
    ["RecursionError: maximum recursion depth exceeded", false],
  ]) {
    await page.fill("#diagnosis-output", message);
    await page.click("#diagnosis-check");
    await expect(page.locator("#diagnosis")).toContainText(message);
    await expect(page.locator("#diagnosis b", { hasText: "index outside" })).toHaveCount(
      Number(isIndexError),
    );
  }
});

test("the causes are those of the verdict and of the chosen language", async ({ app, page }) => {
  await app.paste(await rightOutput({ app, page }));
  await expect(page.locator("#causes")).toBeHidden();
  await page.click("#if-still-wrong summary");
  await page.selectOption("#large-inputs select", "main.cpp");
  await expect(page.locator("#causes")).toContainText(/“Infinity” is too small.*overflow/);
  await expect(page.locator("#shapes")).toContainText("Fire sealed off");
  await page.click("#told-limit");
  await expect(page.locator("#causes")).toContainText("erase(begin())");
  await expect(page.locator("#causes")).not.toContainText("pop(0)");
  await page.selectOption("#large-inputs .language", "main.py");
  await expect(page.locator("#causes")).toContainText("pop(0)");
  await expect(page.locator("#causes")).not.toContainText("erase(begin())");
});

test("a limit leads to the large inputs, their answers and a line to run", async ({ app, page }) => {
  await app.visit("#check");
  await page.click("#told-limit");
  await expect(page.locator("#small-inputs")).toBeHidden();
  await expect(page.locator("#causes")).toContainText("when popped");
  const corridor = page.locator("#shapes button", { hasText: "Long corridor" });
  const input = String(await app.download(() => corridor.click()));
  expect(input).toMatch(/^1\n1000 1000\n/);
  await expect(corridor).toContainText(`answer ${solve(input).trim()}`);
  await page.selectOption("#large-inputs .language", "main.py");
  await expect(page.locator("#run-line")).toContainText(/python3? main\.py < corridor\.in/);
});

test("the command's link arrives with no fragment to lose", async ({ app, page }) => {
  const address = forwardTo(linkTo("fire", "1\n5 3\n##.##\n#@.*#\n#####\n", "tie"));
  expect(address).not.toContain("#");
  await page.goto("about:blank");
  await page.goto(address, { waitUntil: "commit" });
  await app.ready();
  await app.expectRows("##.##\n#@.*#\n#####");
  await expect(page.locator("#mistake")).toHaveValue("tie");
});

test("a verdict names its problem, and goes with its map", async ({ app, page }) => {
  const right = await rightOutput({ app, page });
  await expect(page.locator("#check-panel h2")).toContainText("Fire (BOJ 5427)");
  await app.paste(right.replace(/\d+/g, (time) => time - 1));
  await expect(page.locator("#diagnosis")).toContainText("its answer is");
  await app.load("###\n#@.\n###");
  await expect(page.locator("#diagnosis")).not.toContainText("its answer is");
  await page.click("#diagnosis button");
  await expect(page.locator("#diagnosis")).toContainText("its answer is");
  await app.paste(right);
  await expect(page.locator("#diagnosis")).toContainText("All 100 are right");
  await expect(page.locator("#mistake-result")).toHaveCount(0);
  await expect(page.locator("#board canvas")).toHaveCount(1);
});
