// Finds or installs what the build needs. Tools are kept outside the checkout, so that a fresh
// clone is quick too. This file runs before `node_modules` exists and imports only from Node.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "escape-bfs");
const TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96";
/** npm is installing or packing this package. */
const isPreparing = process.env.npm_lifecycle_event === "prepare";
/** `npm pack` prints the tarball's name, and scripts expect nothing else there. */
const output = isPreparing ? process.stderr : process.stdout;

/** @param {string} message */
export function say(message) {
  console.error(`\n» ${message}`);
}

/**
 * Runs a command in the checkout, and ends this process if it fails.
 * @param {string} command
 * @param {string[]} args
 */
export function run(command, ...args) {
  const { status, error } = spawnSync(command, args, { cwd: ROOT, stdio: ["inherit", output, "inherit"] });
  if (status === 0) return;
  say(`Failed: ${command} ${args.join(" ")}${error ? ` (${error.message})` : ""}`);
  process.exit(status ?? 1);
}

/**
 * What a command prints, or "" if it is missing or fails.
 * @param {string} command
 * @param {string[]} args
 */
export function ask(command, ...args) {
  const { status, stdout } = spawnSync(command, args, { cwd: ROOT, encoding: "utf8" });
  return status === 0 ? stdout.trim() : "";
}

/** @param {string} prefix */
function putFirstOnPath(prefix) {
  process.env.PATH = join(prefix, "bin") + delimiter + process.env.PATH;
}

function hasWasmTarget() {
  return existsSync(ask("rustc", "--print", "target-libdir", "--target", TARGET));
}

function ensureRust() {
  if (hasWasmTarget()) return;
  const prefix = join(CACHE, `rust-${CONDA_RUST}`);
  if (existsSync(join(prefix, "bin", "wasm-pack"))) {
    putFirstOnPath(prefix);
  } else if (ask("micromamba", "--version")) {
    say(`Installing Rust for WebAssembly into ${prefix} (once)`);
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`, "wasm-pack", "binaryen"];
    run("micromamba", "create", "--yes", "--quiet", "--prefix", prefix, "-c", "conda-forge", ...packages);
    putFirstOnPath(prefix);
  } else if (ask("rustup", "--version")) {
    say("Adding Rust's WebAssembly target (once)");
    run("rustup", "target", "add", TARGET);
  } else {
    say(`Rust with the ${TARGET} target is needed. Install rustup or micromamba, then run this again.`);
    process.exit(1);
  }
}

/**
 * @param {string} command
 * @param {string} crate
 * @param {string} [version] the only version that will do
 */
function ensureCargoTool(command, crate, version) {
  const isThere = () => ask(command, "--version").startsWith(`${command} ${version ?? ""}`);
  if (isThere()) return;
  const prefix = join(CACHE, version ? `${command}-${version}` : command);
  putFirstOnPath(prefix);
  if (isThere()) return;
  say(`Compiling ${crate} into ${prefix} (once; this takes several minutes)`);
  run("cargo", "install", crate, "--root", prefix, ...(version ? ["--version", version] : []));
}

function ensureNodeModules() {
  const modified = (/** @type {string} */ path) =>
    statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const isFresh = modified("node_modules/.package-lock.json") >= modified("package-lock.json");
  if (modified("node_modules/esbuild") && (isFresh || isPreparing)) return;
  say("Installing the JavaScript packages");
  const args = ["ci", "--ignore-scripts", "--include=dev", "--no-global", "--no-dry-run"];
  const npm = process.env.npm_execpath;
  if (npm) run(process.execPath, npm, ...args);
  else run("npm", ...args);
}

/** Leaves every build tool on this process's `PATH`. */
export function setUp() {
  ensureNodeModules();
  ensureRust();
  ensureCargoTool("wasm-pack", "wasm-pack");
  // The generator must match the crate exactly.
  const lock = readFileSync(join(ROOT, "Cargo.lock"), "utf8");
  ensureCargoTool(
    "wasm-bindgen",
    "wasm-bindgen-cli",
    /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1],
  );
  // The runner's own 20 seconds are too few for a browser's first start.
  process.env.WASM_BINDGEN_TEST_TIMEOUT ??= "120";
}
