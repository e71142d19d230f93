import { expect, openFloor, test } from "./support.js";

const SIZES = [
  [375, 553],
  [390, 664],
  [844, 390],
  [768, 1024],
  [1024, 768],
  [1366, 768],
];

/** The step at which the deque is longest, and its length then. */
function findFullest(page) {
  return page.evaluate(async () => {
    const timeline = document.querySelector("#timeline");
    let fullest = { step: 0, length: 0 };
    for (let step = 0; step <= timeline.max; step++) {
      timeline.value = step;
      timeline.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise(requestAnimationFrame);
      const { length } = document.querySelectorAll("#deque li");
      if (length > fullest.length) {
        fullest = { step, length };
      }
    }
    return fullest;
  });
}

for (const problem of ["fire", "jailbreak"]) {
  test(`the deque of the ${problem} example is whole at every size, and on a projector`, async ({
    app,
    page,
  }) => {
    await page.click(`#problem-${problem}`);
    const { step, length } = await findFullest(page);
    expect(length).toBeGreaterThan(6);
    await app.timeline.fill(String(step));
    await app.timeline.blur();
    for (const isPresenting of [false, true]) {
      await page.evaluate(() => {
        // A window that is full screen cannot be resized.
        document.documentElement.requestFullscreen = undefined;
      });
      if (isPresenting) {
        await page.keyboard.press("f");
      }
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        await app.settled();
        expect(await app.folds(), `${width}×${height}`).toEqual([]);
      }
    }
  });
}

test("chips say which cell they hold", async ({ app }) => {
  await app.timeline.fill("1");
  const names = (await app.strip(7)).map(({ text }) => text).filter((text) => text.startsWith("("));
  expect(names).toEqual(["(1,1)", "(5,2)", "(1,2)", "(2,1)"]);
});

test("a deque that must fold shows its count on every frame of a step", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.load(openFloor(40).join("\n"));
  await app.timeline.fill("400");
  await app.freezeTime();
  await page.click("#next");
  for (let frame = 0; frame < 12; frame++) {
    await page.clock.runFor(80);
    const [fold] = await app.folds();
    expect(Number(fold)).toBeGreaterThan(30);
  }
});
