// The layers of docs/architecture.md.

import assert from "node:assert/strict";
import { posix } from "node:path";
import { test } from "node:test";
import { sources } from "./support.js";

function upwardImports(layers, files, importsOf) {
  const layerOf = (path) => layers.findIndex((names) => names.split(" ").includes(path.split(/[./]/)[0]));
  const links = files.flatMap((file) => importsOf(file).map((to) => [file.name, to]));
  assert.ok(links.length > 50);
  return links.filter(([from, to]) => layerOf(to) < 0 || layerOf(to) > layerOf(from));
}

test("each module of the crate uses only those below it", () => {
  const layers = ["grid", "error", "bfs", "map", "timeline", "problems", "check", "wasm lib"];
  const files = sources("src", /\.rs$/);
  const used = ({ text }) => [...text.matchAll(/\bcrate::([a-z]+)(?=::|;)/g)].map((match) => match[1]);
  assert.deepEqual(upwardImports(layers, files, used), []);
});

const PAGE_LINKS = sources("www", /\.(jsx?|ts|css)$/).flatMap(({ name, text }) =>
  [...text.matchAll(/(?:from |import\(|import )"(\..+?)"/g)].map((match) => ({
    from: name,
    to: posix.join(name, "..", match[1]),
  })),
);
const folderOf = (path) => path.split("/")[0];

test("a folder of the page imports only those that it is built on, and the viewer only by its door", () => {
  const base = ["../pkg/", "common/", "viewer/index.js"];
  const allowed = {
    common: ["../pkg/"],
    viewer: base,
    code: base,
    share: base,
    shell: [...base, "share/"],
    explore: [...base, "code/", "share/", "shell/types.js"],
    classroom: [...base, "code/", "share/", "shell/types.js", "explore/", "../cli/wording/"],
    "main.jsx": [...base, "code/", "shell/", "explore/", "classroom/index.js"],
    "main.css": ["common/", "viewer/", "code/", "share/", "shell/", "explore/"],
    "vite.config.js": ["../scripts/"],
  };
  const isAllowed = ({ from, to }) =>
    folderOf(from) === folderOf(to) || allowed[folderOf(from)].some((start) => to.startsWith(start));
  assert.ok(PAGE_LINKS.length > 400);
  assert.deepEqual(
    PAGE_LINKS.filter((link) => !isAllowed(link)),
    [],
  );
});

test("a style sheet selects only the ids that its own feature renders", () => {
  const featureOf = (path) =>
    path
      .split("/")
      .slice(0, path.startsWith("classroom/") ? 2 : 1)
      .join("/");
  const markup = sources("www", /\.jsx$/);
  const renders = (feature, id) =>
    markup.some(({ name, text }) => featureOf(name) === feature && text.includes(`id="${id}"`));
  // These are in index.html, or are made from a name.
  const others = { shell: ["page"], "classroom/check": ["table-verdict"] };
  const selected = sources("www", /\.css$/).flatMap(({ name, text }) => {
    const selectors = text.match(/[^{};]+(?=\{)/g) ?? [];
    return [...selectors.join().matchAll(/#([\w-]+)/g)].map(([, id]) => ({ name, id }));
  });
  assert.ok(selected.length > 300);
  assert.deepEqual(
    selected.filter(
      ({ name, id }) => !renders(featureOf(name), id) && !others[featureOf(name)]?.includes(id),
    ),
    [],
  );
});

test("the viewer keeps no state at module level, and has not heard of storage or the address", () => {
  const state =
    /^(export )?(let |const \w+ = (signal|computed|new (Weak)?(Map|Set))\()|Storage|location\.|history\./m;
  const files = sources("www/viewer", /\.jsx?$/);
  assert.ok(files.length > 20);
  assert.deepEqual(
    files.filter(({ text }) => state.test(text)).map(({ name }) => name),
    [],
  );
});

test("the command imports nothing from the page", () => {
  assert.deepEqual(
    sources("cli", /\.js$/).filter(({ text }) => text.includes("/www/")),
    [],
  );
});
