// Runs one command with the project's tools on PATH: npm run tool -- wasm-pack test --headless --chrome

import { setUp } from "./setup/index.js";
import { run } from "./setup/shell.js";
import { ensureWasmPack } from "./setup/wasm-pack.js";

const [command, ...args] = process.argv.slice(2);
setUp();
ensureWasmPack();
if (command) {
  run(command, ...args);
}
