// Runs one command with the project's tools on PATH: npm run tool -- wasm-pack test --headless --chrome

import { run, setUp } from "./toolchain.js";

const [command, ...args] = process.argv.slice(2);
setUp();
if (command) run(command, ...args);
