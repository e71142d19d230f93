// The words for a step, from the facts that the engine gives about it.

import { cellName, SIDES } from "./cells.js";
import { TRAITS } from "./problems.js";

/** @import { Translate } from "../common/phrases.js" */
/** @import { ExitNote, Frame, Neighbour, Note, Outcome, PopNote, Stride, SumNote, Timeline, Topic } from "./types.js" */

/**
 * @typedef {object} Wording
 * @property {Stride} stride
 * @property {boolean} [isHurried] asks for a sentence that holds for many steps, since one step's could not be read
 * @property {boolean} [isTried] the sum is of a cell that the user has picked
 * @property {boolean} [isOnBoard] it stands under the board, where a cell can be pointed at
 * @property {Frame[]} [skipped] each run's frame of a step that was passed over, and is told first
 */

/** In the order in which a sentence tells them. */
const PUSH_CLAUSES = ["push.front", "push.free", "push.door", "push.back", "push.stack"];

/** @type {Record<string, string>} */
const TITLES_WHEN_STUCK = { walledIn: "view.stuck", trapped: "view.stuck", cutOff: "view.cutOff" };

/**
 * Whether a pop is being shown one neighbour at a time.
 * @type {(frame: Frame, stride: Stride) => boolean}
 */
export function isByNeighbour(frame, stride) {
  return stride === "neighbour" || frame.checked < SIDES.length;
}

/**
 * A phase's part of the keys of its phrases. A map with one search has its own.
 * @type {(timeline: Timeline, phase: number) => string}
 */
export function phaseKey({ topic, traits, phases }, phase) {
  return traits.tracesBack ? `${topic}.${phases[phase].name}` : phases[phase].name;
}

/** @type {(t: Translate, timeline: Timeline, frame: Frame) => string} */
export function describePhase(t, timeline, { note, phase }) {
  if (note.kind === "overview") {
    return t("view.overview");
  }
  const titles = timeline.runs.map(({ outcome }) => TITLES_WHEN_STUCK[outcome.kind]);
  if (titles.every(Boolean) && timeline.phases[phase].kind.is === "replay") {
    return t(titles[0]);
  }
  return t(`view.${phaseKey(timeline, phase)}`);
}

/**
 * What a mistake's run says. A sentence for a wave or an outcome explains the right method, so it gets none of those.
 * @type {(t: Translate, timeline: Timeline, frame: Frame, wording: Wording) => string}
 */
function describeMistakenStep(t, { topic, runs: [right, wrong] }, frame, wording) {
  const { note } = frame;
  if (note.kind !== "done") {
    return wording.isHurried && keyOfWave(note, topic) ? "" : describeStep(t, topic, frame, wording);
  }
  if (note.outcome.kind === "outOfMemory") {
    return describeReason(t, topic, note.outcome);
  }
  return t(wrong.answer === right.answer ? "run.printsSame" : "run.prints", wrong);
}

/**
 * Beside a mistake, one sentence serves both runs until they differ.
 * @type {(t: Translate, timeline: Timeline, frames: Frame[], wording: Wording) => string}
 */
export function describeRuns(t, timeline, frames, wording) {
  const [right, wrong = right] = frames.map((frame, run) => {
    const told = wording.skipped ? [wording.skipped[run], frame] : [frame];
    if (run === 0) {
      return told.map((each) => describeStep(t, timeline.topic, each, wording)).join(" ");
    }
    return told.map((each) => describeMistakenStep(t, timeline, each, wording)).join(" ");
  });
  if (right === wrong) {
    return right;
  }
  const ofRight = `${t("run.right")}: ${right}`;
  return wrong ? `${ofRight}\n${t("run.wrong")}: ${wrong}` : ofRight;
}

/** @type {(t: Translate, topic: Topic, frame: Frame, wording: Wording) => string} */
export function describeStep(t, topic, frame, wording) {
  const { stride, isHurried } = wording;
  const { note } = frame;
  const waveKey = isHurried && keyOfWave(note, topic);
  if (waveKey) {
    return t(waveKey, note);
  }
  switch (note.kind) {
    case "start":
      return t(`step.start.${TRAITS[topic].tracesBack ? topic : note.search}`, note);
    case "pop":
      if (isByNeighbour(frame, stride)) {
        return describeNeighbour(t, topic, note, frame.checked);
      }
      return describePop(t, topic, note);
    case "exit":
      return t(`step.exit.${exitCase(note, topic)}`, { ...note, cell: cellName(note.cell) });
    case "sum":
      return describeSum(t, note, wording);
    case "race":
      return t(`step.race.${raceCase(note)}`, { ...note, cell: cellName(note.cell) });
    case "done":
      return describeOutcome(t, topic, note.outcome);
    default:
      return t(`step.${note.kind}`);
  }
}

/**
 * The phrase that many steps of one kind share, if they have one.
 * @type {(note: Note, topic: Topic) => string | undefined}
 */
function keyOfWave(note, topic) {
  switch (note.kind) {
    case "pop":
      return `wave.${TRAITS[topic].hasFire ? note.search : topic}`;
    case "exit":
      return `wave.exit.${topic}`;
    case "sum":
    case "race":
      return `wave.${note.kind}`;
    default:
      return undefined;
  }
}

/** @param {{ second: number, fire: number | null }} race */
function raceCase({ second, fire }) {
  if (fire === null) {
    return "never";
  }
  return fire > second ? "ahead" : "burning";
}

/** @param {ExitNote} exit */
function orderOfArrival({ person, fire }) {
  if (fire === null) {
    return "never";
  }
  if (person === fire) {
    return "tie";
  }
  return person < fire ? "first" : "late";
}

/** @type {(exit: ExitNote, topic: Topic) => string} */
function exitCase(exit, topic) {
  if (!TRAITS[topic].hasFire && exit.safe) {
    return exit.least ? `${topic}.nearest` : `${topic}.farther`;
  }
  return `${orderOfArrival(exit)}.${exit.safe ? "safe" : "lost"}`;
}

/** @param {Pick<Neighbour, "cell" | "label">} waiting */
function nameOf({ cell, label }) {
  return label ?? cellName(cell);
}

/** @type {(neighbour: Neighbour, topic: Topic) => string} */
function clauseFor({ action, door }, topic) {
  if (action === "front") {
    return TRAITS[topic].hasDoors ? "push.front" : "push.stack";
  }
  if (action !== "back") {
    return `skip.${action}`;
  }
  if (door) {
    return "push.door";
  }
  return TRAITS[topic].hasDoors ? "push.free" : "push.back";
}

/** @type {(t: Translate, clause: string, group: Neighbour[]) => string} */
function describeClause(t, clause, group) {
  const cells = group.map(nameOf).join(", ");
  return t(`step.${clause}`, { cells, count: group.length, distance: group[0].distance });
}

/** @type {(t: Translate, pop: PopNote) => string} */
function describeTake(t, pop) {
  const cell = nameOf(pop);
  if (pop.repeat) {
    return t("step.take.again", { cell });
  }
  return t(pop.outside ? "step.take.outside" : "step.take", { cell });
}

/** @type {(t: Translate, topic: Topic, pop: PopNote) => string} */
function describePop(t, topic, pop) {
  const clauses = [];
  for (const clause of PUSH_CLAUSES) {
    const group = pop.neighbours.filter((neighbour) => clauseFor(neighbour, topic) === clause);
    if (group.length > 0) {
      clauses.push(describeClause(t, clause, group));
    }
  }
  return `${describeTake(t, pop)} ${clauses.join(" ") || t("step.push.none")}`;
}

/** @type {(t: Translate, topic: Topic, pop: PopNote, checked: number) => string} */
function describeNeighbour(t, topic, pop, checked) {
  if (checked === 0) {
    return `${describeTake(t, pop)} ${t("step.take.why")}`;
  }
  const neighbour = pop.neighbours[checked - 1];
  const lead = t(`step.side.${SIDES[checked - 1].name}`, { cell: cellName(pop.cell) });
  const clause = clauseFor(neighbour, topic);
  const reason = clause === "push.back" ? ` ${t("step.unvisited")}` : "";
  return `${lead}${reason} ${describeClause(t, clause, [neighbour])}`;
}

/**
 * The phrase that says what is most worth knowing about a sum, if anything is.
 * @type {(sum: SumNote, wording: Wording) => string | undefined}
 */
function remarkOn({ least, record, shared, refund }, { isTried, isOnBoard }) {
  if (isTried && least) {
    return "step.sum.least";
  }
  if (shared.length > 0) {
    return "step.sum.shared";
  }
  if (record) {
    return "step.sum.record";
  }
  return isOnBoard && !isTried && !refund ? "step.sum.try" : undefined;
}

/**
 * Keeps an equation on one line.
 * @param {string} equation
 */
function unbroken(equation) {
  return equation.replaceAll(" ", "\u00a0");
}

/** @type {(t: Translate, sum: SumNote, wording: Wording) => string} */
function describeSum(t, sum, wording) {
  const { cell, distances, refund, total, shared } = sum;
  if (total === null) {
    return t(distances.includes(null) ? "step.sum.unreached" : "step.sum.skipped", { cell: cellName(cell) });
  }
  // Only a mistake has a total with a distance missing, and it took that for -1.
  const terms = distances.map((distance) => distance ?? "(-1)").join(" + ");
  const working = refund
    ? t("step.sum.door", { sum: unbroken(`${terms} − ${refund} = ${total}`) })
    : t("step.sum", { cell: cellName(cell), sum: unbroken(`${terms} = ${total}`) });
  const remark = remarkOn(sum, wording);
  return remark ? `${working} ${t(remark, { count: shared.length })}` : working;
}

/**
 * How the replay ends.
 * @type {(t: Translate, topic: Topic, outcome: Outcome) => string}
 */
function describeOutcome(t, topic, outcome) {
  if (outcome.kind === "escaped") {
    return t(`outcome.escaped.${topic}`, { ...outcome, exit: cellName(outcome.exit) });
  }
  return outcome.kind === "freed" ? t("outcome.freed", outcome) : describeReason(t, topic, outcome);
}

/** @type {(t: Translate, topic: Topic, escape: Extract<Outcome, { kind: "escaped" }>) => string} */
function describeEscape(t, topic, { exit, arrival, fire }) {
  if (fire === null) {
    return t(TRAITS[topic].hasFire ? "reason.never" : `reason.${topic}`, { exit: cellName(exit) });
  }
  return t("reason.ahead", { exit: cellName(exit), lead: fire - arrival });
}

/**
 * Why the answer is what it is.
 * @type {(t: Translate, topic: Topic, outcome: Outcome) => string}
 */
export function describeReason(t, topic, outcome) {
  switch (outcome.kind) {
    case "escaped":
      return describeEscape(t, topic, outcome);
    case "reached":
      return t(`reason.${topic}`, { cell: cellName(outcome.cell) });
    case "freed":
      return t((outcome.apart ?? 0) > outcome.doors ? "reason.shared" : "reason.apart", outcome);
    case "trapped":
      if (outcome.first && outcome.second) {
        return t("reason.trapped.both");
      }
      return t("reason.trapped", { which: outcome.first ? 1 : 2 });
    default:
      return t(`reason.${outcome.kind}`, outcome);
  }
}

/**
 * The judge's line in words, such as "3 doors".
 * @type {(t: Translate, topic: Topic, answer: string) => string}
 */
export function describeAnswer(t, topic, answer) {
  return Number.isNaN(Number(answer)) ? answer : t(`answer.${topic}`, { answer, cells: Number(answer) + 1 });
}
