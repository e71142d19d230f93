// One slide, with every step and number worked out.

import { OVERVIEW } from "../../../../pkg/escape_bfs_constants.js";
import { mistakesOf, Timeline } from "../../../viewer/index.js";
import { STAGES } from "../../write/stages.js";
import { phasesToPractise, spanOf } from "../turn/span.js";
import { blockContent, inlineContent, plainText } from "./content.js";
import { cellOf, factFor, isFact } from "./facts.js";
import { attempt, emptyReport, lessonError } from "./faults.js";
import { findMap } from "./maps.js";
import { closingOf } from "./margin.js";
import { countBreaks, isFenced } from "./markdown.js";
import { partsOf } from "./parts.js";
import { askedChoices, listedChoices } from "./question.js";
import { settingIn } from "./settings.js";
import { stopsOf } from "./stops.js";
import { wordsAmong } from "./words.js";

/** @import { Lexer } from "marked" */
/** @import { Content, Writer } from "./content.js" */
/** @import { Part, Report } from "./faults.js" */
/** @import { Fence } from "./maps.js" */
/** @import { Block } from "./markdown.js" */
/** @import { Section } from "./outline.js" */
/** @import { Parts } from "./parts.js" */
/** @import { Question } from "./question.js" */

/** @typedef {Record<string, Part | undefined>} Settings */
/** The file that is being read. */
/** @typedef {{ lexer: Lexer, lines: string[], report: Report, hidesAnswers: boolean }} File */
/** `isDamaged` says that the map or mistake has a fault, so what depends on it cannot be checked. */
/** @typedef {File & { timeline?: Timeline, isDamaged?: boolean }} Context */

const STAGE_WORDS = Object.fromEntries(Object.keys(STAGES).map((name) => [`write-${name}`, name]));
const SHOWABLE = [
  ...["controls", "algorithm", "parents", "graph", "edges", "unvisited", "one-map", "no-queue", "no-ring"],
  ...Object.keys(STAGE_WORDS),
];
const NEEDING_A_MAP = ["steps", "cell", "mistake", "exercise"];
const IN_BRACES = /\{([^{}]+)\}/g;

/** @type {(context: Context, part: Part) => Writer} */
function writerFor({ lexer, timeline, report, isDamaged }, part) {
  let searchFrom = 0;
  /** @type {(whole: string, words: string) => string} */
  function fillOne(whole, words) {
    const text = words.replace(/\s+/g, " ");
    if (!timeline || !isFact(text)) {
      return whole;
    }
    const at = Math.max(part.text.indexOf(whole, searchFrom), 0);
    searchFrom = at + 1;
    const line = part.line + countBreaks(part.text.slice(0, at));
    const isCheckable = !(isDamaged && text.includes("wrong"));
    return attempt(isCheckable ? report : emptyReport(), () => factFor(timeline, { line, text })) ?? whole;
  }
  return { lexer, fill: (text) => text.replace(IN_BRACES, fillOne) };
}

/** @type {(context: Context, blocks: Block[]) => Content[]} */
function contentOf(context, blocks) {
  return blocks.flatMap((block) => blockContent(writerFor(context, block), [block.token]));
}

/**
 * A fact with no value stays as it was typed, since the title is needed to name the slide.
 * @type {(context: Context, title: Part) => Content[]}
 */
export function headingOf(context, title) {
  const report = { faults: context.report.notices, notices: [] };
  return inlineContent(writerFor({ ...context, report }, title), title.text);
}

/** @type {(context: Context, parts: Parts, settings: Settings) => Question | null} */
function questionOf(context, parts, { ask, others }) {
  const { timeline, report, isDamaged } = context;
  const content = contentOf(context, parts.question);
  if (!ask) {
    const listed = listedChoices(parts.choices, (part) => writerFor(context, part));
    return parts.choices.length > 0 ? { content, ...listed } : null;
  }
  const right = attempt(isDamaged ? emptyReport() : report, () => factFor(timeline, ask));
  const wrong = others && writerFor(context, others).fill(others.text);
  return {
    content,
    ...askedChoices(right ?? "", wrong, writerFor({ ...context, timeline: undefined }, ask)),
  };
}

/**
 * The first and last moment of an exercise on some of a map's phases, or on all that have decisions.
 * @type {(timeline: Timeline, part: Part, report: Report) => { from: number, to: number }}
 */
function exerciseOf(timeline, part, report) {
  const phases = phasesToPractise(timeline);
  const names = wordsAmong(part, ["all", ...phases.map(({ name }) => name)], report);
  const isAll = names.length === 0 || names.includes("all");
  return spanOf(phases.filter(({ name }) => isAll || names.includes(name)));
}

/**
 * What a slide does with its map.
 * @param {Context} context
 * @param {Settings} settings
 * @param {boolean} hasQuestion
 */
function stagingOf({ timeline, report, hidesAnswers }, { steps, cell, exercise }, hasQuestion) {
  if (!timeline) {
    return { mistake: undefined, cell: null, stops: [OVERVIEW], exercise: null };
  }
  const usualStops = hasQuestion ? [OVERVIEW, timeline.last] : [OVERVIEW];
  const stops = steps ? stopsOf(timeline, steps, report) : usualStops;
  // Homework never shows a question's last stop, so it needs one before that.
  if (hidesAnswers && hasQuestion && stops.length === 1) {
    stops.unshift(OVERVIEW);
  }
  const marked = cell && attempt(report, () => cellOf(timeline, cell));
  return {
    mistake: timeline.mistake,
    cell: marked ?? null,
    stops,
    exercise: exercise ? exerciseOf(timeline, exercise, report) : null,
  };
}

/**
 * What a slide shows besides its map and words.
 * @param {Context} context
 * @param {Settings} settings
 * @param {boolean} hasQuestion
 */
function showingOf({ timeline, report, hidesAnswers }, { show, steps, exercise, mistake }, hasQuestion) {
  const shows = wordsAmong(show, SHOWABLE, report);
  const stage = shows.map((word) => STAGE_WORDS[word]).find(Boolean);
  const hasTask = hasQuestion || exercise !== undefined;
  if (stage && (timeline?.problem !== STAGES[stage].problem || hasTask || mistake)) {
    report.faults.push(lessonError("stage", show?.line));
  }
  // A map with nothing else said about it is there to be played, but that would give homework away.
  if (timeline && !steps && !hasTask && !stage && !hidesAnswers) {
    shows.push("controls");
  }
  return { shows, stage };
}

/**
 * The text is the file's own, so that a fault's column is the one in the author's editor.
 * @type {(file: File, block: Block) => Fence[]}
 */
function fenceOf({ lines, report }, { token, line, text }) {
  const closing = closingOf(text.split("\n"));
  if (closing < 0) {
    report.faults.push(lessonError("unclosed", line));
    return [];
  }
  const language = token.type === "code" ? token.lang : undefined;
  return [{ line, language, text: lines.slice(line, line + closing - 1).join("\n") }];
}

/** @type {(file: File, blocks: Block[], settings: Settings) => ReturnType<typeof findMap>} */
function mapOf(file, blocks, settings) {
  const fenced = blocks.filter(isFenced);
  const fences = fenced.flatMap((block) => fenceOf(file, block));
  const needing = NEEDING_A_MAP.flatMap((name) => settings[name] ?? []);
  const found = findMap(fences, needing.length > 0 || settings.ask !== undefined, file.report);
  if (!found && fences.length === fenced.length) {
    file.report.faults.push(...needing.map(({ line }) => lessonError("no-map", line)));
  }
  return found;
}

/** @type {(blocks: Block[]) => Settings} */
function settingsOf(blocks) {
  const settings = blocks.flatMap((block) => settingIn(block) ?? []);
  return Object.fromEntries(settings.map((setting) => [setting.name, setting]));
}

/**
 * @param {File} file
 * @param {Section} section
 */
export function readSlide(file, { title, chapter, blocks }) {
  const { report } = file;
  const settings = settingsOf(blocks);
  const { id, steps, mistake, exercise } = settings;
  const found = mapOf(file, blocks, settings);
  const map = found?.map;
  const parts = partsOf(
    blocks.filter((block) => !isFenced(block) || block.line !== found?.fence.line),
    file,
  );
  const [mistakeId] = map ? wordsAmong(mistake, mistakesOf(map.problem), report) : [];
  const isDamaged = Boolean(found?.fault || (mistake?.text && !mistakeId));
  const timeline = map && new Timeline(map.text, mistakeId);
  try {
    const context = { ...file, timeline, isDamaged };
    const heading = headingOf(context, title);
    const question = questionOf(context, parts, settings);
    if (exercise && (mistake || steps || question)) {
      report.faults.push(lessonError("exercise", exercise.line));
    }
    return {
      line: id?.line ?? title.line,
      name: id?.text,
      chapter: plainText(headingOf(file, { line: title.line, text: chapter })),
      title: plainText(heading),
      heading,
      body: contentOf(context, parts.body),
      explanation: contentOf(context, parts.explanation),
      question,
      map,
      ...showingOf(context, settings, question !== null),
      ...stagingOf(context, settings, question !== null),
    };
  } finally {
    timeline?.close();
  }
}
