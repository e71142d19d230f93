// What a slide asks of the viewer, given how far the student has got on it.

/** @import { Display, Range } from "../../viewer/index.js" */
/** @import { Slide } from "./file/read.js" */

/** `isConcealed` says that a question's answer must not show yet. Homework never shows one. */
/** @typedef {{ isConcealed: boolean, isHomework: boolean, isRedrawn: boolean, isDrawing: boolean, hasMap: boolean }} Standing */

/** @type {(slide: Slide, standing: Standing) => Display} */
export function displayFor({ shows, exercise }, { isConcealed, isHomework, isRedrawn, isDrawing, hasMap }) {
  return {
    isEditable: isDrawing,
    hidesAnswer: isConcealed || isHomework || exercise !== null,
    hidesTransport: !hasMap || (!shows.includes("controls") && !isRedrawn),
    hidesDeque: shows.includes("no-queue"),
    hidesThumbnails: shows.includes("one-map"),
    showsParents: shows.includes("parents"),
  };
}

/** @type {(slide: Slide) => boolean} */
export function asksSomething({ question, exercise, stage }) {
  return question !== null || exercise !== null || stage !== undefined;
}

/**
 * A question keeps its last stop back.
 * @type {(slide: Slide) => Range}
 */
export function rangeBeforeAnswer({ stops }) {
  return { first: stops[0], last: stops.at(-2) ?? stops[0] };
}

/**
 * With no question, homework shows the steps that its author names, or all of them if it has Play.
 * @type {(slide: Slide) => Range | undefined}
 */
export function rangeOfHomework({ stops, shows }) {
  return shows.includes("controls") ? undefined : { first: stops[0], last: stops[stops.length - 1] };
}
