// The current map on paper: blank grids to fill in, and the key on a page of its own.

import { drawView } from "../board/draw.js";
import { readPalette } from "../board/palette.js";
import { fitCamera, takeShot, viewOf } from "../board/shot.js";
import { byId, h } from "../dom.js";
import { MARK, NO_NUMBER } from "../engine/index.js";
import { notify } from "../state/messages.js";
import { film, presentation } from "../state/scene.js";
import { t } from "../text/index.js";
import { describeAnswer, describeOutcome } from "../text/sentences.js";

/** Beyond this, a cell on A4 is too small to write in. */
const MAX_SIDE = 20;
const CELL = 44;
const PRINT_SCALE = 2;

/**
 * One grid as it stands at the end of a phase, or with nothing filled in.
 * @param {number} phase
 * @param {boolean} isBlank
 */
function grid(phase, isBlank) {
  const subject = film.value;
  const palette = readPalette(byId("worksheet"));
  const size = { width: (subject.width + 2.5) * CELL, height: (subject.height + 2.5) * CELL };
  const moment = subject.moment(phase, subject.last);
  const frame = { ...subject.frame(0, moment), note: /** @type {const} */ ({ kind: "nothingToScore" }) };
  const shot = takeShot(
    subject,
    { run: 0, view: viewOf(subject, phase), moment, frame },
    size,
    fitCamera(subject, size),
    palette,
  );
  if (isBlank && shot.details) {
    const pixels = new Uint32Array(shot.image.data.buffer);
    for (let cell = 0; cell < pixels.length; cell++) {
      pixels[cell] = palette.near[shot.details[cell * 4]];
      shot.details.set([MARK.none, NO_NUMBER, NO_NUMBER], cell * 4 + 1);
    }
  }

  const title = t(`view.${subject.phases[phase].name}`);
  const canvas = h("canvas", {
    width: size.width * PRINT_SCALE,
    height: size.height * PRINT_SCALE,
    role: "img",
    "aria-label": title,
  });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(PRINT_SCALE, PRINT_SCALE);
  // It shows between the cells as the grid's lines.
  const { x, y, cell } = shot.camera;
  context.fillStyle = palette.colour("grid");
  context.fillRect(
    x + shot.samples.col * cell,
    y + shot.samples.row * cell,
    shot.samples.cols * cell,
    shot.samples.rows * cell,
  );
  drawView(context, { ...shot, isBlank });
  return h("figure", {}, h("figcaption", {}, title), canvas);
}

export function showWorksheet() {
  const { problem, width, height, phases, runs } = film.value;
  if (Math.max(width, height) > MAX_SIDE) {
    return notify({
      topic: "worksheet",
      isError: true,
      words: () => t("worksheet.tooLarge", { limit: MAX_SIDE }),
    });
  }
  const grids = (/** @type {boolean} */ isBlank) => {
    const figures = phases.slice(0, -1).map((_, phase) => grid(phase, isBlank));
    return h(
      "div",
      { class: presentation.value.showsRing || width < 1.5 * height ? "grids" : "grids wide" },
      ...figures,
    );
  };
  const name = t(`problem.${problem}`);
  byId("worksheet").replaceChildren(
    h(
      "section",
      {},
      h("h3", {}, t("worksheet.title", { name })),
      h("p", {}, t(`task.${problem}`), " ", t(`worksheet.${problem}`)),
      grids(true),
      h("p", { class: "blank" }, t("worksheet.blanks")),
    ),
    h(
      "section",
      {},
      h("h3", {}, t("worksheet.key", { name })),
      h(
        "p",
        {},
        h("b", {}, describeAnswer(runs[0].answer, problem)),
        " — ",
        describeOutcome(runs[0].outcome),
      ),
      grids(false),
    ),
  );
  byId("worksheet-dialog", HTMLDialogElement).showModal();
}
