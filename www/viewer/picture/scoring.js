// The arithmetic under the map while cells are scored: Jailbreak's sum, and the two times at an exit.
// Lengths are in chips unless they say otherwise.

import { UNVISITED } from "../problems.js";
import { ROW_DROP } from "./chips.js";
import { alongCurve, between, during, fromMiddle, shifted } from "./geometry.js";
import { drawStandingOut } from "./thumbnail.js";

/** @import { ExitNote, SumNote } from "../types.js" */
/** @import { Pen, Scene, Spot, Term } from "./types.js" */

/** The share of a step that the numbers' flight takes. */
export const TERMS_LAND = 0.62;
const RESULT_SHOWN_BY = 0.9;
const TERM = { pitch: 2.4, sizeAtTakeOff: 0.55, radius: 0.2, shapeSize: 1.1, signSize: 0.5, borderPixels: 2 };
const TERM_NUMBER = { width: 0.86, height: 0.5 };
const NAME_SHARE_OF_PITCH = 0.94;

/** @type {(pen: Pen, term: Term, at: Spot, size: number) => void} */
function drawValue(pen, { value, colour, shape, isOutlined }, at, size) {
  if (shape) {
    pen.shape(shape, at, size * TERM.shapeSize);
  } else {
    const ink = { fill: isOutlined ? "panel" : colour, stroke: colour, width: TERM.borderPixels };
    pen.square(ink, at, size, size * TERM.radius);
  }
  if (value !== undefined) {
    const onChip = isOutlined ? colour : "on-solid";
    pen.number(value, at, TERM_NUMBER, size, shape ? "black" : onChip);
  }
}

/** @type {(pen: Pen, scene: Scene, terms: Term[], progress: number) => void} */
function drawTerms(pen, scene, terms, progress) {
  const { strip, chipSide, fontSize } = scene.layout;
  const pitch = Math.min(chipSide * TERM.pitch, strip.width / terms.length);
  /** @type {Spot} */
  const middle = [strip.x + strip.width / 2, strip.y + chipSide * ROW_DROP];
  const maxWidth = pitch * NAME_SHARE_OF_PITCH;
  const flight = during(progress, 0, TERMS_LAND);

  for (const [index, term] of terms.entries()) {
    const { sign, name, colour, from } = term;
    const place = shifted(middle, { x: fromMiddle(index, terms.length) }, pitch);
    const drawWords = () => {
      if (sign) {
        pen.text(sign, shifted(place, { x: -pitch / 2 }), chipSide * TERM.signSize, "ink");
      }
      pen.text(name, shifted(place, { y: chipSide / 2 + fontSize }), fontSize, colour, { maxWidth });
    };
    if (from) {
      drawWords();
      drawValue(
        pen,
        term,
        alongCurve(from, place, flight),
        chipSide * between(TERM.sizeAtTakeOff, 1, flight),
      );
    } else {
      pen.faded(during(progress, TERMS_LAND, RESULT_SHOWN_BY), () => {
        drawWords();
        drawValue(pen, term, place, chipSide);
      });
    }
  }
}

/** @type {(scene: Scene, sum: SumNote) => Term} */
function totalTerm({ t, isTried }, { total, record, least }) {
  const term = { sign: "=", colour: "sum" };
  if (total === null) {
    return { ...term, value: "✕", name: t("term.leftOut"), isOutlined: true };
  }
  if (isTried && least) {
    return { ...term, value: total, name: t("term.least") };
  }
  return { ...term, value: total, name: t(record ? "term.best" : "term.sum"), isOutlined: !record };
}

/** @type {(pen: Pen, scene: Scene, sum: SumNote, progress: number) => void} */
export function drawSum(pen, scene, sum, progress) {
  const { thumbnails, timeline, map, t } = scene;
  const { cell, distances, refund, total } = sum;
  // Only a mistake has a total with a distance missing, and it took that for -1.
  const missing = total === null ? "?" : UNVISITED;
  /** @type {Term[]} */
  const terms = timeline.searches.map(({ name }, search) => ({
    sign: search > 0 ? "+" : undefined,
    value: distances[search] ?? missing,
    name: t(`term.${name}`),
    colour: name,
    from: (thumbnails[search] ?? map).centre(cell),
    isOutlined: distances[search] === null,
  }));
  if (refund) {
    terms.push({ sign: "−", value: refund, name: t("term.door"), colour: "door-text", shape: "litDoor" });
  }
  drawTerms(pen, scene, [...terms, totalTerm(scene, sum)], progress);

  for (const search of thumbnails.keys()) {
    drawStandingOut(pen, scene, search, cell, distances[search] ?? missing);
  }
}

/**
 * With no fire, an exit or a goal has only to be nearer than the others.
 * @type {(scene: Scene, exit: ExitNote) => Term[]}
 */
function distanceTerms({ map, timeline, t }, exit) {
  const distance = {
    value: exit.person,
    name: t("term.distance"),
    colour: "person",
    from: map.centre(exit.cell),
  };
  if (exit.least) {
    return [distance, { name: t(`term.best.${timeline.topic}`), colour: "good", shape: "safe" }];
  }
  return [distance, { name: t("term.farther"), colour: "muted", shape: "leftOut" }];
}

/** @type {(person: number, fire: number | null) => string} */
function signBetween(person, fire) {
  if (fire === null || person < fire) {
    return "<";
  }
  return person === fire ? "=" : ">";
}

/** @type {(scene: Scene, exit: ExitNote) => Term[]} */
function raceTerms({ map, t }, exit) {
  const { person, safe } = exit;
  // Only a mistake loses an exit that never burns, and it took the fire's time for -1.
  const fire = safe ? exit.fire : (exit.fire ?? UNVISITED);
  const from = map.centre(exit.cell);
  const times = [
    { value: person, name: t("term.person"), colour: "person", from },
    { sign: signBetween(person, fire), value: fire ?? "∞", name: t("term.fire"), colour: "fire", from },
  ];
  if (safe) {
    return [...times, { sign: "→", name: t("verdict.safe"), colour: "good", shape: "safe" }];
  }
  const name = t(person === fire ? "verdict.tie" : "verdict.lost");
  return [...times, { sign: "→", name, colour: "bad", shape: "lost" }];
}

/** @type {(pen: Pen, scene: Scene, exit: ExitNote, progress: number) => void} */
export function drawComparison(pen, scene, exit, progress) {
  const hasNoRival = !scene.timeline.traits.hasFire && exit.safe;
  drawTerms(pen, scene, hasNoRival ? distanceTerms(scene, exit) : raceTerms(scene, exit), progress);
}
