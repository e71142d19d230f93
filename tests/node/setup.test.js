// Set-up on machines that this one is not, played by small shell scripts.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fromRoot, run, scratch } from "./support.js";

const skip = process.platform === "win32" && "skipped: the stand-ins are shell scripts";

const rustc = (version, targetFolder) =>
  `if [ "$1" = --version ]; then echo "rustc ${version} (stand-in)"; else echo "$HOME/${targetFolder}"; fi`;
const RUSTUP = `case "$1" in
  which) echo "$HOME/toolchain/rustc" ;;
  target) /bin/mkdir "$HOME/rustup-target" ;;
  *) echo rustup ;;
esac`;

/** Runs set-up where only the programs under `bin/` are on PATH, and then asks `tool` for its version. */
function setUpWith(programs, tool = "rustc") {
  const home = mkdtempSync(join(scratch, "machine-"));
  for (const [path, script] of Object.entries(programs)) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  const command = [process.execPath, fromRoot("scripts/tool.js"), tool, "--version"];
  return { home, ...run(command, "", { HOME: home, XDG_CACHE_HOME: home, PATH: join(home, "bin") }) };
}

test("with Homebrew's Rust ahead of rustup, the build uses the Rust that got the target", { skip }, () => {
  const { stdout, home } = setUpWith({
    "bin/rustc": rustc("1.93.0", "no-such-target"),
    "bin/rustup": RUSTUP,
    "bin/cargo": 'echo "$@" > "$HOME/cargo.log"',
    "toolchain/rustc": rustc("1.95.0", "rustup-target"),
  });
  assert.equal(stdout, "rustc 1.95.0 (stand-in)\n");
  assert.match(readFileSync(join(home, "cargo.log"), "utf8"), /^install wasm-pack .*--locked/);
});

test("wasm-pack is the one on PATH, or else conda-forge's, before any is compiled", { skip }, () => {
  const machine = {
    "bin/rustc": rustc("1.88.0", "bin"),
    "bin/micromamba": `[ "$1" = create ] && /bin/mkdir -p "$5" && /bin/cp -R "$HOME/conda" "$5/bin"; echo 2`,
    "conda/wasm-pack": "echo from conda",
  };
  assert.match(setUpWith(machine, "wasm-pack").stdout, /from conda\n$/);
  assert.equal(setUpWith({ ...machine, "bin/wasm-pack": "echo own" }, "wasm-pack").stdout, "own\n");
});

test("a Rust that is too old, or has no way to the target, is told what to do", { skip }, () => {
  const old = setUpWith({ "bin/rustc": rustc("1.88.0", "bin") });
  assert.match(old.stderr, /Rust 1\.91 or newer is needed, and this is 1\.88\.0\. Run `rustup update`/);
  const older = setUpWith({ "bin/rustc": rustc("1.87.0", "bin") });
  assert.match(older.stderr, /Rust 1\.88 or newer is needed/);
  const bare = setUpWith({ "bin/rustc": rustc("1.95.0", "no-such-target") });
  assert.match(bare.stderr, /Install rustup/);
  assert.deepEqual([old.status, bare.status], [1, 1]);
});

test("the crate's package holds its own files only", () => {
  const { stdout } = run([
    "cargo",
    "package",
    "--list",
    "--allow-dirty",
    `--manifest-path=${fromRoot("Cargo.toml")}`,
  ]);
  assert.match(stdout, /^src.lib\.rs$/m);
  assert.doesNotMatch(stdout, /node_modules/);
});
