// A lesson, checked whole and with every step and number worked out, so that a fault shows on
// opening and never in front of a class. The format is in docs/lessons.md.

import { withTimeline } from "../../../viewer/index.js";
import { plainText } from "./content.js";
import { attempt, emptyReport, inOrderOfLines, lessonError, refuseIfFaulty } from "./faults.js";
import { MAX_LESSON, readFrontMatter } from "./front-matter.js";
import { createLexer, readBlocks } from "./markdown.js";
import { asParagraph, outlineOf } from "./outline.js";
import { checkComments } from "./settings.js";
import { headingOf, readSlide } from "./slide.js";

/** @import { Part, Report } from "./faults.js" */
/** @import { Section } from "./outline.js" */
/** @import { File } from "./slide.js" */

/** A slide that has no id yet. `name` is the one that its author gave it, if any. */
/** @typedef {ReturnType<typeof readSlide>} Draft */
/** @typedef {Draft & { id: string }} Slide */
/** @typedef {ReturnType<typeof readLesson>} Lesson */
/** @typedef {import("./question.js").Question} Question */

const MOST_SLIDES = 100;
/** What a decoder leaves in place of bytes that are not UTF-8. */
const UNDECODED = "\ufffd";

/** @type {(file: File, sections: Section[]) => { drafts: Draft[], report: Report }} */
function readApart(file, sections) {
  const report = emptyReport();
  return { drafts: sections.map((section) => readSlide({ ...file, report }, section)), report };
}

/** @type {(sections: Section[]) => Section} */
function joined([first, ...others]) {
  const blocks = others.flatMap(({ underlined, blocks }) =>
    underlined ? [asParagraph(underlined), ...blocks] : blocks,
  );
  return { ...first, blocks: [...first.blocks, ...blocks] };
}

/** @param {Draft[]} drafts */
function hasStrayExplanation(drafts) {
  const isStray = drafts.some(({ question, explanation }) => !question && explanation.length > 0);
  return isStray && drafts.some(({ question, explanation }) => question && explanation.length === 0);
}

/**
 * The sections from one `##` to the next. Each is a slide, unless they only make sense together, as when
 * a question under a line of dashes is about the map above it.
 * @type {(file: File, sections: Section[]) => Draft[]}
 */
function readGroup(file, sections) {
  let read = readApart(file, sections);
  if (sections.length > 1 && (read.report.faults.length > 0 || hasStrayExplanation(read.drafts))) {
    const together = readApart(file, [joined(sections)]);
    if (together.report.faults.length === 0) {
      read = together;
    }
  }
  file.report.faults.push(...read.report.faults);
  file.report.notices.push(...read.report.notices);
  return read.drafts;
}

/**
 * Results are stored by id, so a group's number goes to the slide of it that can have results.
 * @type {(drafts: Draft[], number: number) => Slide[]}
 */
function withIds(drafts, number) {
  const main = drafts.find(({ question, exercise }) => question || exercise) ?? drafts[0];
  return drafts.map((draft, index) => {
    const usual = draft === main ? String(number) : `${number}_${index + 1}`;
    return { ...draft, id: draft.name ?? usual };
  });
}

/** @type {(file: File, sections: Section[]) => Slide[]} */
function readSlides(file, sections) {
  const numbers = new Set(sections.map(({ number }) => number));
  return [...numbers].flatMap((number) => {
    const group = sections.filter((section) => section.number === number);
    return withIds(readGroup(file, group), number);
  });
}

/** @type {(slides: Slide[], report: Report) => void} */
function checkIds(slides, report) {
  const seen = new Set();
  for (const { id, line } of slides) {
    if (seen.has(id)) {
      report.faults.push(lessonError("id", line, { word: id }));
    }
    seen.add(id);
  }
}

/** @param {Section[]} sections */
function checkCount(sections) {
  if (sections.length === 0) {
    throw lessonError("no-slides");
  }
  const openings = sections.filter(({ isOpening }) => isOpening);
  const others = sections.filter(({ isOpening }) => !isOpening);
  const extra = others[MOST_SLIDES] ?? openings[MOST_SLIDES];
  if (extra) {
    throw lessonError("many-slides", extra.title.line, { limit: MOST_SLIDES });
  }
}

/**
 * A fact in the lesson's title is one of its first map.
 * @type {(file: File, title: Part | undefined, slides: Slide[]) => string}
 */
function titleOf(file, title, slides) {
  if (!title) {
    return slides[0].title;
  }
  const { map, mistake } = slides.find((slide) => slide.map) ?? {};
  if (!map || !title.text.includes("{")) {
    return plainText(headingOf(file, title));
  }
  return withTimeline({ text: map.text, mistake }, (timeline) =>
    plainText(headingOf({ ...file, timeline }, title)),
  );
}

/** @type {(source: string, report: Report) => { title: string, hides: string[], slides: Slide[] }} */
function readFile(source, report) {
  if (source.length > MAX_LESSON || new Blob([source]).size > MAX_LESSON) {
    throw lessonError("too-large", undefined, { limit: MAX_LESSON / 1000 });
  }
  const lines = source.split(/\r\n|[\r\n]/);
  if (source.includes(UNDECODED)) {
    report.faults.push(lessonError("encoding", lines.findIndex((line) => line.includes(UNDECODED)) + 1));
  }
  const { hides, length } = readFrontMatter(lines, report);
  const file = { lexer: createLexer(), lines, report, hidesAnswers: hides.includes("answers") };
  const blocks = readBlocks(file.lexer, lines.slice(length), length + 1);
  for (const block of blocks) {
    checkComments(block, report);
  }
  const { title, sections } = outlineOf(blocks);
  checkCount(sections);
  const slides = readSlides(file, sections);
  checkIds(slides, report);
  return { title: titleOf(file, title, slides), hides, slides };
}

/** @type {typeof readFile} */
function readWithinStack(source, report) {
  try {
    return readFile(source, report);
  } catch (error) {
    // Lists or quotes that are thousands deep fill the call stack. Firefox has its own name for that.
    const isOverflow = error instanceof Error && ["RangeError", "InternalError"].includes(error.name);
    throw isOverflow ? lessonError("tangled") : error;
  }
}

/**
 * Throws if the lesson has faults, which `faultsOf` lists.
 * @param {string} source
 */
export function readLesson(source) {
  const report = emptyReport();
  const read = attempt(report, () => readWithinStack(source, report));
  refuseIfFaulty(report);
  const { title, hides, slides } = /** @type {NonNullable<typeof read>} */ (read);
  return { title, hides, slides, source, notices: inOrderOfLines(report.notices) };
}
