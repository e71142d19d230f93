// `vite build` writes dist/index.html, and with `--mode element` dist/escape-bfs.js. Modules and fetch
// do not load from file://, so each holds all its script, styles and WebAssembly.

import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { licenceNotices, oneCopyOfTheModule, watchCrate } from "../scripts/build/plugins.js";

/** @type {import("vite").LibraryOptions} */
const ELEMENT = {
  entry: "viewer/element/index.js",
  formats: ["iife"],
  name: "escapeBfs",
  fileName: () => "escape-bfs.js",
};

export default defineConfig(({ mode }) => {
  const isElement = mode === "element";
  return {
    assetsInclude: ["**/*.wasm.gz"],
    plugins: [oneCopyOfTheModule(), !isElement && viteSingleFile(), licenceNotices(), watchCrate()],
    oxc: { jsx: { importSource: "preact" } },
    dev: { sourcemap: { js: true, css: true } },
    server: { port: 5427, fs: { allow: [".."] } },
    build: {
      lib: isElement && ELEMENT,
      outDir: "../dist",
      // Links that `escape-bfs check` has printed lead to files in there.
      emptyOutDir: false,
      modulePreload: false,
      target: ["chrome111", "firefox121", "safari16.4"],
      // A host page may not declare its encoding, and the script has Korean in it.
      rolldownOptions: isElement ? { output: { minify: { codegen: { asciiOnly: true } } } } : {},
    },
  };
});
