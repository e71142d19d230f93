// Writes pkg/ and dist/index.html. Modules and fetch do not load from file://, so the page's
// script, styles and WebAssembly all go inside the one file.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ask, ROOT, run, say, setUp } from "./toolchain.js";

setUp();
say("Building the WebAssembly (about a minute the first time)");
const canOptimize = Boolean(ask("wasm-opt", "--version"));
if (!canOptimize) say("wasm-opt (binaryen) is not on PATH, so the file will be a little larger");
run("wasm-pack", "--log-level", "warn", "build", "--target", "web", ...(canOptimize ? [] : ["--no-opt"]));
// It says `*`, which would keep pkg/ out of the npm package.
rmSync(join(ROOT, "pkg/.gitignore"), { force: true });

// The generated classes name `Symbol.dispose`, which a user's TypeScript settings may not know.
const types = join(ROOT, "pkg/escape_bfs.d.ts");
writeFileSync(types, `/// <reference lib="esnext.disposable" />\n${readFileSync(types, "utf8")}`);

const esbuild = await import("esbuild");

/** @type {import("esbuild").Plugin} */
const gzippedWasm = {
  name: "gzipped-wasm",
  setup(build) {
    // Base64 compresses badly, so the module is compressed first.
    build.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
      contents: gzipSync(readFileSync(path), { level: 9 }),
      loader: "base64",
    }));
  },
};

const noTransitions = join(ROOT, "scripts/no-transitions.js");

/** @param {string} entry */
async function bundle(entry) {
  const { outputFiles } = await esbuild.build({
    entryPoints: [join(ROOT, "www", entry)],
    bundle: true,
    minify: true,
    write: false,
    format: "esm",
    charset: "utf8",
    target: ["chrome111", "firefox121", "safari16.4"],
    loader: { ".cpp": "text", ".py": "text", ".java": "text" },
    alias: { "d3-transition": noTransitions, "d3-interpolate": noTransitions },
    plugins: [gzippedWasm],
  });
  return outputFiles[0].text;
}

const [script, style] = await Promise.all([bundle("main.js"), bundle("css/main.css")]);
const page = readFileSync(join(ROOT, "www/index.html"), "utf8")
  .replace(/^\s+/gm, "")
  .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${style}</style>`)
  .replace(/<script type="module"[^>]*>/, () => `<script type="module">${script}`);
mkdirSync(join(ROOT, "dist"), { recursive: true });
writeFileSync(join(ROOT, "dist/index.html"), page);
say(`Wrote dist/index.html (${Math.round(gzipSync(page).length / 1000)} KB gzipped)`);
