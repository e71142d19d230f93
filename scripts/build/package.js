// Compiles the crate into pkg/, which is both the npm package and the page's engine.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import binaryen from "binaryen";
import { TARGET } from "../setup/rust.js";
import { ask, ROOT, run, runTogether, say } from "../setup/shell.js";
import { writeNotices } from "./notices.js";
import { publicTypes } from "./types.js";

/** Panic messages name source files, and the builder's home folder has no place in them. */
const REMAP = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`;
const CRATE = [
  "--lib",
  "--release",
  "--target",
  TARGET,
  `--config=target.${TARGET}.rustflags=${JSON.stringify([REMAP])}`,
];
const BINDGEN = ["--package", "escape-bfs-bindgen", "--profile", "tool"];
const OPTIMISATION_LEVEL = 2;
const SNIPPET_IMPORT = /^import .* from '(\.\/snippets\/.*)';$/m;

/** @param {string} name */
function inPackage(name) {
  return join(ROOT, "pkg", name);
}

/** @param {string} name */
function read(name) {
  return readFileSync(inPackage(name), "utf8");
}

async function compileAndBind() {
  // Most of the crate's time goes into linking, which uses one core.
  await runTogether(["cargo", "build", ...CRATE], ["cargo", "build", ...BINDGEN]);
  const { target_directory } = JSON.parse(ask("cargo", "metadata", "--format-version=1", "--no-deps"));
  const compiled = join(target_directory, TARGET, "release/escape_bfs.wasm");
  run("cargo", "run", "--quiet", ...BINDGEN, "--", compiled, "pkg");
}

/** @param {string} notices */
function finishModule(notices) {
  const path = inPackage("escape_bfs_bg.wasm");
  const module = binaryen.readBinary(readFileSync(path));
  binaryen.setOptimizeLevel(OPTIMISATION_LEVEL);
  binaryen.setShrinkLevel(0);
  module.optimize();
  // The page holds the module as base64, which a server's gzip shrinks badly unless the bytes were gzipped first.
  writeFileSync(inPackage("engine.wasm.gz"), gzipSync(module.emitBinary(), { level: 9 }));
  module.addCustomSection("licences", Buffer.from(notices));
  writeFileSync(path, module.emitBinary());
}

/**
 * Users copy the script and the module, so the script must need no third file.
 * @param {string} notices
 */
function finishScript(notices) {
  const script = read("escape_bfs.js").replace(SNIPPET_IMPORT, (_, path) =>
    read(path).replace(/^export /m, ""),
  );
  writeFileSync(inPackage("escape_bfs.js"), `${script}\n/*\n${notices}*/\n`);
  rmSync(inPackage("snippets"), { recursive: true, force: true });
}

/** The page and the command get every export under another name, so that a user's types show only what is public. */
function finishTypes() {
  const types = read("escape_bfs.d.ts");
  writeFileSync(inPackage("escape_bfs_internal.d.ts"), `/// <reference lib="esnext.disposable" />\n${types}`);
  writeFileSync(
    inPackage("escape_bfs_internal.js"),
    'export * from "./escape_bfs.js";\nexport { default } from "./escape_bfs.js";\n',
  );
  writeFileSync(inPackage("escape_bfs.d.ts"), publicTypes(types));
  rmSync(inPackage("escape_bfs_bg.wasm.d.ts"), { force: true });
}

export async function buildPackage() {
  say("Building the WebAssembly");
  await compileAndBind();
  const notices = writeNotices();
  finishModule(notices);
  finishScript(notices);
  finishTypes();
  // `wasm-pack build` leaves one that says `*`, which would keep pkg/ out of the npm package.
  rmSync(inPackage(".gitignore"), { force: true });
  run(process.execPath, "scripts/build/constants.js");
}
