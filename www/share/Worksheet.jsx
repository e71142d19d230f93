// Maps on paper: blank grids to fill in, and then each one's key on a page of its own.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../common/buttons.jsx";
import { CloseButton, Dialog } from "../common/Dialog.jsx";
import { LIGHT } from "../common/theme.js";
import {
  cellName,
  describeAnswer,
  describeReason,
  endOfStep,
  paintGrid,
  phaseKey,
  Timeline,
} from "../viewer/index.js";
import { t } from "./phrases/index.js";

/** With `isOneSearch`, a prison is there only for the distances from prisoner 1, and has no answer. */
/** @typedef {{ text: string, width: number, height: number, title?: string, isOneSearch?: boolean }} SheetMap */
/** @typedef {{ timeline: Timeline, name: string, isOneSearch: boolean }} Sheet */

/** Beyond this, a cell on A4 is too small to write in. */
export const MAX_WORKSHEET_SIDE = 20;
const POPS_ASKED = 3;
/** In millimetres: the room for the grids on A4 and on Letter, and the height of one's title. */
const ROOM = { width: 180, height: 180, title: 9 };

/**
 * Each map that fits, once.
 * @param {SheetMap[]} maps
 */
export function printable(maps) {
  const small = maps.filter(({ width, height }) => Math.max(width, height) <= MAX_WORKSHEET_SIDE);
  return small.filter(({ text }, index) => small.findIndex((other) => other.text === text) === index);
}

/**
 * A question on the deque, after the third pop of the first search that starts from a person.
 * @param {Timeline} timeline
 */
function dequeQuestion(timeline) {
  const { name, first, steps } = timeline.searches[1] ?? timeline.searches[0];
  const pops = Math.min(POPS_ASKED, steps - 1);
  const { chips } = timeline.frame(0, endOfStep(first + pops), MAX_WORKSHEET_SIDE);
  return {
    prompt: t(`worksheet.queue.${name}`, { pops }),
    answer: chips.map(({ cell }) => cellName(cell)).join(" ") || t("deque.empty"),
  };
}

/** @param {{ timeline: Timeline, phase: number, isBlank: boolean }} props */
function Grid({ timeline, phase, isBlank }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    paintGrid(/** @type {HTMLCanvasElement} */ (canvas.current), timeline, phase, isBlank);
  }, [timeline]);
  const title = t(`view.${phaseKey(timeline, phase)}`);
  return (
    <figure>
      <figcaption>{title}</figcaption>
      <canvas ref={canvas} role="img" aria-label={title} />
    </figure>
  );
}

/**
 * One column of grids or two, whichever has the larger cells, and the height that each grid may have.
 * @type {(timeline: Timeline, count: number) => { columns: number, height: number }}
 */
function arrangementFor(timeline, count) {
  const [one, two] = [1, 2].map((columns) => {
    const height = ROOM.height / Math.ceil(count / columns) - ROOM.title;
    const cell = Math.min(ROOM.width / columns / (timeline.width + 2), height / (timeline.height + 2));
    return { columns, height, cell };
  });
  return one.cell >= two.cell ? one : two;
}

/** @param {Sheet & { isBlank: boolean }} props */
function Grids({ timeline, isOneSearch, isBlank }) {
  const phases = timeline.shownPhases.filter(({ kind, name }) =>
    isOneSearch ? name === "prisoner1" : kind.is !== "replay",
  );
  const { columns, height } = arrangementFor(timeline, phases.length);
  return (
    <div class="grids" style={{ "--columns": columns, "--height": `${height}mm` }}>
      {phases.map((phase) => (
        <Grid timeline={timeline} phase={timeline.phases.indexOf(phase)} isBlank={isBlank} />
      ))}
    </div>
  );
}

/** @param {Sheet} sheet */
function BlankPage(sheet) {
  const { timeline, name, isOneSearch } = sheet;
  const { topic } = timeline;
  const task = isOneSearch
    ? t("worksheet.oneSearch")
    : `${t(`question.${topic}`)} ${t(`worksheet.${topic}`)}`;
  const blanks = isOneSearch ? t("worksheet.name") : `${t("worksheet.answer")}      ${t("worksheet.name")}`;
  return (
    <section>
      <h3>{t("worksheet.title", { name })}</h3>
      <p>{`${t(`rules.${topic}`)} ${task}`}</p>
      <Grids {...sheet} isBlank />
      <p class="to-fill">{dequeQuestion(timeline).prompt}</p>
      <p class="blank">{blanks}</p>
    </section>
  );
}

/** @param {Sheet} sheet */
function KeyPage(sheet) {
  const { timeline, name, isOneSearch } = sheet;
  const { topic, runs } = timeline;
  const { prompt, answer } = dequeQuestion(timeline);
  return (
    <section>
      <h3>{t("worksheet.key", { name })}</h3>
      {!isOneSearch && (
        <p>
          <b>{describeAnswer(t, topic, runs[0].answer)}</b> — {describeReason(t, topic, runs[0].outcome)}
        </p>
      )}
      <Grids {...sheet} isBlank={false} />
      <p>
        {prompt} <b>{answer}</b>
      </p>
    </section>
  );
}

/** @type {(map: SheetMap) => Sheet} */
function sheetFor({ text, title, isOneSearch = false }) {
  const timeline = new Timeline(text);
  const name = title ?? t(`problem.${timeline.problem}`);
  return { timeline, name, isOneSearch: isOneSearch && timeline.traits.hasDoors === true };
}

/** @param {{ maps: SheetMap[], hasKeys: boolean, onClose: () => void }} props */
export function Worksheet({ maps, hasKeys, onClose }) {
  const sheets = useMemo(() => maps.map(sheetFor), []);
  useLayoutEffect(() => {
    return () => {
      for (const { timeline } of sheets) {
        timeline.close();
      }
    };
  }, []);

  const buttons = (
    <>
      <CloseButton />
      <Button id="print" class="primary" onClick={() => print()}>
        {t("print")}
      </Button>
    </>
  );
  return (
    <Dialog id="worksheet-dialog" title={t("share.worksheet")} buttons={buttons} onClose={onClose}>
      {!hasKeys && <p class="hint">{t("worksheet.noKey")}</p>}
      <div id="worksheet" class="paper" style={{ color: LIGHT.ink, "--line": LIGHT.line }}>
        {sheets.map((sheet) => (
          <BlankPage {...sheet} />
        ))}
        {hasKeys && sheets.map((sheet) => <KeyPage {...sheet} />)}
      </div>
    </Dialog>
  );
}
