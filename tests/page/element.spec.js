// <escape-bfs> on somebody else's page, opened from disk.

import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { marked } from "marked";
import { App, expect, readProjectFile, test } from "./support.js";

const ROWS = "#####\n#*@..\n#####";
const figure = (attributes = "", rows = ROWS) =>
  `<escape-bfs ${attributes}><pre>\n${rows}\n</pre></escape-bfs>`;

/** The post declares no encoding, as many do not. */
async function post(page, body, script = '<script src="escape-bfs.js"></script>') {
  const folder = test.info().outputDir;
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/escape-bfs.js`, readProjectFile("dist/escape-bfs.js"));
  writeFileSync(
    `${folder}/post.html`,
    `<!doctype html><html lang="en"><title>Post</title>${script}<main><h1>Post</h1>${body}</main>`,
  );
  await page.goto(pathToFileURL(`${folder}/post.html`).href);
  await page.evaluate(() => customElements.whenDefined("escape-bfs").then(() => {}));
  return page.locator("escape-bfs");
}

const inMarkdown = (snippet) => marked.parse(`Some words.\n\n${snippet}\n\nMore words.`);
const stateOf = (element) => element.evaluate(({ map, step, answer }) => ({ map, step, answer }));

test("the README's figure shows its step, and its properties read and write", async ({ app, page }) => {
  const element = await post(
    page,
    inMarkdown(/```html\n(<script src="escape-bfs.js".*?)```/s.exec(readProjectFile("README.md"))[1]),
    "",
  );
  expect(await stateOf(element)).toEqual({ map: `1\n5 3\n${ROWS}\n`, step: 3, answer: "3" });
  await expect(app.sentence).toContainText("Pop C");
  expect((await app.drawn(1, 3)).texts).toContain("2");
  await element.evaluate((self) => Object.assign(self, { map: "**#**\n*$.$*\n*****", step: 1e9 }) && null);
  await expect(app.sentence).toContainText("1 door opened");
  expect((await stateOf(element)).step).toBe(Number(await app.timeline.getAttribute("max")));
  await element.evaluate((self) => self.setAttribute("mistake", "separate"));
  await expect(page.locator("#board canvas")).toHaveCount(2);
});

test("refused text says why and has no answer, until it is mended", async ({ app, page }) => {
  const element = await post(page, figure("", "#@X &lt;img src=x&gt;"));
  await expect(element.getByRole("alert")).toContainText(/No map|Line/);
  expect((await stateOf(element)).answer).toBe(null);
  for (const [map, words] of [
    ["#@X", "X is not a Fire symbol"],
    ["@.\n\n$$", "several maps"],
  ]) {
    await element.evaluate((self, text) => (self.map = text), map);
    await expect(element.getByRole("alert")).toContainText(words);
  }
  await element.evaluate((self) => (self.textContent = "@."));
  await expect(app.sentence).toContainText("Press Play");
  await element.evaluate((self) => self.setAttribute("mistake", "door-sum"));
  await expect(element.getByRole("alert")).toContainText("Use one of: tie,");
  expect((await stateOf(element)).answer).toBe(null);
});

test("only an editable figure is drawn on, and it says so once for each stroke", async ({ app, page }) => {
  const element = await post(page, figure());
  await page.evaluate(() => {
    window.answers = [];
    document.addEventListener("change", ({ target }) => window.answers.push(target.answer));
  });
  await app.click(1, 4);
  await expect(page.locator("#tools")).toHaveCount(0);
  await element.evaluate((self) => self.toggleAttribute("editable"));
  await expect(page.locator("#tools")).toBeVisible();
  await app.drag([1, 3], [1, 4]);
  await expect(page.locator("#answer")).toHaveText("IMPOSSIBLE");
  await element.evaluate((self) => (self.map = "@"));
  expect(await page.evaluate(() => window.answers)).toEqual(["IMPOSSIBLE"]);
});

test("figures take keys only while focused, and leave the wheel, the address and storage alone", async ({
  app,
  page,
}) => {
  const elements = await post(page, `${figure()}${figure()}<p style="height:200vh"></p>`);
  await page.evaluate(() => localStorage.clear());
  const steps = () => elements.evaluateAll((all) => all.map(({ step }) => step));
  await page.keyboard.press("ArrowRight");
  expect(await steps()).toEqual([0, 0]);
  await app.click(0, 0);
  await page.keyboard.press("ArrowRight");
  expect(await steps()).toEqual([1, 0]);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
  expect(await page.evaluate(() => [location.hash, localStorage.length])).toEqual(["", 0]);
});

test("a figure follows the host's language and colours, and no other style crosses", async ({
  app,
  page,
}) => {
  const body = `${figure('step="2" style="position: absolute; inset: 300px 8px auto"')}<button>Ours</button>`;
  const element = await post(page, body);
  await expect(page.locator("#board canvas")).toHaveAttribute("data-camera");
  const plain = await element.screenshot();
  await page.addStyleTag({
    content: `html { font-size: 40px } pre, p, canvas { display: none }
      main, escape-bfs { font: italic 9px/3 serif; letter-spacing: 4px; --ink: red }`,
  });
  expect(plain.equals(await element.screenshot())).toBe(true);
  await expect(page.getByText("Ours")).toHaveCSS("border-radius", "0px");

  await page.evaluate(() => (document.documentElement.lang = "ko-KR"));
  await expect(page.locator("#play")).toHaveText("재생");
  await element.evaluate((self) => (self.lang = "en"));
  await expect(page.locator("#play")).toHaveText("Play");
  const background = () => page.locator(".figure").evaluate((self) => getComputedStyle(self).backgroundColor);
  expect(await background()).toBe("rgb(245, 241, 232)");
  await page.evaluate(() => (document.body.style.color = "oklch(0.95 0.01 250)"));
  await expect.poll(background).toBe("rgb(26, 30, 38)");
  await app.settled();
});

test("a figure off screen neither draws nor plays, and one that is put back goes on", async ({
  app,
  page,
}) => {
  const element = await post(page, `<p style="height:200vh"></p>${figure("autoplay")}`);
  const canvas = page.locator("#board canvas");
  await app.settled();
  await expect(canvas).not.toHaveAttribute("data-camera");
  await element.scrollIntoViewIfNeeded();
  await expect.poll(async () => (await stateOf(element)).step).toBeGreaterThan(0);
  const left = await element.evaluate((self) => {
    self.removeAttribute("autoplay");
    self.step = 4;
    self.remove();
    const canvases = self.shadowRoot.querySelectorAll("canvas").length;
    document.body.prepend(self);
    scrollTo(0, 0);
    return canvases;
  });
  expect(left).toBe(0);
  await page.click("#next");
  expect((await stateOf(element)).step).toBe(5);
  expect((await app.drawn(0, 0)).colours).toContain("wall");
});

test("figures share one engine, which gets back the memory of those that are removed", async ({ page }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    window.memories = [];
    WebAssembly.instantiate = async (...given) => {
      const made = await instantiate(...given);
      window.memories.push(made.instance.exports.memory);
      return made;
    };
  });
  await post(page, figure() + figure());
  const sizes = await page.evaluate(() => {
    const map = `@${`${".".repeat(200)}\n`.repeat(200).slice(1)}`;
    return Array.from({ length: 12 }, () => {
      document.body.appendChild(Object.assign(document.createElement("escape-bfs"), { map })).remove();
      return window.memories.map(({ buffer }) => buffer.byteLength);
    });
  });
  expect(sizes.at(-1)).toEqual([sizes[2][0]]);
});

test("a figure fits 320 pixels, and axe finds nothing", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await post(page, figure('editable step="40"', "**#**\n*$.$*\n*****"));
  await new App(page).settled();
  const overflowing = (frame) =>
    [...frame.querySelectorAll("button, canvas, p")].filter(
      (part) => part.getBoundingClientRect().right > frame.getBoundingClientRect().right,
    ).length;
  expect(await page.locator(".figure").evaluate(overflowing)).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await page.evaluate(axe.source);
  expect((await page.evaluate(() => window.axe.run())).violations.map(({ id }) => id)).toEqual([]);
});

test("Share's snippet shows the same map at the same step", async ({ app, page }) => {
  await page.click("#problem-jailbreak");
  await app.timeline.fill("70");
  await app.settled();
  const sentence = await app.sentence.textContent();
  await app.menu("embed");
  const element = await post(page, inMarkdown(await page.inputValue("#element-snippet")), "");
  await expect(app.sentence).toHaveText(sentence);
  expect(await stateOf(element)).toMatchObject({ step: 70, answer: "3" });
});

test("rows may end as an editor saves them, or come in an attribute", async ({ page }) => {
  const rows = ROWS.split("\n");
  const contents = [rows.join("<br>"), rows.join("<br />\n"), `<p>${rows.join("</p>\n<p>")}</p>`];
  const figures = contents.map((content) => `<escape-bfs>${content}</escape-bfs>`);
  const elements = await post(page, `${figures.join("")}<escape-bfs map="${ROWS}">A map</escape-bfs>`);
  expect(await elements.evaluateAll((all) => all.map(({ map }) => map))).toEqual(
    Array(4).fill(`1\n5 3\n${ROWS}\n`),
  );
});

test("a step that is set before connecting stands, in whichever order the map comes", async ({ page }) => {
  await post(page, "");
  const steps = await page.evaluate((rows) => {
    const orders = [
      { step: 4, map: rows },
      { map: rows, step: 4 },
      { textContent: rows, step: 4 },
    ];
    return orders.map(
      (given) => document.body.appendChild(Object.assign(document.createElement("escape-bfs"), given)).step,
    );
  }, ROWS);
  expect(steps).toEqual([4, 4, 4]);
});

test("a post can play a figure, and follow its steps", async ({ app, page }) => {
  const element = await post(page, figure('step="2"'));
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener("stepchange", ({ target }) => window.heard.push(target.step));
  });
  await element.evaluate((self) => [5, 6, 7].map((step) => (self.step = step)));
  await app.settled();
  expect(await page.evaluate(() => window.heard)).toEqual([7]);
  const states = await element.evaluate((self) =>
    ["play", "play", "pause"].map((call) => self[call]() ?? [self.playing, self.step]),
  );
  expect(states).toEqual([
    [true, 8],
    [true, 8],
    [false, 8],
  ]);
});

test("in a scaled slide, a click draws on its cell and the keys stay in the figure", async ({
  app,
  page,
}) => {
  const element = await post(page, `<div style="scale: 0.5; width: 900px">${figure("editable")}</div>`);
  await page.evaluate(() => document.addEventListener("keydown", () => (document.title = "Next slide")));
  await app.settled();
  const canvas = page.locator("#board canvas");
  const [left, top, side] = (await canvas.getAttribute("data-camera")).split(" ").map(Number);
  const box = await canvas.boundingBox();
  await page.mouse.click(box.x + (left + 4.5 * side) / 2, box.y + (top + 1.5 * side) / 2);
  await page.keyboard.press("ArrowRight");
  expect(await stateOf(element)).toMatchObject({ map: "1\n5 3\n#####\n#*@.#\n#####\n", step: 1 });
  await expect(page).toHaveTitle("Post");
  await page.click("#undo");
  expect((await stateOf(element)).answer).toBe("3");
});

test("a figure has a width where its host shrinks to fit, and stays on a phone's screen", async ({
  page,
}) => {
  const hosts = `<div style="display: flex; justify-content: center">${figure()}</div><table><td>${figure()}</table>`;
  const elements = await post(page, hosts);
  const widths = () => elements.evaluateAll((all) => all.map(({ offsetWidth }) => offsetWidth));
  expect(await widths()).toEqual([630, 630]);
  await page.setViewportSize({ width: 340, height: 640 });
  expect(Math.min(...(await widths()))).toBeGreaterThan(300);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
});

test("a figure holds pixels only on screen and for printing, and fits the paper", async ({ app, page }) => {
  const elements = await post(page, `${figure()}<p style="height:200vh"></p>${figure()}`);
  const havePixels = () =>
    page.locator("#board canvas").evaluateAll((all) => all.map(({ width }) => width > 0));
  await expect.poll(havePixels).toEqual([true, false]);
  await elements.last().scrollIntoViewIfNeeded();
  await expect.poll(havePixels).toEqual([false, true]);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  expect(await havePixels()).toEqual([true, true]);
  await page.emulateMedia({ media: "print" });
  await page.setViewportSize({ width: 500, height: 700 });
  await app.settled();
  expect((await page.locator("#board canvas").first().boundingBox()).width).toBeLessThan(500);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });
  const VIEWPORT = '<meta name="viewport" content="width=device-width">';

  test("a mistake's figure names it, fits the screen and keeps its height", async ({ app, page }) => {
    const element = await post(page, VIEWPORT + figure('mistake="separate"', "***#***\n*$#.#$*\n*******"));
    await expect(page.locator("#mistake")).toContainText("Mistake: ");
    const heights = new Set();
    for (let step = 0; step < 70; step += 3) {
      await element.evaluate((self, to) => (self.step = to), step);
      await app.settled();
      heights.add((await element.boundingBox()).height);
    }
    expect(heights.size).toBe(1);
    await element.evaluate((self) => self.scrollIntoView());
    await expect(element).toBeInViewport({ ratio: 0.99 });
    await expect(page.locator("#play")).toBeInViewport({ ratio: 1 });
  });

  test("a finger moves nobody until a tool is picked", async ({ app, page, context }) => {
    const element = await post(page, VIEWPORT + figure("editable"));
    const input = await context.newCDPSession(page);
    async function swipe() {
      for (const [type, col] of [
        ["touchStart", 2],
        ["touchMove", 3],
        ["touchMove", 4],
      ]) {
        const { x, y } = await app.at(1, col);
        await input.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
      }
      await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await app.settled();
      return (await stateOf(element)).answer;
    }
    expect(await swipe()).toBe("3");
    await page.click("[data-tool=move]");
    expect(await swipe()).toBe("1");
  });
});
