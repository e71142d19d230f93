import { mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { solve } from "../../cli/api.js";
import { hasShared, NO_SHARED, sharedCases } from "../shared.js";
import { expect, test } from "./support.js";

/** The native tests read every file. The page words and marks a refusal by its kind alone. */
function oneOfEachRefusal(cases) {
  const byKind = new Map();
  for (const { path } of cases) {
    try {
      solve(readFileSync(path, "utf8"));
    } catch ({ kind }) {
      byKind.set(kind, path);
    }
  }
  expect(byKind.size).toBeGreaterThan(5);
  return byKind.values();
}

test("a file with a byte-order mark opens, and all its answers are copied", async ({ app, page }) => {
  await app.open("\ufeff2\r\n2 1\r\n@.\r\n3 3\r\n###\r\n#@#\r\n###\r\n");
  await app.expectAnswer(1);
  await page.click("#copy-answers");
  await expect.poll(() => app.clipboard()).toBe("1\nIMPOSSIBLE\n");
});

test("each kind of refusal gets a message and a mark, and leaves the map alone", async ({ app, page }) => {
  test.skip(!hasShared, NO_SHARED);
  for (const path of oneOfEachRefusal([...sharedCases("cases/refused"), ...sharedCases("cases/doubtful")])) {
    await page.setInputFiles("#open", path);
    await expect(app.message).toContainText(/^Line \d/);
    await expect(page.locator("#text-mirror mark")).toBeVisible();
    await app.expectAnswer(10);
    await page.click("#message .dismiss");
  }
});

test("refused text is marked, survives a reload and an edit, and can be mended", async ({ app, page }) => {
  await app.paste("#.#\n#@X\n###");
  await expect(app.message).toContainText("Line 2, column 3: X is not a Fire symbol");
  await expect(page.locator("#text-mirror mark")).toHaveText("X");
  await page.reload();
  await expect(page.locator("#text")).toHaveValue("#.#\n#@X\n###");
  await app.menu("clear");
  await page.click("#text-restore");
  await expect(page.locator("#text")).toHaveValue("#.#\n#@X\n###");
  await page.fill("#text", "#.#\n#@#\n###");
  await app.expectAnswer(2);
  await expect(app.message).toBeEmpty();
});

test("refused text is not lost when a file is opened over it", async ({ app, page }) => {
  await app.menu("edit-text");
  await page.fill("#text", "#@#\n##");
  await expect(app.message).toContainText("Line 2");
  await app.load("$$", 0);
  await page.click("#text-restore");
  await expect(page.locator("#text")).toHaveValue("#@#\n##");
  await page.click("#text-discard");
  await app.expectRows("$$");
});

test("a paste lists its cases and the lines it ignored, as text", async ({ app, page }) => {
  await app.paste("<img src=x>\n```\n2\n1 1\n@\n3 3\n###\n#@#\n###\n```");
  await expect(page.locator("#case-list option")).toHaveText([/1×1\s+→\s+1/, /3×3\s+→\s+IMPOSSIBLE/]);
  await expect(app.message).toContainText("1–2, 10");
  await page.selectOption("#case-list", { index: 1 });
  await app.expectAnswer("IMPOSSIBLE");
});

test("a dropped UTF-16 file opens", async ({ app, page }) => {
  const bytes = [...Buffer.from("\ufeff**#**\r\n*$.$*\r\n*****\r\n", "utf16le")];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "map.txt"));
    return data;
  }, bytes);
  await page.dispatchEvent("#board", "drop", { dataTransfer });
  await app.expectAnswer(1);
});

test("a picture is named as no text, and a second dropped file is not passed over in silence", async ({
  app,
  page,
}) => {
  await page.setInputFiles("#open", {
    name: "map.png",
    mimeType: "image/png",
    buffer: Buffer.from("\x89PNG\0\0"),
  });
  await expect(app.message).toHaveText("“map.png” is not a text file. Open or paste the map as text.");
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    for (const name of ["a.in", "b.in"]) {
      data.items.add(new File(["@"], name));
    }
    return data;
  });
  await page.dispatchEvent("#board", "drop", { dataTransfer });
  await expect(app.message).toContainText("only “a.in” was read");
});

test("refused text with very many lines is shown as an excerpt round its fault", async ({ app, page }) => {
  await app.paste(`${"\n".repeat(299_000)}@@`);
  await expect(app.message).toContainText("Line 299001, column 2");
  await expect(page.locator("#text")).toHaveValue("\n\n\n\n@@");
});

test("input past a limit is refused by name", async ({ app, page }, { outputDir }) => {
  await app.open("2001 1\n@");
  await expect(app.message).toContainText("2,000 cells a side");
  await app.open("@\n\n".repeat(10_001));
  await expect(app.message).toContainText("at most 10000 cases");
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(`${outputDir}/huge.in`, "");
  truncateSync(`${outputDir}/huge.in`, 128 * 2 ** 20 + 1);
  await page.setInputFiles("#open", `${outputDir}/huge.in`);
  await expect(app.message).toContainText("128 MiB");
  await app.expectAnswer(10);
});

test("a long file shows its progress", async ({ app, page }) => {
  await page.evaluate(() => {
    // On this clock every case takes a whole task, however fast the machine is.
    let now = 0;
    performance.now = () => (now += 100);
    window.shares = new Set();
    const bar = document.getElementById("reading-progress");
    new MutationObserver(() => window.shares.add(bar.value)).observe(bar, { attributes: true });
  });
  await app.open("@.\n\n".repeat(4));
  await expect(page.locator("#case-list option")).toHaveCount(4);
  expect(await page.evaluate(() => [...window.shares].filter((share) => share > 0).length)).toBe(4);
  await expect(page.locator("#reading")).toBeHidden();
});
