// Writes the crate's limits and tables as a module, so that JavaScript has them before the engine starts.

import { writeFileSync } from "node:fs";
import "../../cli/api.js";
import { internalConstants } from "../../pkg/escape_bfs_internal.js";

const lines = Object.entries(internalConstants()).map(
  ([name, value]) => `export const ${name} = /** @type {const} */ (${JSON.stringify(value)});\n`,
);
writeFileSync(new URL("../../pkg/escape_bfs_constants.js", import.meta.url), lines.join(""));
