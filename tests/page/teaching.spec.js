import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, readProjectFile, serving, test } from "./support.js";

test("by neighbour, each of the four has its reason and its line of code", async ({ app, page }) => {
  await app.load("**.\n@##");
  await page.click("#show-code");
  await page.click("#code-panel >> text=C++");
  await app.timeline.fill("1");
  await app.option("[data-stride=neighbour]");
  const expected = [
    ["Pop B", "q.pop()"],
    ["off the map", "nr < 0"],
    ["to the back", "q.push({nr"],
    ["is a wall", "'#'"],
    ["Already visited", "!= -1"],
  ];
  for (const [reason, line] of expected) {
    await page.click("#next");
    await expect(app.sentence).toContainText(reason);
    await expect(page.locator("#code .lit")).toContainText(line);
  }
  await expect(page.locator("#code .values")).toContainText("nr=0 nc=0");
  await page.click("#code-panel >> text=Python");
  await page.click("#copy-code");
  await expect.poll(() => app.clipboard()).toMatch(/^from collections.*q\.popleft\(\)\n/s);
  await page.reload();
  await expect(page.locator("#code-panel [aria-pressed=true]")).toHaveText("Python");
});

test("strides of a wave and of a phase", async ({ app, page }) => {
  await page.click("#options summary");
  await page.click("[data-stride=wave]");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Escape");
  await expect(app.timeline).toHaveValue("2");
  await app.option("[data-stride=phase]");
  await page.click("#next");
  expect(await app.chips()).toEqual([]);
  await page.click("#next");
  await expect(page.locator("#phases [aria-current=true]")).toContainText("Person");
});

test("a chosen cell tells its story and jumps to its push", async ({ app, page }) => {
  await page.click("[data-tool=move]");
  await app.click(3, 6);
  await expect(page.locator("#cell-card li")).toContainText(["distance 6", "distance 2, pushed by (3,5)"]);
  await page.locator("#cell-card li").nth(1).getByText("Pushed: step").click();
  expect((await app.chips()).at(-1)).toBe("(3,6)");
  await app.click(0, 0);
  await expect(page.locator("#cell-card")).toContainText("No search enters a wall.");
  await app.expectAnswer(10);
});

test("presenter mode keeps the board, the sentence and the whole algorithm in view", async ({
  app,
  page,
}) => {
  await page.click("#problem-jailbreak");
  await app.phase("Prisoner 1");
  await page.click("#present");
  for (const id of ["toolbar", "options", "lesson"]) {
    await expect(page.locator(`#${id}`)).toBeHidden();
  }
  for (const id of ["board", "sentence", "question", "code", "play"]) {
    await expect(page.locator(`#${id}`)).toBeInViewport({ ratio: 0.99 });
  }
  await page.keyboard.press("PageDown");
  await expect(page.locator("#code .lit")).toContainText(["pop", "push_front", "push_back"]);
  await page.keyboard.press("f");
  await page.keyboard.press("?");
  await expect(page.locator("#keys-dialog")).toContainText("PageDown");
});

test("a screen reader hears steps taken by hand, but only phases during play", async ({ app, page }) => {
  await page.click("#next");
  await expect(page.locator("#announcer")).toContainText("Pop A");
  await app.freezeTime();
  await page.click("#play");
  await page.clock.runFor(4000);
  await expect(app.timeline).not.toHaveValue("1");
  await expect(page.locator("#announcer")).toHaveText(/^First, a forecast/);
});

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("the page is Korean, errors too, until it is switched", async ({ app, page }) => {
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await app.open("#@X");
    await expect(app.message).toContainText("1번째 줄 3번째 글자");
    await page.click("#language");
    await expect(app.message).toContainText("Line 1, column 3");
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});

test("a step saves as a PNG and a run as a GIF, which can be cancelled", async ({ app, page }) => {
  await app.toEnd();
  const { colours, texts } = await app.readImage(await app.download(() => app.menu("save-png")));
  expect(colours).toEqual(expect.arrayContaining(["wall", "floor", "person", "good", "bad"]));
  expect(texts.join(" ")).toContain(await app.sentence.textContent());
  let downloads = 0;
  page.on("download", () => downloads++);
  await page.evaluate(async () => {
    // The dialog shows once the click's own task has ended.
    await document.getElementById("save-gif").click();
    document.querySelector("#gif-dialog [data-closes]").click();
  });
  await app.load("*.@");
  const gif = (await app.download(() => app.menu("save-gif"))).toString("latin1");
  expect(gif.slice(0, 6)).toBe("GIF89a");
  expect(gif.split("\x21\xf9\x04").length - 1).toBe(Number(await app.timeline.getAttribute("max")) + 1);
  expect(downloads).toBe(1);
});

test("a GIF of a 12×12 prison has its numbers, and a PNG of a mistake names both queues", async ({
  app,
  page,
}) => {
  await app.load(["$#.*.*******", ...Array(10).fill("*".repeat(12)), "$***********"].join("\n"));
  await page.evaluate(() => {
    const { getImageData } = CanvasRenderingContext2D.prototype;
    window.gifFrames = [];
    CanvasRenderingContext2D.prototype.getImageData = function (...box) {
      window.gifFrames.push(this.canvas.texts?.map(({ text }) => text));
      return getImageData.apply(this, box);
    };
  });
  await app.download(() => app.menu("save-gif"));
  const frames = await page.evaluate(() => window.gifFrames);
  expect(
    frames.some((texts) =>
      ["0", "Deque", "outside: 0", "From prisoner 1"].every((text) => texts.includes(text)),
    ),
  ).toBe(true);

  await app.visit("#v=1&slide=mark");
  const { texts } = await app.readImage(await app.download(() => app.menu("save-png")));
  expect(texts.filter((text) => /^(Correct|Mistake|Queue)/.test(text))).toEqual([
    expect.stringMatching(/^Correct: \d+ pushes$/),
    "Queue",
    expect.stringMatching(/^Mistake: \d+ pushes$/),
    "Queue",
  ]);
});

test("the worksheet prints as a blank page and a key", async ({ app, page }) => {
  for (const [problem, axes] of Object.entries({ fire: 12 + 7, jailbreak: 11 + 5 })) {
    await page.click(`#problem-${problem}`);
    await app.menu("make-worksheet");
    const queue = problem === "fire" ? "(2,5) (3,6) (4,5) (5,4)" : "(1,2) (1,1) (3,1) (3,3)";
    await expect(page.locator("#worksheet section").last()).toContainText(`their pushes: ${queue}`);
    await expect(page.locator("#worksheet section").first()).toContainText(
      problem === "fire" ? "ignores the fire" : "is round",
    );
    await expect(page.locator("#worksheet h3")).toHaveText([/worksheet/, /answer key/]);
    const [blank, key] = await page
      .locator("#worksheet section")
      .evaluateAll((sections) =>
        sections.map((section) => [...section.querySelectorAll("canvas")].map(({ texts }) => texts.length)),
      );
    // A blank grid has its row and column numbers and no others.
    expect(blank).toEqual(blank.map(() => axes));
    expect(key.filter((count) => count > axes + 15)).toHaveLength(blank.length);
    expect((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
    await page.keyboard.press("Escape");
  }
});

test("over HTTP, the snippet frames the map with the transport alone", async ({ app, page }) => {
  await app.menu("embed");
  await expect(page.locator("#embed-dialog")).toContainText("opened from a file");
  const pages = { "/": readProjectFile("dist/index.html") };
  await serving(pages, async (address) => {
    await page.goto(address);
    await page.click("#problem-jailbreak");
    await app.menu("embed");
    await expect(page.locator("#element-snippet")).toHaveValue(new RegExp(`src="${address}escape-bfs.js"`));
    pages["/blog"] = await page.inputValue("#embed-snippet");
    await page.goto(`${address}blog`);
    const frame = page.frameLocator("iframe");
    await frame.locator("#timeline").press("End");
    await expect(frame.locator("#sentence")).toContainText("3 doors opened");
    await expect(frame.locator("#toolbar")).toBeHidden();
  });
});

test("an embedded slide has its Next and its explanation, and an exercise no idle buttons", async ({
  app,
  page,
}) => {
  await app.visit("#v=2&slide=problem&embed=1");
  await page.click("#slide-choices >> text=9");
  await expect(page.locator("#slide-answer")).toContainText("You found it by eye");
  await page.click("#slide-next");
  await expect(page.locator("#slide-title")).toHaveText("BFS spreads in waves");
  await app.visit("#v=2&slide=deque-turn&embed=1");
  await expect(page.locator("#turn-prompt")).toBeVisible();
  await expect(page.locator("#play")).toBeHidden();
});

test("the page runs in a srcdoc frame", async ({ app, page }) => {
  await serving({ "/": "<iframe width=1200 height=700></iframe>" }, async (address) => {
    await app.page.goto(address);
    await page
      .locator("iframe")
      .evaluate(
        (frame, html) => frame.setAttribute("srcdoc", html),
        String(readProjectFile("dist/index.html")),
      );
    await page.frameLocator("iframe").locator("#next").click();
    await expect.poll(() => page.frames()[1].evaluate(() => location.hash)).toMatch(/tick=9/);
  });
});

test("no picture gives away an answer that the page hides, and only homework has a worksheet with no key", async ({
  app,
  page,
}) => {
  const picture = async () => app.readImage(await app.download(() => app.menu("save-png")));
  await app.visit("#v=2&slide=problem");
  const question = await picture();
  expect(question.texts.join(" ")).not.toMatch(/steps|exit/);
  expect(question.colours).not.toContain("good");
  await expect(page.locator("#save-gif")).toHaveCount(0);
  await app.menu("make-worksheet");
  await expect(page.locator("#worksheet")).toContainText("answer key");
  await app.visit();
  await app.open("---\nescape-bfs-lesson: 1\nhide: answers\n---\n## One\n```\n#@.\n```");
  await app.menu("make-worksheet");
  await expect(page.locator("#worksheet h3").first()).toContainText("worksheet");
  await expect(page.locator("#worksheet")).not.toContainText("answer key");

  await app.visit("#v=2&slide=waves");
  expect((await picture()).colours).toContain("accent");
  await app.visit("#v=2&slide=deque-turn");
  await app.click(1, 1);
  const exercise = (await picture()).texts.join(" ");
  expect([exercise.includes("Deque"), exercise.includes("Pop")]).toEqual([true, false]);
  await app.visit("#v=2&slide=relax");
  await expect(page.locator("#save-png")).toHaveCount(0);
});

test("a lesson can be saved as one page, which opens on it and keeps the notices", async ({
  app,
  browser,
}) => {
  await app.open('---\nescape-bfs-lesson: 1\n---\n## Ours </script> & "theirs"\n```\nS.\n.G\n```\n## Second');
  const saved = await app.download(() => app.menu("save-page"));
  expect(String(saved)).toContain("Permission is hereby granted");
  const path = test.info().outputPath("lesson.html");
  writeFileSync(path, saved);
  const student = await browser.newPage();
  await student.goto(pathToFileURL(path).href);
  await expect(student.locator("#slide-title")).toHaveText('Ours </script> & "theirs"');
  await expect(student.locator("#answer")).toHaveAttribute("data-value", "2");
  await expect(student.locator("header")).toHaveCount(1);
});
