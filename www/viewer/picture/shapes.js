// Everything drawn on a cell, as SVG paths, so that the canvas and the toolbar share them.

/** @import { Layer } from "./types.js" */

/** The side of the box in which every shape is drawn. */
export const SHAPE_BOX = 100;

/** @type {(x: number, y: number, radius: number) => string} */
function circle(x, y, radius) {
  const halfTurn = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${halfTurn} ${2 * radius} 0${halfTurn} ${-2 * radius} 0z`;
}

/**
 * Two diagonal stripes, which meet those of the cells beside them.
 * @param {number} at
 */
function stripes(at) {
  return `M0 ${at}L${at} 0h4L0 ${at + 4}zM${at} 100L100 ${at}v4L${at + 4} 100z`;
}

const FLAME = "M51 6c2 18 29 29 29 56a30 30 0 0 1-60 0c0-11 5-20 12-27 1 8 4 12 9 13-4-16 0-31 10-42z";
const FLAME_CORE = "M50 53c3 9 14 13 14 24a14 14 0 0 1-28 0c0-10 10-14 14-24z";
const BUST = `${circle(50, 35, 13)}M27 74c0-15 9-22 23-22s23 7 23 22z`;
const SQUARE = "M20 6h60q14 0 14 14v60q0 14-14 14H20Q6 94 6 80V20Q6 6 20 6z";
const INNER_SQUARE = "M21 11h58q10 0 10 10v58q0 10-10 10H21Q11 89 11 79V21Q11 11 21 11z";
const ARCH = "M14 96V42a36 36 0 0 1 72 0v54z";
const INNER_ARCH = "M20 90V42a30 30 0 0 1 60 0v48z";
const DART = "M12 10l82 40-82 40 22-40z";
const DOOR_LEAF = "M14 96V42q2-14 22-8v70z";
const HATCH = [20, 45, 70, 95].map(stripes).join("");
const EMBERS = circle(28, 34, 4) + circle(68, 26, 2.5) + circle(60, 70, 3.5) + circle(26, 76, 2);
const OTHER_EMBERS = circle(44, 22, 3) + circle(76, 54, 4) + circle(34, 62, 2.5);
const FOUR_ARROWS =
  "M50 4l18 20H56v20h20V32l20 18-20 18V56H56v20h12L50 96 32 76h12V56H24v12L4 50l20-18v12h20V24H32z";
const FLAG_POLE = "M22 10h8v82h-8z";
const FLAG = "M30 12l56 22-56 24z";
const TICK = "M24 52l9-9 11 11 24-25 9 9-33 34z";
const CROSS = "M27 35l8-8 15 15 15-15 8 8-15 15 15 15-8 8-15-15-15 15-8-8 15-15z";
const THIN_CROSS = "M26 32l6-6 18 18 18-18 6 6-18 18 18 18-6 6-18-18-18 18-6-6 18-18z";

/** @type {(outline: string, colour: string) => Layer} */
function layer(outline, colour) {
  return { outline, colour };
}

/** @type {(colour: string, emblem: string) => Layer[]} */
function badge(colour, emblem) {
  return [layer(circle(50, 50, 48), "panel"), layer(circle(50, 50, 43), colour), layer(emblem, "on-solid")];
}

/** @type {(colour: string) => Layer[]} */
function door(colour) {
  return [layer(ARCH, "door"), layer(INNER_ARCH, colour)];
}

/** @type {(colour: string) => Layer[]} */
function tile(colour) {
  return [layer(SQUARE, "muted"), layer(INNER_SQUARE, colour)];
}

/** @type {Record<string, Layer[]>} */
export const SHAPES = {
  wall: tile("wall"),
  floor: tile("floor"),
  move: [layer(FOUR_ARROWS, "muted")],
  fire: [layer(FLAME, "flame"), layer(FLAME_CORE, "spark")],
  fireBadge: [layer(circle(50, 50, 50), "panel"), layer(FLAME, "flame"), layer(FLAME_CORE, "spark")],
  ember: [layer(EMBERS, "blaze")],
  otherEmber: [layer(OTHER_EMBERS, "blaze")],
  hatch: [layer(HATCH, "hatch")],
  door: door("door-panel"),
  plainDoor: [layer(ARCH, "door-panel")],
  litDoor: door("spark"),
  openDoor: [...door("spark"), layer(DOOR_LEAF, "door")],
  person: badge("person", BUST),
  prisoner1: badge("prisoner1", BUST),
  // This one is square, so that the two prisoners differ in more than colour.
  prisoner2: [layer(SQUARE, "panel"), layer(INNER_SQUARE, "prisoner2"), layer(BUST, "on-solid")],
  goal: [layer(FLAG_POLE, "ink"), layer(FLAG, "good")],
  goalBadge: [layer(circle(50, 50, 54), "panel"), layer(FLAG_POLE, "ink"), layer(FLAG, "good")],
  exit: [layer(DART, "faint")],
  safeExit: [layer(DART, "good")],
  safe: badge("good", TICK),
  lost: badge("bad", CROSS),
  leftOut: [layer(THIN_CROSS, "muted")],
  parentArrow: [
    layer("M0 41h46V14l54 36-54 36V59H0z", "panel"),
    layer("M6 45h45V24l39 26-39 26V55H6z", "ink"),
  ],
};
