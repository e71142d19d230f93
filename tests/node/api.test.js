import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fireSteps, jailbreakSteps, solve } from "escape-bfs";
import { hasShared, NO_SHARED, sharedCases } from "../shared.js";

test("the package works in Node with no further call", () => {
  assert.equal(solve("1\n3 5\n*****\n#$*$#\n*****\n"), "2\n");
  assert.deepEqual([...fireSteps("##.##\n#@.*#\n#####")].at(-1), { kind: "done", answer: null });
  assert.throws(() => solve("$$", "fire"), { kind: "wrong-problem", line: 1 });
});

test("the deque never holds more than two distances, and holds them in order", () => {
  const deque = [];
  for (const step of jailbreakSteps("#.#*#\n$##.#\n*.#$.\n##.*#")) {
    if (step.kind === "pop") assert.equal(deque.shift(), step.distance);
    for (const { end, distance } of step.pushed ?? []) deque[end === "front" ? "unshift" : "push"](distance);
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
  for (const { path, answers } of files)
    assert.equal(solve(readFileSync(path, "utf8")), `${answers.join("\n")}\n`);
  assert.equal(files.flatMap(({ answers }) => answers).length, 75);
});
