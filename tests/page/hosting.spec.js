// The page and the package on other people's sites.

import { expect, PAGE, readProjectFile, serving, test } from "./support.js";

const API = String(readProjectFile("docs/api.md"));
const POLICY = /^default-src.*/m.exec(API)[0];
const SITE = { "/": readProjectFile("dist/index.html") };

test("the documented page shows the deque, the three maps and the opened doors", async ({ app, page }) => {
  const files = { "/": /```html\n(<!doctype.*?)```/s.exec(API)[1] };
  for (const path of ["pkg/escape_bfs.js", "pkg/escape_bfs_bg.wasm"]) {
    files[`/${path}`] = readProjectFile(path);
  }
  await serving(files, async (address) => {
    await app.page.goto(address);
    await expect(page.locator("#deque")).toContainText("=");
    await expect(page.locator("#answer")).toHaveText("3", { timeout: 30_000 });
    await expect(page.locator("tr:nth-child(2) td:nth-child(4)")).toHaveText(["1", "1", "1", "3"]);
    await expect(page.locator(".opened")).toHaveCount(3);
  });
});

test("the documented policy runs the page and blocks nothing", async ({ app, page }) => {
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  const useThePage = async (address) => {
    await page.goto(address);
    await app.click(3, 11);
    await app.expectAnswer("IMPOSSIBLE");
    await app.download(() => app.menu("save-png"));
  };
  await serving(SITE, useThePage, { "content-security-policy": POLICY });
  expect(complaints).toEqual([]);
});

test("a policy that forbids WebAssembly is named as the cause", async ({ page }) => {
  const headers = { "content-security-policy": POLICY.replace("'wasm-unsafe-eval'", "") };
  await serving(SITE, (address) => page.goto(address), headers);
  await expect(page.getByText("adding 'wasm-unsafe-eval' to script-src")).toBeVisible();
});

test("a browser with WebAssembly turned off is told so", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(PAGE);
  await expect(page.getByText("WebAssembly is turned off")).toBeVisible();
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });
  test("the page says that it needs them", async ({ page }) => {
    await page.goto(PAGE);
    await expect(page.locator("noscript p").first()).toBeVisible();
  });
});
