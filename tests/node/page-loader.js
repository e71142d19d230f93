// The hook that page-modules.js gives to Node.

import { readFile } from "node:fs/promises";
import { transformWithOxc } from "vite";

export async function load(url, context, nextLoad) {
  const { pathname, search } = new URL(url);
  if (search === "?raw" || search === "?inline") {
    const text = search === "?raw" ? await readFile(new URL(url), "utf8") : "";
    return { format: "module", shortCircuit: true, source: `export default ${JSON.stringify(text)}` };
  }
  if (pathname.endsWith(".jsx")) {
    const source = await readFile(new URL(url), "utf8");
    const { code } = await transformWithOxc(source, pathname, { jsx: { importSource: "preact" } });
    return { format: "module", shortCircuit: true, source: code };
  }
  return nextLoad(url, context);
}
