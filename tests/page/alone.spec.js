// The visualizer, built without the classroom.

import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "vite";
import { expect, test } from "./support.js";

test("without the classroom, a map can be drawn, played and shared", async ({ app, page }, { outputDir }) => {
  const withoutClassroom = {
    name: "without-classroom",
    enforce: "pre",
    transform(code, id) {
      if (id.includes("/www/classroom/")) {
        throw new Error(`${id} is still imported`);
      }
      return id.endsWith("/www/main.jsx") ? code.replace(/^.*createClassroom.*$/gm, "") : null;
    },
  };
  const root = fileURLToPath(new URL("../../www", import.meta.url));
  await build({ root, logLevel: "error", plugins: [withoutClassroom], build: { outDir: outputDir } });
  await page.goto(pathToFileURL(`${outputDir}/index.html`).href);
  await expect(page.locator("nav button")).toHaveText(["Explore"]);

  await app.click(3, 11);
  await app.expectAnswer("IMPOSSIBLE");
  await page.click("#play");
  await expect(app.timeline).not.toHaveValue("0");
  await app.menu("copy-link");
  await expect.poll(() => app.clipboard()).toMatch(/^#v=1/);
  const link = await app.clipboard();
  await app.menu("clear");
  await app.paste(link);
  await app.expectAnswer("IMPOSSIBLE");
});
