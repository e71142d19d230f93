// Finds or installs a Rust that can compile to WebAssembly.

import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { condaPrograms, hasMicromamba, installFromConda } from "./conda.js";
import { ask, giveUp, isOlder, isWindows, putFirstOnPath, run, say } from "./shell.js";

export const TARGET = "wasm32-unknown-unknown";
const OLDEST_RUST = "1.88";
const CONDA_RUST = "1.96";

function hasWasmTarget() {
  return existsSync(ask("rustc", "--print", "target-libdir", "--target", TARGET));
}

function useCondaRust() {
  const environment = `rust-${CONDA_RUST}`;
  putFirstOnPath(condaPrograms(environment));
  if (!hasWasmTarget()) {
    installFromConda(environment, [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`]);
  }
}

function useRustup() {
  const rustc = ask("rustup", "which", "rustc");
  if (!rustc) {
    giveUp("rustup has no toolchain yet. Run `rustup default stable`, then run this again.");
  }
  // Another Rust, such as Homebrew's, may stand before rustup's, and rustup cannot add a target to it.
  putFirstOnPath(dirname(rustc));
  if (hasWasmTarget()) {
    return;
  }
  say("Adding Rust's WebAssembly target (once)");
  run("rustup", "target", "add", TARGET);
}

function findRustWithTarget() {
  const hasRustup = Boolean(ask("rustup", "--version"));
  // On Windows, only rustup sees to the linker that Rust needs.
  if (hasMicromamba() && !(isWindows && hasRustup)) {
    useCondaRust();
  } else if (hasRustup) {
    useRustup();
  }
}

/** @param {string} oldest */
export function requireRust(oldest) {
  const version = ask("rustc", "--version").split(" ")[1];
  if (isOlder(version, oldest)) {
    giveUp(`Rust ${oldest} or newer is needed, and this is ${version}. Run \`rustup update\`.`);
  }
}

export function ensureRust() {
  if (!hasWasmTarget()) {
    findRustWithTarget();
  }
  if (!hasWasmTarget()) {
    giveUp(`Rust with the ${TARGET} target is needed. Install rustup, then run this again.`);
  }
  requireRust(OLDEST_RUST);
}
