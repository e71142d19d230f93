import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { fireSteps, jailbreakSteps, readMap, solve } from "escape-bfs";
import { hasShared, NO_SHARED, sharedCases } from "../shared.js";
import { fromRoot, run, scratch } from "./support.js";

test("the package works in Node with no further call", () => {
  assert.equal(solve("1\n3 5\n*****\n#$*$#\n*****\n"), "2\n");
  assert.deepEqual([...fireSteps("##.##\n#@.*#\n#####")].at(-1), {
    kind: "done",
    answer: null,
    routes: [],
    doors: [],
  });
  assert.deepEqual(readMap("$#\n*$"), {
    problem: "jailbreak",
    width: 2,
    height: 2,
    tiles: [
      ["person", "door"],
      ["wall", "person"],
    ],
  });
  assert.deepEqual([...jailbreakSteps("*#*\n*$*\n*$*\n***")].at(-1).doors, [{ row: 0, col: 1 }]);
  assert.throws(() => solve("$$", "fire"), { kind: "wrong-problem", line: 1 });
});

test("return and throw act as a generator's do", () => {
  function* generator() {
    yield* fireSteps("@.");
  }
  const story = (makeSteps) => {
    const [returned, thrown] = [makeSteps(), makeSteps()];
    const told = [returned.next(), returned.return(7), returned.next(), returned.return(8), thrown.next()];
    assert.throws(() => thrown.throw(new RangeError("stop")), RangeError);
    return [...told, thrown.next()];
  };
  const told = story(() => fireSteps("@."));
  assert.deepEqual(told[1], { value: 7, done: true });
  assert.deepEqual(told, story(generator));
});

test("the documented uses compile under strict TypeScript", () => {
  const project = join(scratch, "typed");
  mkdirSync(join(project, "node_modules"), { recursive: true });
  symlinkSync(fromRoot(""), join(project, "node_modules/escape-bfs"), "junction");
  const program = `import { fireSteps, readMap, type Cell, type Step, type Tile } from "escape-bfs";
    // @ts-expect-error
    import { Timeline } from "escape-bfs";
    const tile: Tile = readMap("@").tiles[0][0];
    for (const last of fireSteps("@")) if (last.kind === "done") { const route: Cell[] = last.routes[0]; }
    const steps = fireSteps("@");
    const released: IterableIterator<Step> = steps;
    const kind: string = steps.next().value.kind;
    for (const step of steps) if (step.kind === "pop") step.distance.toFixed();
    steps.return();
    steps.return(7);
    steps.throw(new Error());`;
  writeFileSync(join(project, "use.mts"), program);
  const compilerOptions = { strict: true, noEmit: true, module: "nodenext", target: "es2022", types: [] };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  const { stdout, status } = run([
    process.execPath,
    fromRoot("node_modules/typescript/bin/tsc"),
    "-p",
    project,
  ]);
  assert.deepEqual([stdout, status], ["", 0]);
});

test("the deque never holds more than two distances, and holds them in order", () => {
  const deque = [];
  for (const step of jailbreakSteps("#.#*#\n$##.#\n*.#$.\n##.*#")) {
    if (step.kind === "pop") {
      assert.equal(deque.shift(), step.distance);
    }
    for (const { end, distance } of step.pushed ?? []) {
      deque[end === "front" ? "unshift" : "push"](distance);
    }
    assert.deepEqual(deque, deque.toSorted());
    assert.ok(deque.every((distance) => distance <= deque[0] + 1));
  }
});

test("text past the limit is refused, counted in bytes", () => {
  assert.throws(() => solve(" ".repeat(2 ** 27 + 1)), { kind: "text-too-large" });
  assert.throws(() => solve("가".repeat(2 ** 26)), { kind: "text-too-large" });
});

test("all 75 jury cases are right in WebAssembly", { skip: !hasShared && NO_SHARED }, () => {
  const files = sharedCases("judge-data").filter(({ name }) => !name.includes("sample"));
  for (const { path, answers } of files) {
    assert.equal(solve(readFileSync(path, "utf8")), `${answers.join("\n")}\n`);
  }
  assert.equal(files.flatMap(({ answers }) => answers).length, 75);
});

test("pkg's script and module need no other file", async () => {
  copyFileSync(fromRoot("pkg/escape_bfs.js"), join(scratch, "alone.mjs"));
  const alone = await import(pathToFileURL(join(scratch, "alone.mjs")));
  alone.initSync({ module: readFileSync(fromRoot("pkg/escape_bfs_bg.wasm")) });
  assert.deepEqual([...alone.fireSteps("@")].at(-1), {
    kind: "done",
    answer: 1,
    routes: [[{ row: 0, col: 0 }]],
    doors: [],
  });
});

test("pkg's script and module each carry their licence notices", () => {
  const module = new WebAssembly.Module(readFileSync(fromRoot("pkg/escape_bfs_bg.wasm")));
  const [section] = WebAssembly.Module.customSections(module, "licences");
  for (const text of [Buffer.from(section).toString(), readFileSync(fromRoot("pkg/escape_bfs.js"), "utf8")]) {
    assert.match(text, /^escape-bfs: Copyright.*^wasm-bindgen: Copyright.*Permission is hereby granted/ms);
  }
});

test("too many open iterators give a typed error, and closing them mends it", () => {
  const map = `*@${`${".".repeat(2000)}\n`.repeat(2000).slice(2)}`;
  const open = [];
  const leaveOpen = () => {
    // 4 GiB holds fewer than these.
    while (open.length < 400) {
      open.push(fireSteps(map));
      open.at(-1).next();
    }
  };
  assert.throws(leaveOpen, { kind: "out-of-memory", message: /return\(\)/ });
  assert.ok(open.length > 100);
  for (const steps of open) {
    steps.return();
  }
  assert.equal(fireSteps(map).next().value.kind, "start");
  assert.equal(solve(map), "1\n");
});

test("the built page carries its licence notices, and no path of the builder's", () => {
  const notices = readFileSync(fromRoot("dist/index.html"), "utf8").split("<!--").at(-1);
  for (const name of ["escape-bfs", "d3-zoom", "gifenc", "preact", "wasm-bindgen"]) {
    assert.match(notices, new RegExp(`^${name}: Copyright`, "m"));
  }
  assert.match(notices, /Permission is hereby granted.*Permission to use, copy/s);
  assert.doesNotMatch(readFileSync(fromRoot("pkg/escape_bfs_bg.wasm"), "latin1"), /\.cargo[\\/]registry/);
});
