// Finds or installs all that the build needs.

import { statSync } from "node:fs";
import { join } from "node:path";
import { ensureRust } from "./rust.js";
import { giveUp, isOlder, isPreparing, ROOT, run, say } from "./shell.js";

/** Vite needs these. */
const OLDEST_NODE = { of20: "20.19", ofLater: "22.12" };

function ensureNode() {
  const version = process.versions.node;
  const oldest = version.startsWith("20.") ? OLDEST_NODE.of20 : OLDEST_NODE.ofLater;
  if (isOlder(version, oldest)) {
    giveUp(`Node ${OLDEST_NODE.of20}+ or ${OLDEST_NODE.ofLater}+ is needed, and this is ${version}.`);
  }
}

/**
 * When a file last changed, or 0 if it is missing.
 * @param {string} path
 */
function modifiedAt(path) {
  return statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

function ensureNodeModules() {
  const isInstalled = modifiedAt("node_modules/binaryen") > 0;
  const isFresh = modifiedAt("node_modules/.package-lock.json") >= modifiedAt("package-lock.json");
  if (isInstalled && (isFresh || isPreparing)) {
    return;
  }
  say("Installing the JavaScript packages");
  const args = ["ci", "--ignore-scripts", "--include=dev", "--no-global", "--no-dry-run"];
  const npm = process.env.npm_execpath;
  if (npm) {
    run(process.execPath, npm, ...args);
  } else {
    run("npm", ...args);
  }
}

/** Leaves every build tool on this process's `PATH`. */
export function setUp() {
  ensureNode();
  ensureNodeModules();
  ensureRust();
}
