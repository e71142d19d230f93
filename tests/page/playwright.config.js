import { defineConfig } from "@playwright/test";
import { launchOptions } from "../../scripts/browser.js";

export default defineConfig({
  outputDir: "../../target/page-tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions,
    viewport: { width: 1366, height: 768 },
    locale: "en-GB",
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
    actionTimeout: 15_000,
  },
});
