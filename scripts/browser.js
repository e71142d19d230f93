// The installed Chromium, for the page tests and the benchmark.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ROOT } from "./setup/shell.js";

const folders = (process.env.PATH ?? "").split(delimiter);
// The headless shell opens a page in a third of the time, since it has no window round it.
const found = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => folders.map((folder) => join(folder, name)))
  .find((path) => existsSync(path));
const executablePath = process.env.CHROME_PATH ?? found;

/** @type {import("@playwright/test").LaunchOptions} */
export const launchOptions = {
  // On macOS and Windows, Chrome is not on PATH, and Playwright knows where it is.
  ...(executablePath ? { executablePath } : { channel: "chrome" }),
  args: JSON.parse(readFileSync(join(ROOT, "webdriver.json"), "utf8"))["goog:chromeOptions"].args,
};
