import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { deflateSync } from "node:zlib";
import { readSquare } from "./canvas.js";
import { App, expect, PAGE, test } from "./support.js";

const frozen = JSON.parse(readFileSync(new URL("../formats/v1.json", import.meta.url), "utf8"));
const linkTo = (text) => `#v=1&problem=fire&map=${deflateSync(text).toString("base64url")}`;

/** The names of the maps in Recent. */
async function recent(app) {
  await app.menu("recent");
  const names = await app.page.locator("#recent-list b").allTextContents();
  await app.page.keyboard.press("Escape");
  return names;
}

test("version 2 storage opens whole", async ({ app, page }) => {
  const { storage } = JSON.parse(readFileSync(new URL("../formats/v2.json", import.meta.url), "utf8"));
  await page.evaluate((records) => Object.assign(localStorage, records) && null, storage);
  await app.visit();
  await expect(app.sentence).toContainText("1 + 1 + 1 − 2 = 1");
  await expect(page.locator("#text")).toHaveValue("#@X");
  await expect(page.locator("#code-panel [aria-pressed=true]")).toHaveText("Python");
  expect(await recent(app)).toEqual(["Two exits", "탈옥 5×3", "불 5×3", "불 2×1"]);
  await page.click("#problem-fire");
  await app.expectAnswer(4);
  await page.click("#lesson");
  await expect(page.locator("#slide-choices .wrong")).toHaveText("3");
});

test("the optional parts of version 2 open whole", async ({ app, page }) => {
  const { storage, turn } = JSON.parse(
    readFileSync(new URL("../formats/v2-optional.json", import.meta.url), "utf8"),
  );
  await page.evaluate((records) => Object.assign(localStorage, records) && null, storage);
  await app.visit();
  await app.expectRows("@.");
  await page.click("#show-code");
  await expect(page.locator("#code-panel [aria-pressed=true]")).toHaveText("Pseudocode");
  await page.click("#lesson");
  await app.menu("copy-summary");
  await expect.poll(() => app.clipboard()).toMatch(/way out: not scored.*: skipped 1 part \(wrong moves: 1/s);
  await app.visit(turn);
  await expect(page.locator("#turn-prompt")).toHaveText("Done! Wrong moves: 3. Hints: 0.");
});

test("a stored maze, its link, text that was put aside and the stages open whole", async ({ app, page }) => {
  const { storage, link } = JSON.parse(
    readFileSync(new URL("../formats/v2-maze.json", import.meta.url), "utf8"),
  );
  await page.evaluate((records) => Object.assign(localStorage, records) && null, storage);
  await app.visit();
  await app.expectAnswer(4);
  await expect(app.timeline).toHaveValue("1");
  await app.menu("edit-text");
  await page.click("#text-restore");
  await expect(page.locator("#text")).toHaveValue("S#");
  await page.click("#lesson");
  await app.menu("show-results");
  await expect(page.locator("#results")).toContainText(/Read the gridstage skipped.*its ringstage passed/);
  await app.visit(link);
  await expect(app.sentence).toContainText("The goal at (1,1) is at distance 2");
});

test("a stored name opens, and a pick is ignored where its question has gone", async ({ app, page }) => {
  const { storage } = JSON.parse(
    readFileSync(new URL("../formats/v2-student.json", import.meta.url), "utf8"),
  );
  await page.evaluate((records) => Object.assign(localStorage, records) && null, storage);
  await app.visit();
  await page.click("#lesson");
  await expect(page.locator("#slide-title")).toHaveText("Mark a cell when it is pushed");
  await expect(page.locator("#slide-answer")).toBeEmpty();
  await app.menu("show-results");
  await expect(page.locator("#student-name")).toHaveValue("김하늘");
  await expect(page.locator("#results [data-mark]:not([data-mark=open])")).toHaveText(/way out.*correct/);
});

test("version 2 links, and a version 1 lesson file, open at their slide", async ({ app, page }) => {
  const { links } = JSON.parse(readFileSync(new URL("../formats/v2.json", import.meta.url), "utf8"));
  for (const { fragment, title, step } of links) {
    await app.visit(fragment);
    await expect(page.locator("#slide-title")).toHaveText(title);
    await expect(app.timeline).toHaveValue(String(step));
  }
  await app.visit();
  await app.open(readFileSync(new URL("../formats/lesson-v1.md", import.meta.url)));
  await expect(page.locator("#slide-picker option")).toHaveCount(4);
});

test("version 1 links open at their step", async ({ app }) => {
  // The frozen sentences are in that release's words. These are the steps that it opened, in today's.
  const steps = [
    [3, "Right of (1,2)"],
    [75, "1 + 1 + 1 = 3"],
    [10, "both arrive at 2"],
    [8, "points to the cell that pushed it"],
    [0, /^$/],
  ];
  for (const [index, { fragment, answer }] of frozen.links.entries()) {
    await app.visit(fragment);
    await app.expectAnswer(answer);
    await expect(app.timeline).toHaveValue(String(steps[index][0]));
    await expect(app.sentence).toContainText(steps[index][1]);
  }
});

test("version 1 storage opens whole", async ({ app, page }) => {
  await page.evaluate((records) => Object.assign(localStorage, records) && null, frozen.storage);
  await app.visit();
  await app.expectAnswer(1);
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await expect(app.sentence).toContainText("1 + 1 + 1 − 2 = 1");
  await expect(page.locator("#text")).toHaveValue("#@X");
  await page.click("#problem-fire");
  await app.expectAnswer(4);
  await app.click(0, 0);
  expect(await recent(app)).toHaveLength(3);
  expect(await page.evaluate(() => localStorage["escape-bfs/fire"])).toBe(frozen.storage["escape-bfs/fire"]);
});

test("the address holds the map and the exact tick", async ({ app, page, browser }) => {
  await app.load("$#.\n.*$");
  await app.phase("Prisoner 2");
  await app.option("[data-stride=neighbour]");
  await page.click("#next", { clickCount: 3 });
  await expect(page).toHaveURL(/phase=prisoner2&tick=7&/);
  const other = new App(await browser.newPage({ locale: "en" }));
  await other.page.goto(page.url());
  await expect(other.sentence).toHaveText(await app.sentence.textContent());
  await other.expectRows("$#.\n.*$");
});

test("a reload, or a later visit, restores the work and its step", async ({ app, page }) => {
  await page.click("#next");
  await app.click(3, 11);
  await page.reload();
  await app.expectAnswer("IMPOSSIBLE");
  await app.visit();
  await app.expectAnswer("IMPOSSIBLE");
  await expect(app.timeline).toHaveValue("1");
});

test("a reload from a slow server shows the newest edit, though the address changed meanwhile", async ({
  app,
  page,
}) => {
  let gate = Promise.resolve();
  const server = createServer(async (_, response) => {
    await gate;
    response.setHeader("content-type", "text/html").end(readFileSync(new URL(PAGE)));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    await expect(page).toHaveURL(/map=/);
    const { x, y } = await app.at(3, 11);
    gate = page.waitForEvent("console", (message) => message.text() === "address written");
    const loaded = page.waitForEvent("load");
    await page.evaluate(() => {
      const { replaceState } = history;
      history.replaceState = (...args) => {
        replaceState.apply(history, args);
        if (args[2]) {
          console.log("address written");
        }
      };
      addEventListener("pointerup", () => location.reload());
    });
    await page.mouse.click(x, y);
    await loaded;
    await app.expectAnswer("IMPOSSIBLE");
  } finally {
    server.close();
    server.closeAllConnections();
  }
});

test("play leaves the address alone, and a reload comes back to its step", async ({ app, page }) => {
  await expect(page).toHaveURL(/map=/);
  const address = page.url();
  await app.freezeTime();
  await page.click("#play");
  await page.clock.runFor(12_000);
  const step = await app.timeline.inputValue();
  expect([page.url(), Number(step) > 2]).toEqual([address, true]);
  await app.reportReloads();
  await page.reload();
  await expect(app.timeline).toHaveValue(step);
  await page.clock.runFor(1000);
  await expect(page).not.toHaveURL(address);
});

test("a reload comes back to the tab and the slide before the address has caught up", async ({
  app,
  page,
}) => {
  await expect(page).toHaveURL(/map=/);
  await app.freezeTime();
  await app.reportReloads();
  await page.click("#your-turn");
  await page.reload();
  await expect(page.locator("#turn-prompt")).toBeVisible();

  await page.click("#lesson");
  await page.selectOption("#slide-picker", { index: 2 });
  const title = await page.textContent("#slide-title");
  await page.reload();
  await expect(page.locator("#slide-title")).toHaveText(title);
  await page.clock.runFor(1000);
  await expect(page).toHaveURL(/slide=/);

  await page.click("#explore");
  await page.reload();
  await expect(page.locator("#your-turn")).toBeVisible();
});

test("a link is a change to undo, and editing it starts a new map", async ({ app, page }) => {
  await app.load("###\n#@.\n###", 2);
  await app.visit(linkTo("@."));
  await page.reload();
  await app.expectAnswer(1);
  await page.click("#undo");
  await app.expectAnswer(2);
  await page.click("#redo");
  expect(await recent(app)).toEqual(["Fire 3×3"]);
  await app.click(0, 1);
  await page.reload();
  await app.expectRows("@#");
  expect(await recent(app)).toEqual(["Fire 2×1", "Fire 3×3"]);
});

test("two tabs never write over each other, and each stays with its own map", async ({
  app,
  page,
  context,
}) => {
  await app.load("...\n.@.\n...");
  const other = new App(await context.newPage());
  await other.visit();
  await other.click(0, 0);
  await app.click(2, 2);
  await app.click(2, 1);
  for (const [tab, rows] of [
    [app, "...\n.@.\n.##"],
    [other, "#..\n.@.\n..."],
  ]) {
    await tab.page.reload();
    await tab.expectRows(rows);
  }
  await other.page.close();
  await app.click(2, 0);
  expect(await recent(app)).toHaveLength(3);
  await app.menu("recent");
  await page.locator("#recent-list canvas").nth(1).click();
  await app.expectRows("#..\n.@.\n...");
});

test("clearing or generating leaves the drawing in Recent, where it can be deleted and put back", async ({
  app,
  page,
}) => {
  await app.click(3, 11);
  await app.menu("clear");
  await page.click("text=A close call");
  await app.menu("recent");
  await expect(page.locator("#recent-list li")).toContainText(["4 steps", "IMPOSSIBLE"]);
  const { colours } = await page.locator("#recent-list canvas").last().evaluate(readSquare);
  expect(colours).toContain("wall");
  await page.check("#recent-all");
  await page.click("#recent-delete");
  await expect(page.locator("#recent-list li")).toHaveCount(0);
  await page.click("#recent-undo");
  await page.locator("#recent-list >> text=Delete").first().click();
  await page.reload();
  await app.menu("recent");
  await expect(page.locator("#recent-list li")).toContainText(["IMPOSSIBLE"]);
  await expect(page.locator("#recent-list li")).toHaveCount(1);
});

test("a link does not open under an old error, and the refused text is still there", async ({
  app,
  page,
}) => {
  await app.paste("#@X");
  await expect(app.message).toContainText("X is not");
  await app.visit(linkTo("@."));
  await page.reload();
  await app.expectAnswer(1);
  await expect(app.message).toBeEmpty();
  await app.menu("edit-text");
  await page.click("#text-restore");
  await expect(page.locator("#text")).toHaveValue("#@X");
});

test("a link is read by its fragment alone, pasted or put in the address bar", async ({ app, page }) => {
  await app.paste(`See https://example.invalid/elsewhere.html${linkTo("@")}.`);
  await app.expectAnswer(1);
  await page.evaluate((hash) => location.assign(hash), linkTo("###\n#@.\n###"));
  await app.expectAnswer(2);
});

test("a bad link leaves a working page and says what is wrong", async ({ app }) => {
  const links = [
    [linkTo("@.....").slice(0, -3), "damaged"],
    ["#v=1&problem=fire&map=%%%", "damaged"],
    ["#nonsense", "damaged"],
    ["#v=1&slide=unheard-of", "damaged"],
    ["#v=2&slide=unheard-of", "damaged"],
    [linkTo("@").replace("v=1", "v=3"), "newer version"],
    [linkTo(Buffer.alloc(300 * 2 ** 20, ".")), "over the limit"],
  ];
  for (const [fragment, words] of links) {
    await app.visit(fragment);
    await expect(app.message).toContainText(words);
    await app.expectAnswer(10);
  }
});

test("a map too large for a link is offered as a file, and comes back with Back or a reload", async ({
  app,
  page,
}) => {
  const rows = Array.from({ length: 800 }, (_, row) =>
    [...createHash("shake128", { outputLength: 800 }).update(String(row)).digest()]
      .map((byte) => ".#"[byte & 1])
      .join(""),
  );
  const text = `1\n800 800\n@.${rows.join("\n").slice(2)}\n`;
  await app.open(text);
  await app.expectAnswer(1);
  await app.timeline.fill("2");
  await expect.poll(() => page.evaluate(() => history.state.at.tick)).toBeGreaterThan(4);
  await expect(page).not.toHaveURL(/#/);
  await expect(app.message).toBeEmpty();
  await page.evaluate((hash) => location.assign(hash), linkTo("###\n#@.\n###"));
  await app.expectAnswer(2);
  await page.goBack();
  await app.expectAnswer(1);
  await expect(app.timeline).toHaveValue("2");
  await page.reload();
  await app.menu("copy-link");
  await expect(app.message).toContainText("too large for a link");
  expect(String(await app.download(() => page.click("#message .link")))).toBe(text);
});

test("corrupt or newer storage is reported and left alone", async ({ app, page }) => {
  for (const [record, words] of [
    ["{oops", "damaged"],
    ['{"v":1,"text":"$$"}', "damaged"],
    ["null", "damaged"],
    ['{"v":3}', "newer version"],
  ]) {
    await page.evaluate((record) => localStorage.setItem("escape-bfs/fire", record), record);
    await app.visit();
    await expect(app.message).toContainText(words);
    await app.expectAnswer(10);
    expect(await page.evaluate(() => localStorage.getItem("escape-bfs/fire"))).toBe(record);
  }
});

test("full storage is reported, and the edit still counts", async ({ app, page }) => {
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1 && key < 1000; ) {
      try {
        localStorage.setItem(key++, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await app.click(3, 11);
  await app.expectAnswer("IMPOSSIBLE");
  await expect(app.message).toContainText("storage is full");
  await page.click("#message .dismiss");
  await expect(page.locator("#unstored")).toContainText("1 map is not stored");
  const asked = page.waitForEvent("dialog").then(async (dialog) => (await dialog.accept()) ?? dialog.type());
  await page.reload();
  expect(await asked).toBe("beforeunload");
  await app.expectAnswer("IMPOSSIBLE");
  await expect(app.message).toContainText("storage is full");
});

test("maps pasted over a drawing, or picked from a paste, leave it in Recent", async ({ app, page }) => {
  await page.click("#problem-jailbreak");
  await app.click(0, 5);
  await app.menu("edit-text");
  for (const [text, answer] of [
    ["###\n#@.\n###", 2],
    ["$#$", 0],
    ["@.\n\n**\n$$", 1],
  ]) {
    await page.locator("#text").selectText();
    await app.paste(text);
    await app.expectAnswer(answer);
  }
  await page.selectOption("#case-list", { index: 1 });
  expect(await recent(app)).toEqual([
    "Jailbreak 2×2",
    "Fire 2×1",
    "Jailbreak 3×1",
    "Fire 3×3",
    "Jailbreak 11×5",
  ]);
});

test("a reload shows neither another tab's map nor its refused text", async ({ app, page, context }) => {
  const other = new App(await context.newPage());
  await other.visit();
  await other.click(3, 11);
  await other.open("#@X");
  await expect(other.message).toContainText("X is not");
  await page.reload();
  await app.expectAnswer(10);
  await expect(app.message).toBeEmpty();
  await expect(page.locator("#text-restore")).toHaveCount(0);
});

test("a post whose link was cut short gives its case", async ({ app }) => {
  await app.paste(`See https://example.invalid/${linkTo("@.....").slice(0, -9)}…\n\n1\n3 3\n###\n#@.\n###\n`);
  await app.expectAnswer(2);
});

test("blocked storage leaves a working page", async ({ app, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get });
    }
  });
  await app.visit();
  await expect(app.message).toContainText("blocks storage");
  await app.click(3, 11);
  await app.expectAnswer("IMPOSSIBLE");
});
