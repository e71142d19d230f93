// Prints the table in docs/performance.md: npm run bench [-- --peers DIR]

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { frames } from "./frames.js";
import { againstPeers, leaks, onOwnInputs, scaling } from "./solving.js";

const { peers } = parseArgs({ options: { peers: { type: "string" } } }).values;
const kilobytes = gzipSync(readFileSync(new URL("../../dist/index.html", import.meta.url))).length / 1000;
const size = {
  what: "dist/index.html, gzipped",
  result: `${kilobytes.toFixed(0)} KB`,
  target: "≤ 175 KB",
  met: kilobytes <= 175,
};
const speed = peers ? againstPeers(resolve(process.env.INIT_CWD ?? ".", peers)) : onOwnInputs();

console.log("| What | Result | Target | Met |\n|---|---|---|---|");
for (const rows of [speed, frames(), scaling(), leaks(), [size]]) {
  for await (const { what, result, target, met } of rows) {
    console.log(`| ${what} | ${result} | ${target} | ${met === null ? "" : met ? "yes" : "NO"} |`);
  }
}
