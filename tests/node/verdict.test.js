// The default limits, on pretend programs. They only say how long they took, so no test waits on a clock.

import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "../../cli/api.js";
import { Judge } from "../../cli/check/judge.js";
import { joinCases, LAYOUTS, splitCases } from "../../cli/check/layout.js";
import { allowanceFor } from "../../cli/check/limits.js";
import { describeVerdict } from "../../cli/check/report.js";
import { findVerdict } from "../../cli/check/verdict.js";
import { Check } from "../../pkg/escape_bfs_internal.js";
import { printedBy } from "./learner.js";
import { scratch } from "./support.js";

process.env.XDG_CACHE_HOME = scratch;

const OPTIONS = { seed: 1 };
const ONE_CASE_A_RUN = { ...LAYOUTS.boj5427, hasCount: false };
const FOR_EVER = Number.POSITIVE_INFINITY;
const cellsOf = (input) => input.replace(/[\d\s]/g, "").length;
const hasFire = (input) => input.includes("*");

/** `behave` gives what is unusual about a run: by default the program is right, and takes 20 ms. */
async function judgeOf(behave, { problem = "fire", layout = LAYOUTS.boj5427, ...program } = {}) {
  const inputs = [];
  async function execute(_, input, limits) {
    inputs.push(input);
    const usual = { ending: "normal", output: solve(input), errors: "", status: "", time: 20, asleep: 0 };
    const run = { ...usual, memory: 9, hasReadInput: true, limits, ...behave(input, inputs.length) };
    for (const kind of ["time", "asleep"]) {
      if (run[kind] > limits.time) {
        return { ...run, ending: kind, [kind]: limits.time };
      }
    }
    return run;
  }
  const allowance = allowanceFor(program, OPTIONS);
  const judge = new Judge(problem, program, layout, allowance, execute);
  const verdict = await findVerdict(judge, allowance, OPTIONS);
  return { ...verdict, inputs, report: describeVerdict(judge, verdict, OPTIONS) };
}

/** A program that answers each case with `answer(map, rightAnswer)`. */
const answering = (answer) => (input) => ({
  output: splitCases(input)
    .map((map) => answer(map, solve(joinCases([map])).trim()))
    .join("\n"),
});

test("each habit is called what it is, and no other mistake is named", async () => {
  for (const [style, words, problem = "fire"] of [
    ["one-too-many", /Every wrong answer is off by \+1/],
    ["joined", /no line break/],
    ["first-only", /answers only the first case/],
    ["debugging", /more than the answers, such as “size \d \d”/],
    ["random", /does not print the same each time/],
    ["spelling", /“Impossible” where the judge takes only IMPOSSIBLE/],
    ["leftover", /:\n\n2\n.*Likely mistake: state left over/s],
    ["door-sum", /Likely mistake: the meeting door/, "jailbreak"],
  ]) {
    const { report } = await judgeOf((input) => ({ output: printedBy(problem, style, input) }), { problem });
    assert.match(report, words);
    assert.doesNotMatch(report.replace(words, ""), /Likely mistake/);
  }
});

test("a slow program is given the same maps as a quick one", async () => {
  const quick = await judgeOf(() => ({}), { layout: ONE_CASE_A_RUN });
  const slow = await judgeOf(() => ({ time: 4000 }), { layout: ONE_CASE_A_RUN });
  assert.deepEqual([quick.kind, slow.kind, slow.maps], ["pass", "pass", 200]);
  assert.deepEqual(slow.inputs, quick.inputs);
});

test("a slow program that is wrong only on the last fixed case is caught", async () => {
  const last = splitCases(Check.diagnosticInput("fire")).at(-1);
  const wrong = answering((map, right) => (map === last ? "999" : right));
  const { report } = await judgeOf((input) => ({ ...wrong(input), time: 4000 }), { layout: ONE_CASE_A_RUN });
  assert.match(report, /^Wrong answer.*Printed: +999/s);
});

test("a linear program is never called too slow", async () => {
  const linear = (perMillion) => (input) => ({ time: 20 + (cellsOf(input) * perMillion) / 1e6 });
  assert.match((await judgeOf(linear(15_000))).report, /^No failing map.*may well be too slow for a judge/s);
  for (const { kind, report } of [
    await judgeOf(linear(40_000)),
    await judgeOf(linear(4000), { isNative: true }),
  ]) {
    assert.equal(kind, "unfinished");
    assert.match(report, /^The check could not be finished.*longer --timeout/s);
    assert.doesNotMatch(report, /Too slow|usual causes/);
  }
});

test("a program that is slower than linear is told so, with its figures and only its own causes", async () => {
  const steep = (input) => ({ time: 20 + (splitCases(input).length > 1 ? 0 : cellsOf(input) ** 1.5 / 5e4) });
  const cpp = await judgeOf(steep, { isNative: true, source: "queue.pop();" });
  const [, cells, time] = /([\d.]+) times the cells took at least ([\d.]+) times/.exec(cpp.report);
  assert.ok(Number(time) > 2 * Number(cells));
  assert.match(cpp.report, /^Too slow \(timed out: no end after 3 s/);
  assert.doesNotMatch(cpp.report, /pop\(0\)/);
  assert.match((await judgeOf(steep, { source: "queue.pop(0)" })).report, /after 10 s.*list with pop\(0\)/s);
});

test("paying for the largest map in every case is too slow", async () => {
  const { report } = await judgeOf((input) => ({ time: 20 + 30 * splitCases(input).length }));
  assert.match(report, /^Too slow.*tiny maps.*largest map are made in every case/s);
});

test("a loop and a sleep that never end are hangs, shown on one small map", async () => {
  for (const kind of ["time", "asleep"]) {
    const { report, trial } = await judgeOf((input) => (hasFire(input) ? { [kind]: FOR_EVER } : {}));
    assert.match(report, /^Hang \(.* 10 s/);
    assert.equal(splitCases(trial.input).length, 1);
  }
});

test("a hang is never shown on an input that was only slow", async () => {
  const { trial } = await judgeOf((input) => (splitCases(input).length > 5 ? { time: FOR_EVER } : {}));
  assert.equal(splitCases(trial.input).length, 6);
  const slow = await judgeOf((input, count) => {
    if (count === 1) {
      return {};
    }
    return { time: splitCases(input).length > 5 ? FOR_EVER : 5000 };
  });
  assert.ok(splitCases(slow.trial.input).length > 5);
});

test("a slow flood gets its verdict", async () => {
  const { report, inputs } = await judgeOf(() => ({ ending: "flood", output: "x", asleep: 1500 }));
  assert.match(report, /^Flood/);
  assert.ok(inputs.length < 20);
});

test("running out of memory or time by turns is not called random", async () => {
  const { report } = await judgeOf((_, count) => (count % 2 ? { time: FOR_EVER } : { ending: "memory" }));
  assert.match(report, /^Out of memory/);
  assert.doesNotMatch(report, /same each time/);
});

test("spelling is blamed only when the output that is shown has it", async () => {
  const twoFaults = (_, right) => (right === "IMPOSSIBLE" ? "impossible" : Number(right) - 1);
  const { report, trial } = await judgeOf(answering(twoFaults));
  assert.match(trial.output, /^\d+$/);
  assert.doesNotMatch(report, /takes only IMPOSSIBLE/);
});

test("a crash on some fixed cases does not hide what the others show", async () => {
  const oneTooMany = answering((_, right) => (right === "IMPOSSIBLE" ? right : Number(right) + 1));
  const crashes = (input) => (input.includes("**") ? { ending: "crash" } : oneTooMany(input));
  assert.match((await judgeOf(crashes, { layout: ONE_CASE_A_RUN })).report, /off by \+1/);
});

test("with no mistake named, it counts the wrong cases and the crashes, and leads to the table", async () => {
  const fixed = splitCases(Check.diagnosticInput("fire"));
  const isFatal = (map) => map.startsWith("1 ");
  const wrong = answering((map, right) => (hasFire(map) ? right : "999"));
  const { report } = await judgeOf((input) =>
    splitCases(input).some(isFatal) ? { ending: "crash" } : wrong(input),
  );
  const crashes = fixed.filter(isFatal).length;
  const wrongs = fixed.filter((map) => !isFatal(map) && !hasFire(map)).length;
  assert.ok(crashes > 0 && wrongs > 0);
  assert.match(
    report,
    new RegExp(`Of 100 fixed cases, it is wrong on ${wrongs} and crashes on ${crashes}\\.`),
  );
  assert.doesNotMatch(report, /Likely mistake/);
  assert.match((await judgeOf(wrong)).report, /None of the known mistakes.*print its distance array/s);
});

test("only an index that is out of range is called that", async () => {
  const reportOn = async (errors) => (await judgeOf(() => ({ ending: "crash", errors }))).report;
  assert.match(await reportOn("IndexError: list index out of range"), /index outside an array/);
  assert.doesNotMatch(await reportOn("IndexError: pop from an empty deque"), /index outside an array/);
});

test("running out of memory on many small maps has its usual cause", async () => {
  const { report } = await judgeOf((input) => (splitCases(input).length > 6 ? { ending: "memory" } : {}));
  assert.match(report, /^Out of memory.*largest map are made in every case/s);
});

test("answers with commas between them are wrong", async () => {
  const { kind } = await judgeOf((input) => ({ output: solve(input).trim().replaceAll("\n", ",") }));
  assert.equal(kind, "small");
});

test("one wrong fixed case is counted once, and names no mistake", async () => {
  const only = splitCases(Check.diagnosticInput("fire")).at(-1);
  const { report } = await judgeOf(answering((map, right) => (map === only ? "999" : right)));
  assert.match(report, /wrong on 1 of 100 fixed cases. One wrong answer is too little/);
});

test("a failure in an early try for speed is not forgotten", async () => {
  for (const [shape, size] of [
    ["cases", 100],
    ["open", 12],
  ]) {
    const fatal = Check.shapeInput("fire", shape, size);
    const { trial } = await judgeOf((input) => (input === fatal ? { ending: "crash" } : {}));
    assert.equal(trial?.input, fatal);
  }
});
