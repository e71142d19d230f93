// One moment as a picture that stands on its own: the board's own drawing, between a title and a sentence.

import { drawScene } from "./draw.js";
import { contextOf, makeCanvas, Pen, WEIGHT } from "./pen.js";

/** @import { Overlay, Scene } from "./types.js" */

const MARGIN = 14;
const FONT_SIZE = 17;
const LINE_HEIGHT = 23;
const NARROW_BELOW = 640;
/** There is room for the longest wording, so that every frame of a GIF has the same size. */
const LINES = { narrow: { title: 2, perRun: 4 }, wide: { title: 1, perRun: 2 } };

/** @type {(pen: Pen, paragraph: string, width: number, weight: number) => string[]} */
function wrap(pen, paragraph, width, weight) {
  const [first, ...words] = paragraph.split(" ");
  const lines = [];
  let line = first;
  for (const word of words) {
    const longer = `${line} ${word}`;
    if (pen.measure(longer, FONT_SIZE, weight) > width) {
      lines.push(line);
      line = word;
    } else {
      line = longer;
    }
  }
  return [...lines, line];
}

/** @type {(pen: Pen, text: string, style: { top: number, width: number, colour: string, weight: number }) => void} */
function writeCentred(pen, text, { top, width, colour, weight }) {
  const lines = text.split("\n").flatMap((paragraph) => wrap(pen, paragraph, width - 2 * MARGIN, weight));
  for (const [index, line] of lines.entries()) {
    pen.text(line, [width / 2, top + (index + 0.5) * LINE_HEIGHT], FONT_SIZE, colour, { weight });
  }
}

/**
 * @param {Scene[]} scenes one for each run
 * @param {{ title: string, sentence: string, overlays?: Overlay[], pixelRatio: number }} options
 * @returns {CanvasRenderingContext2D} that of a new canvas
 */
export function drawCaptioned(scenes, { title, sentence, overlays, pixelRatio }) {
  const [{ layout, palette, hue, note }] = scenes;
  const { columns } = layout;
  const width = layout.width * columns + 2 * MARGIN;
  const lines = width < NARROW_BELOW ? LINES.narrow : LINES.wide;
  const boardTop = MARGIN + lines.title * LINE_HEIGHT;
  const boardBottom = boardTop + (layout.height * scenes.length) / columns;
  const height = boardBottom + lines.perRun * scenes.length * LINE_HEIGHT + MARGIN;

  const canvas = makeCanvas({ width: Math.ceil(width * pixelRatio), height: Math.ceil(height * pixelRatio) });
  const context = contextOf(canvas, { willReadFrequently: true });
  context.scale(pixelRatio, pixelRatio);
  const pen = new Pen(context, palette);
  // The extra pixel covers what rounding added to the canvas.
  pen.box({ fill: "page" }, { x: 0, y: 0, width: width + 1, height: height + 1 });

  const titleColour = note.kind === "overview" ? "ink" : hue;
  writeCentred(pen, title, { top: MARGIN / 2, width, colour: titleColour, weight: WEIGHT.bold });
  for (const [run, scene] of scenes.entries()) {
    const x = MARGIN + (run % columns) * layout.width;
    const y = boardTop + Math.floor(run / columns) * layout.height;
    pen.moved([x, y], () => drawScene(pen, scene, undefined, overlays?.[run]));
  }
  writeCentred(pen, sentence, { top: boardBottom + MARGIN / 2, width, colour: "ink", weight: WEIGHT.plain });
  return context;
}
