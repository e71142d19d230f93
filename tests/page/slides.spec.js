// Every slide of the lesson fits the screen.

import { expect, test } from "./support.js";

const PHONE = { width: 390, height: 664 };
/** In pixels. The numbers on smaller cells cannot be read. */
const SMALLEST_CELL = 15;
const ALWAYS_IN_VIEW = [
  "#board canvas",
  "#sentence",
  "#slide-progress",
  "#slide-chapter",
  "#slide-question",
  "#slide-choices button",
  "#slide-answer .verdict",
  "#turn-prompt",
  "#slide-steps button",
].join();

/** Runs in the page, and names all that is cut off or too small. */
function findFaults([selector, smallestCell]) {
  const faults = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) {
    faults.push("the page scrolls");
  }
  for (const part of [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility())) {
    const box = part.getBoundingClientRect();
    const room = (part.closest("#slide-words, #board") ?? document.body).getBoundingClientRect();
    const overhang = Math.max(
      room.top - box.top,
      box.bottom - room.bottom,
      room.left - box.left,
      box.right - room.right,
    );
    if (overhang > 1) {
      faults.push(`cut off: ${part.id || part.textContent || part.tagName}`);
    }
    const cell = part.dataset.camera?.split(" ")[2];
    if (Number(cell) < smallestCell) {
      faults.push(`cells of ${cell} pixels`);
    }
  }
  return faults;
}

/** Checks every stop of the lesson, that its deque is whole, and that Next never moves. */
async function expectEveryStopToFit(app, page) {
  const next = page.locator("#slide-next");
  await app.freezeTime();
  const boxOfNext = async () => Object.values(await next.boundingBox());
  const place = (await boxOfNext()).map((pixels) => expect.closeTo(pixels, 1));
  await app.clickThroughLesson(async (title) => {
    expect(await app.folds(), title).toEqual([]);
    await expect.poll(() => page.evaluate(findFaults, [ALWAYS_IN_VIEW, SMALLEST_CELL]), title).toEqual([]);
    expect(await boxOfNext(), title).toEqual(place);
  });
  await expect(page.locator("#student-name")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("#copy-results")).toBeInViewport({ ratio: 1 });
}

for (const locale of ["en", "ko"]) {
  test.describe(`on a phone, in ${locale}`, () => {
    test.use({ viewport: PHONE, locale });

    test("every slide has its map, its question and its buttons in view", async ({ app, page }) => {
      await app.visit("#lesson");
      await expectEveryStopToFit(app, page);
    });

    test("an exercise's menus open on the screen, and lead to the other tabs", async ({ app, page }) => {
      await app.visit("#v=2&slide=bfs-turn");
      for (const menu of await app.each("details.menu:visible")) {
        await menu.locator("summary").click();
        await expect(menu.locator("> div")).toBeInViewport({ ratio: 1 });
        await page.keyboard.press("Escape");
      }
      await app.menu("explore");
      await expect(page.locator("#question")).toBeInViewport();
    });
  });
}

test("on a projector, every slide has its progress, its question and its buttons in view", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await app.visit("#lesson");
  await page.keyboard.press("f");
  await expect(page.locator("header")).toHaveCount(0);
  await expect(page.locator("#slide-progress i")).toHaveCount(6);
  await expectEveryStopToFit(app, page);
});
