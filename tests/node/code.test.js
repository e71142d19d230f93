// What the code panel lights, and in which words.

import assert from "node:assert/strict";
import { test } from "node:test";
import "../../cli/api.js";
import { COMMENTS } from "../../www/code/phrases/comments.js";
import en from "../../www/code/phrases/en.js";
import ko from "../../www/code/phrases/ko.js";
import { PROBLEMS } from "../../www/viewer/problems.js";
import { withTimeline } from "../../www/viewer/timeline.js";
import { fromPage } from "./page-modules.js";
import { sources } from "./support.js";

const { linesOf } = await fromPage("code/lines.js");
const { runningAt } = await fromPage("code/running.js");

const PROGRAMS = sources("www/code", /\.(py|cpp|java)$/);
const MAPS = [
  PROBLEMS.fire.example,
  "###\n#@#\n##*",
  "##.##\n#@.*#\n#####",
  "@.",
  "###\n#@#\n###",
  PROBLEMS.jailbreak.example,
  "****\n*$$*\n****",
];

/** The lines that each moment after the overview lights, as one text. */
function litTexts(timeline, source) {
  const lines = linesOf(source, "en");
  return Array.from({ length: timeline.last }, (_, before) => {
    const frame = timeline.frame(0, timeline.advance(before, "neighbour", 1));
    const running = runningAt(timeline, frame, { stride: "neighbour", isHurried: false });
    return lines.flatMap(({ code, tags }) => (tags.some((tag) => tag in running) ? code : [])).join();
  });
}

test("every step lights a line of every listing, and IMPOSSIBLE only when that is the answer", () => {
  for (const text of MAPS) {
    withTimeline({ text }, (timeline) => {
      const programs = PROGRAMS.filter(({ name }) => name.startsWith(timeline.problem));
      const listings = [en, ko]
        .map((phrases) => phrases[`algorithm.${timeline.topic}`])
        .concat(programs.map((file) => file.text));
      for (const lit of listings.map((source) => litTexts(timeline, source))) {
        assert.ok(!lit.includes(""), text);
        assert.equal(lit.at(-1).includes("IMPOSSIBLE"), timeline.runs[0].answer === "IMPOSSIBLE", text);
      }
    });
  }
});

test("the programs' comments and their Korean are the same set", () => {
  const programs = [...PROGRAMS, ...sources("www/classroom/write", /\.(py|cpp|java)$/)];
  const comments = programs.flatMap(({ text }) =>
    [...text.matchAll(/^\s*(?:\/\/|#) (.*)/gm)].map((match) => match[1]),
  );
  assert.deepEqual([...new Set(comments)].sort(), Object.keys(COMMENTS.ko).sort());
});
