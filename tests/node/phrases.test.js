import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import "../../cli/api.js";
import { CAUSES } from "../../cli/wording/causes.js";
import {
  FINDINGS,
  LAYOUTS,
  OBJECTIONS,
  PATTERNS,
  PROBLEM_IDS,
  STRIDES,
  TILES,
} from "../../pkg/escape_bfs_constants.js";
import { Check, Timeline } from "../../pkg/escape_bfs_internal.js";
import { translator } from "../../www/common/phrases.js";
import { VIEWER_PHRASES } from "../../www/viewer/phrases/index.js";
import { PROBLEMS, TRAITS } from "../../www/viewer/problems.js";
import { describeReason, describeStep, phaseKey } from "../../www/viewer/sentences.js";
import { withTimeline } from "../../www/viewer/timeline.js";
import { fromPage } from "./page-modules.js";
import { fromRoot, sources } from "./support.js";

const FOLDERS = [
  "common",
  "viewer",
  "explore",
  "code",
  "share",
  "shell",
  "classroom/lesson",
  "classroom/check",
  "classroom/write",
];

async function phrasesIn(language) {
  const tables = await Promise.all(
    [...FOLDERS, "classroom/lesson/turn", "classroom/check/table"].map(
      (folder) => import(`../../www/${folder}/phrases/${language}.js`),
    ),
  );
  return Object.assign({}, ...tables.map((table) => table.default));
}

const [en, ko] = await Promise.all(["en", "ko"].map(phrasesIn));
const MAPS = [...PROBLEM_IDS.map((id) => PROBLEMS[id].example), "..@.", "S.\n..", "S#\n#G", "GS..G\n....."];
const phaseKeysOf = (timeline) =>
  timeline.shownPhases.map((phase) => phaseKey(timeline, timeline.phases.indexOf(phase)));
const read = (path) => readFileSync(fromRoot(path), "utf8");
const valuesIn = (phrase) => new Set([...phrase.matchAll(/\{(\w+)[|}]/g)].map((match) => match[1]));

test("what the engine words in English is worded in the page only in Korean", () => {
  const kinds = [...read("src/error.rs").matchAll(/=> "([a-z-]+)",/g)].map((match) => match[1]);
  const mistakes = PROBLEM_IDS.flatMap((id) => Check.mistakes(id)).map(({ id }) => `mistake.${id}`);
  const forProgrammers = ["wrong-problem", "several-maps", "argument", "out-of-memory"];
  const refusals = kinds.filter((kind) => !forProgrammers.includes(kind)).map((kind) => `refusal.${kind}`);
  // Some have a second wording, for a size that gives its rows first.
  const isVariant = (key) => refusals.some((refusal) => key === `${refusal}-rows`);
  const onlyKorean = Object.keys(ko).filter((key) => !(key in en) && !isVariant(key));
  assert.deepEqual(new Set(onlyKorean), new Set([...refusals, ...mistakes]));
});

test("Korean has every phrase, with values that English has too", () => {
  for (const key of Object.keys(en)) {
    const phrase = ko[key] ?? "";
    assert.match(phrase, /[가-힣]/, key);
    for (const name of valuesIn(phrase)) {
      assert.ok(valuesIn(en[key]).has(name), `${key}: ${name}`);
    }
    for (const [, name] of en[key].matchAll(/\{(\w+)\}/g)) {
      assert.ok(valuesIn(phrase).has(name), `${key}: ${name}`);
    }
  }
});

test("every phrase that a feature names is one that it can look up", async () => {
  for (const folder of FOLDERS.slice(2)) {
    const { t } = await fromPage(`${folder}/phrases/index.js`);
    const text = sources(`www/${folder}`, /\.jsx?$/).map((file) => file.text);
    const keys = [...text.join().matchAll(/\bt\("([^"]+)"/g)].map((match) => match[1]);
    assert.ok(keys.length > 3, folder);
    for (const key of keys) {
      assert.doesNotThrow(() => t(key));
    }
  }
});

test("every phrase that the viewer names is its own", () => {
  const text = sources("www/viewer", /\.jsx?$/).map((file) => file.text);
  const keys = [...text.join().matchAll(/\bt\("([^"]+)"/g)].map((match) => match[1]);
  assert.ok(keys.length > 30);
  assert.deepEqual(
    keys.filter((key) => !(key in VIEWER_PHRASES.en)),
    [],
  );
});

test("every phrase named after something in a table is there", () => {
  const phases = PROBLEM_IDS.flatMap((id) => new Timeline(PROBLEMS[id].example).summary().phases);
  const searches = phases.filter(({ kind }) => kind.is === "search").map(({ name }) => name);
  const families = [
    [PROBLEM_IDS, "problem.* problem.*.full statement.*.story statement.*.input statement.*.output"],
    [Object.keys(TRAITS), "question.* rules.* hint.* answer.* algorithm.* worksheet.* turn.answer.*"],
    [MAPS.flatMap((text) => withTimeline({ text }, phaseKeysOf)), "phase.* view.*"],
    [PROBLEM_IDS.map((id) => PROBLEMS[id].container), "deque.name.*"],
    [searches, "from.*"],
    [searches.filter((name) => name !== "maze"), "term.*"],
    [["safe", "tie", "lost"], "verdict.*"],
    [["door", "sum", "best", "leftOut", "best.fireless", "best.maze", "best.flood", "farther"], "term.*"],
    [PROBLEM_IDS.flatMap((id) => Check.mistakes(id)).map(({ id }) => id), "mistake.*.what mistake.*.fix"],
    [OBJECTIONS, "objection.*"],
    [["pop", "push", "end", "distance", "exit", "sum", "noMore"], "turn.* turn.*.hint"],
    [
      sources("www/classroom/lesson", /\.js$/).flatMap(({ text }) =>
        [...text.matchAll(/lessonError\("(.+?)"/g)].map((match) => match[1]),
      ),
      "refusal.lesson-*",
    ],
    [["move", ...PROBLEM_IDS.flatMap((id) => PROBLEMS[id].paints)], "tool.*"],
    [TILES.filter((tile) => tile !== "border"), "tile.*"],
    [STRIDES, "stride.*"],
    [LAYOUTS, "layout.*"],
    [["repeat", "distance", "score", "answer"], "mistakes.differs.*"],
    [FINDINGS, "diagnosis.*"],
    [PATTERNS, "pattern.*"],
    [Object.values(CAUSES).flatMap((causes) => causes.map(({ id }) => id)), "cause.*"],
    [PROBLEM_IDS.flatMap((id) => Check.shapes(id)).map(({ id }) => id), "shape.*"],
    [["blocked", "full", "corrupt", "newer"], "storage.*"],
    [
      ["link-damaged", "link-newer", "link-too-large", "too-many-cases", "unreadable", "not-text"],
      "refusal.*",
    ],
  ];
  const keys = families.flatMap(([names, patterns]) =>
    names.flatMap((name) => patterns.replaceAll("*", name).split(" ")),
  );
  assert.deepEqual(
    keys.filter((key) => !(key in en)),
    [],
  );
});

function* sentencesOf(map, mistake) {
  const translators = ["en", "ko"].map((value) => translator({ value }, VIEWER_PHRASES));
  const timeline = new Timeline(map, mistake);
  const { topic, runs } = timeline.summary();
  for (const [run, { outcome }] of runs.entries()) {
    yield* translators.map((t) => describeReason(t, topic, outcome));
    for (let moment = 0; moment <= timeline.moment(99, 0); moment++) {
      const frame = timeline.frame(run, moment, 0);
      yield describeStep(translators[moment % 2], topic, frame, { stride: "cell", isHurried: false });
      yield describeStep(translators[moment % 2], topic, frame, { stride: "cell", isHurried: true });
    }
  }
  timeline.free();
}

test("every tick of every method has a whole sentence in both languages", () => {
  const sentences = new Set(MAPS.flatMap((map) => [...sentencesOf(map)]));
  for (const problem of PROBLEM_IDS) {
    const mistakes = Check.mistakes(problem);
    const walledIn = problem === "fire" ? ["###\n#@#\n###"] : ["****\n*$$*\n****", "*****\n#$*$*\n*****"];
    const maps = [PROBLEMS[problem].example, ...walledIn, ...mistakes.map(({ example }) => example)];
    for (const [map, { id }] of maps.flatMap((map) => mistakes.map((mistake) => [map, mistake]))) {
      for (const sentence of sentencesOf(map, id)) {
        sentences.add(sentence);
      }
    }
  }
  assert.ok(sentences.size > 1000);
  assert.deepEqual(
    [...sentences].filter((sentence) => /undefined|null|NaN|[{}]/.test(sentence)),
    [],
  );
});

test("the lesson has the same slides in both languages, and takes its maps' numbers from the engine", () => {
  const [english, korean] = ["en", "ko"].map((code) => read(`www/classroom/lesson/${code}.md`));
  const structure = (text) => text.match(/^<!--.*|^```[^`]*```|^- \[.\]|^#+ /gm);
  const facts = (text) => text.split("\n## ").map((slide) => [...new Set(slide.match(/\{.*?\}/g))].sort());
  assert.deepEqual(structure(korean), structure(english));
  assert.deepEqual(facts(korean), facts(english));
  for (const text of [english, korean]) {
    // What is left are the algorithm's own 0, 1 and 2.
    const prose = text.replace(/^<!--.*|^# .*|\{.*?\}|\]\(.*?\)|BOJ \d+/gm, "");
    assert.deepEqual(prose.match(/[3-9]|\d\d/g), null);
  }
});
