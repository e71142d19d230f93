import { expect, test } from "./support.js";

for (const [width, height] of [
  [1366, 768],
  [390, 664],
  [375, 553],
  [844, 390],
]) {
  test.describe(`${width}×${height}`, () => {
    test.use({ viewport: { width, height } });
    test("the lit line is in view with the board, and Play stays in its place", async ({ app, page }) => {
      await page.click("#problem-jailbreak");
      await page.click("#next");
      await page.click("#code-panel >> text=Python");
      await page.evaluate(
        () => innerWidth < innerHeight && document.querySelector("#board").scrollIntoView(),
      );
      const places = new Set();
      for (const step of ["1", "70", "150", "197", await app.timeline.getAttribute("max")]) {
        await app.timeline.evaluate(
          (slider, value) => Object.assign(slider, { value }).dispatchEvent(new Event("input")),
          step,
        );
        for (const selector of ["#code .lit", "#board canvas", "#play"]) {
          await expect(page.locator(selector).first()).toBeInViewport({ ratio: 0.9 });
        }
        places.add((await page.locator("#play").boundingBox()).y);
      }
      expect(places.size).toBe(1);
    });
  });
}

test("a program opens at its search, is coloured, and leaves the arrow keys to the steps", async ({
  app,
  page,
}) => {
  await page.click("#show-code");
  await page.click("#code-panel >> text=C++");
  await expect(page.locator("#code >> text=Table bfs(char source)")).toBeInViewport();
  await expect(page.locator("#code .keyword").first()).toHaveCSS("color", "rgb(151, 48, 156)");
  await page.keyboard.press("ArrowRight");
  await expect(app.timeline).toHaveValue("1");
  await page.click("#language");
  await expect(page.locator("#code .comment").first()).toHaveText("// 위, 오른쪽, 아래, 왼쪽.");
});

test("the program shows the values of the cell that is pointed at", async ({ app, page }) => {
  await page.click("#problem-jailbreak");
  await page.click("#show-code");
  await page.click("#code-panel >> text=Java");
  await app.phase("Add");
  const { x, y } = await app.at(3, 5);
  await page.mouse.move(x, y);
  await expect(page.locator("#code .values")).toHaveText("out=2 p1=1 p2=1");
});

test("the zoom buttons cover no cell", async ({ app, page }) => {
  await app.load(`@${".".repeat(99)}`);
  const [buttons, board] = await Promise.all(["#zoom", "#board"].map((id) => page.locator(id).boundingBox()));
  expect(buttons.y + buttons.height).toBeLessThanOrEqual(board.y);
});

/** Runs in the page: the lit lines, and those of them that the listing does not show whole. */
function litLines(listing) {
  const room = listing.getBoundingClientRect();
  const lit = [...listing.querySelectorAll(".lit")];
  const isCut = (box) => box.top < room.top - 1 || box.bottom > Math.min(room.bottom, innerHeight) + 1;
  return {
    all: lit.map((line) => line.textContent),
    unseen: lit.filter((line) => isCut(line.getBoundingClientRect())).map((line) => line.textContent),
  };
}

for (const [width, height] of [
  [1366, 650],
  [390, 664],
]) {
  test(`at ${width}×${height}, every line that Play lights is in view, and both pushes are lit`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.click("#problem-jailbreak");
    await page.click("#next");
    await app.freezeTime();
    const pushes = {
      "main.py": /appendleft.*append\(|append\(.*appendleft/s,
      "main.cpp": /push_back\({nr.*push_front|push_front.*push_back\({nr/s,
      "Main.java": /addLast.*{nr.*addFirst|addFirst.*addLast.*{nr/s,
    };
    for (const [file, pattern] of Object.entries(pushes)) {
      await page.click(`#code-panel [data-file="${file}"]`);
      await page.keyboard.press("Home");
      await page.click("#play");
      await page.evaluate(() => document.querySelector("#board").scrollIntoView());
      const seen = [];
      while ((await page.textContent("#play")) === "Pause") {
        const { all, unseen } = await page.locator("#code").evaluate(litLines);
        expect(unseen).toEqual([]);
        seen.push(...all);
        await page.clock.fastForward(1000);
      }
      expect(seen.join()).toMatch(pattern);
    }
  });
}
