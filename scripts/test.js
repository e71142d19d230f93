// Every check, in the order that fails soonest.

import { existsSync, readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { setUp } from "./setup/index.js";
import { TARGET } from "./setup/rust.js";
import { ROOT, run, runPackage, say } from "./setup/shell.js";
import { ensureWasmPack } from "./setup/wasm-pack.js";

setUp();
say("Formatting and lints");
run("cargo", "fmt", "--all", "--check");
runPackage("@biomejs/biome/bin/biome", "ci", "--error-on-warnings");
run("cargo", "clippy", "--workspace", "--all-targets", "--", "-D", "warnings");
run("cargo", "clippy", "--all-targets", "--target", TARGET, "--", "-D", "warnings");

say("Native tests");
const hasShared = existsSync(join(ROOT, "../shared"));
run("cargo", "test", ...(hasShared ? ["--", "--include-ignored"] : []));

run(process.execPath, "scripts/build.js");
say("Types");
runPackage("typescript/bin/tsc");

say("The exports, in Chrome");
// wasm-pack, and the test runner that it compiles if it cannot download one, take minutes to optimise.
process.env.CARGO_PROFILE_RELEASE_OPT_LEVEL = "0";
ensureWasmPack();
run("wasm-pack", "test", "--headless", "--chrome");

say("Node tests");
const nodeTests = readdirSync(join(ROOT, "tests/node")).filter((name) => name.endsWith(".test.js"));
// Node would leave one core idle, which on two cores is half of them.
const options = ["--test", "--test-reporter=spec", `--test-concurrency=${availableParallelism()}`];
run(process.execPath, ...options, ...nodeTests.map((name) => `tests/node/${name}`));

say("The page, in Chromium");
runPackage("@playwright/test/cli.js", "test", "--config", "tests/page/playwright.config.js");
