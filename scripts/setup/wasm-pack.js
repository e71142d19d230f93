// Finds or installs wasm-pack. Only the tests need it.

import { join } from "node:path";
import { condaPrograms, hasMicromamba, installFromConda } from "./conda.js";
import { requireRust } from "./rust.js";
import { ask, CACHE, putFirstOnPath, run, say } from "./shell.js";

const CONDA_ENVIRONMENT = "wasm-pack";
/** Older versions cannot download wasm-bindgen on Apple Silicon. */
const COMPILED_VERSION = "0.15.1";
const COMPILED_FOLDER = join(CACHE, `wasm-pack-${COMPILED_VERSION}`);
const OLDEST_RUST_TO_COMPILE = "1.91";

function hasWasmPack() {
  return Boolean(ask("wasm-pack", "--version"));
}

function compileWasmPack() {
  requireRust(OLDEST_RUST_TO_COMPILE);
  say(`Compiling wasm-pack into ${COMPILED_FOLDER} (once; this takes a few minutes)`);
  // Without `--locked`, Cargo picks dependencies that need the very newest Rust.
  run("cargo", "install", "wasm-pack", "--version", COMPILED_VERSION, "--root", COMPILED_FOLDER, "--locked");
}

/** Leaves wasm-pack on this process's `PATH`. */
export function ensureWasmPack() {
  if (hasWasmPack()) {
    return;
  }
  putFirstOnPath(condaPrograms(CONDA_ENVIRONMENT));
  putFirstOnPath(join(COMPILED_FOLDER, "bin"));
  if (hasWasmPack()) {
    return;
  }
  if (hasMicromamba()) {
    installFromConda(CONDA_ENVIRONMENT, ["wasm-pack"]);
  } else {
    compileWasmPack();
  }
}
