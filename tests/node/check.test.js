// `escape-bfs check`, on programs with learners' habits. No right run here comes near its time limit.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Meter } from "../../cli/check/meter.js";
import { runProgram } from "../../cli/check/run.js";
import { Check } from "../../pkg/escape_bfs_internal.js";
import { checkFile, cpp, expect, needs, PATIENT, save } from "./checking.js";
import { escapeBfs, fromRoot, run, scratch } from "./support.js";
import "../../cli/api.js";
import { fromPage } from "./page-modules.js";

const { readLink } = await fromPage("share/link.js");

const onLinux = { skip: process.platform !== "linux" ? "only Linux is measured" : needs("g++").skip };

const LIMITS = { time: 600_000, memory: 512 };

const learner = (problem, style) => [process.execPath, fromRoot("tests/node/learner.js"), problem, style];
const check = (problem, style, ...options) =>
  escapeBfs(["check", problem, ...PATIENT, ...options, "--", ...learner(problem, style)]);

test("a right program that opens /dev/stdin passes, and its largest inputs are listed", () => {
  expect(check("jailbreak", "right"), 0, /full of doors +.*100×100/);
});

test("a program that leaves a child behind has not hung", async () => {
  const wait = "setInterval(() => require('fs').existsSync(process.argv[1]) || process.exit(), 200)";
  const options = "{ detached: true, stdio: 'inherit' }";
  const parent = `require("child_process").spawn(process.execPath, process.argv.slice(1), ${options}).unref()`;
  const command = [process.execPath, "-e", parent, "--", "-e", wait, scratch];
  assert.equal((await runProgram(command, "", LIMITS)).ending, "normal");
});

test("the layouts of BOJ 4179 and UVa 11624 are found, and a flag overrides", needs("g++"), () => {
  expect(checkFile(cpp("boj4179")), 0, /^Its input is in the layout of BOJ 4179/);
  expect(checkFile(cpp("uva11624")), 0, /^Its input is in the layout of UVa 11624/);
  expect(checkFile(cpp("right"), "--layout", "uva11624"), 1, /UVa 11624.*J/s);
  const wrong = `#include <stdio.h>
    int main() { int n = 0; while (n < 999 && getchar() != 'J') n++; printf("%d", n % 2); }`;
  expect(
    checkFile(save("lettered.c", wrong)),
    1,
    /^Its input is in the layout of BOJ 4179.*\n\n\d \d\n[.#F\n]*J/s,
  );
});

test("a known mistake is shrunk, named, saved and linked, the same way each time", async () => {
  const path = join(scratch, "failing.in");
  const first = check("fire", "tie", "--save", path);
  expect(first, 1, /Expected: IMPOSSIBLE\nPrinted: +3\n\nLikely mistake: a tie/);
  const saved = readFileSync(path, "utf8");
  assert.match(saved, /^1\n4 3\n/);
  assert.ok(first.stdout.includes(saved));
  const link = await readLink(/dist\/index\.html#(\S+)/.exec(first.stdout)[1]);
  assert.deepEqual([link.map, link.mistake], [saved, "tie"]);
  const withoutDashes = escapeBfs(["check", "fire", ...learner("fire", "tie"), ...PATIENT, "--save", path]);
  assert.equal(withoutDashes.stdout, first.stdout);
});

test("a crash, a flood and a hang are called that, with no mistake named", () => {
  for (const [style, report, ...options] of [
    ["crash", /^Crash \(exit status 1\).*\n1\n\d \d\n[.@\n]*\*.*out of cheese/s],
    ["flood", /^Flood/],
    ["hang", /^Hang/, "--timeout", "1"],
  ]) {
    const result = check("fire", style, ...options);
    expect(result, 1, report);
    assert.doesNotMatch(result.stdout, /Likely mistake/);
  }
});

test("C++ is built and run, and a stack and a slow fire are named", needs("g++"), () => {
  expect(checkFile(cpp("right")), 0, /an open room +1000×1000 +\d/, /100 cases/);
  expect(checkFile(cpp("stack")), 1, /Likely mistake: a stack/);
  expect(checkFile(cpp("slow-fire")), 1, /Likely mistake: only one burning cell/);
  expect(checkFile(cpp("mistyped")), 1, /None of the known mistakes.*print its distance array/s);
});

test("an array one too small fails at the size where that starts", needs("g++"), () => {
  expect(checkFile(cpp("small-array")), 1, /It starts at 1000×1000: 999×999 is right/);
});

test("work that explodes with the size runs out of time", needs("g++"), () => {
  expect(checkFile(cpp("rescans"), "--timeout", "3"), 1, /^Too slow.*It starts (between|at)/s);
  const doorSets = escapeBfs(["check", "jailbreak", cpp("door-sets", "jailbreak"), "--timeout", "3"]);
  expect(doorSets, 1, /^Too slow.*full of doors.*It starts/s);
});

test("a swelling queue and allocating in every case run out of memory", onLinux, () => {
  expect(
    checkFile(cpp("marks-on-pop"), "--memory", "64"),
    1,
    /^Out of memory \(the limit is 64 MiB\) on an open/,
  );
  expect(checkFile(cpp("allocates")), 1, /^Out of memory.*It starts at \d+ cases of 5×5/s);
});

test("the page's cases catch five ordinary wrong programs", needs("g++"), () => {
  const [input, built] = [Check.diagnosticInput("fire"), join(scratch, "built.exe")];
  for (const habit of ["right", "stack", "last-exit", "diagonal", "mistyped", "slow-fire"]) {
    assert.equal(run(["g++", "-std=c++17", cpp(habit), "-o", built]).status, 0);
    assert.equal(
      Check.diagnose(input, run([built], input).stdout).finding,
      habit === "right" ? "right" : "wrong",
    );
  }
});

test("a small number for infinity fails where the fire is sealed off", needs("g++"), () => {
  expect(checkFile(cpp("small-infinity")), 1, /^Wrong answer on a sealed-off fire.*“Infinity” is too small/s);
});

test("CPU time is counted, and sleep is not", onLinux, async () => {
  const busy = "while (process.cpuUsage().user < 300_000);";
  assert.ok((await runProgram([process.execPath, "-e", busy], "", LIMITS)).time >= 280);
  const { time, asleep } = await runProgram(["sleep", "1"], "", LIMITS);
  assert.ok(asleep > time);
});

test("the time for which the command itself was stopped is not the program's", onLinux, (t) => {
  const sleeper = spawn("sleep", ["600"]);
  t.after(() => sleeper.kill());
  let now = 0;
  t.mock.method(performance, "now", () => now);
  const meter = new Meter();
  while (meter.asleep === 0) {
    now += 600_000;
    meter.sample(sleeper.pid);
  }
  assert.ok(meter.asleep < 1000);
});

test("--save makes its folder, never overwrites a program, and never costs the verdict", () => {
  const text = 'require("fs").readFileSync(0); console.log(7)';
  const [program, other] = [save("seven.js", text), save("other.py", "print(1)")];
  expect(checkFile(program, "--save", program), 2, /would overwrite the program/);
  expect(checkFile(program, "--save", other), 2, /would overwrite the program/);
  assert.equal(readFileSync(program, "utf8"), text);

  const nested = join(scratch, "new", "folder", "failing.in");
  expect(checkFile(program, "--save", nested), 1, /^Wrong answer.*is saved in/s);
  assert.match(readFileSync(nested, "utf8"), /@/);
  expect(checkFile(program, "--save", join(program, "in")), 1, /^Wrong answer.*could not be saved/s);
});

test("a signal that ends the command ends the program too", onLinux, async () => {
  const isRunning = (pid) => /^State:\s+[^Z]/m.test(run(["cat", `/proc/${pid}/status`]).stdout);
  for (const signal of ["SIGINT", "SIGQUIT"]) {
    const path = join(scratch, `${signal}.pid`);
    const program = ["sh", "-c", 'echo $$ >"$0.new"; mv "$0.new" "$0"; exec sleep 600', path];
    const args = [fromRoot("cli/main.js"), "check", "jailbreak", "--", ...program];
    const command = spawn(process.execPath, args, { cwd: scratch });
    while (!existsSync(path)) {
      await setTimeout(10);
    }
    command.kill(signal);
    assert.equal((await once(command, "exit"))[1], signal);
    const pid = Number(readFileSync(path, "utf8"));
    // A killed process may take a moment to go.
    for (let tries = 0; tries < 500 && isRunning(pid); tries++) {
      await setTimeout(10);
    }
    assert.ok(!isRunning(pid));
  }
});
