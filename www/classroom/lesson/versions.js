// Keeps an author's place while they change a lesson and open it again.

/** @import { Slide } from "./file/read.js" */

/**
 * The slide of a new version that stands for one of the old. Slides may have been added or renamed, so its
 * own id says most, then its title, and then its place.
 * @type {(before: Slide[], index: number, after: Slide[]) => Slide}
 */
export function counterpartOf(before, index, after) {
  const { name, title } = before[index];
  const named = after.find((slide) => name !== undefined && slide.name === name);
  const earlierNamesakes = before.slice(0, index).filter((slide) => slide.title === title);
  const namesake = after.filter((slide) => slide.title === title)[earlierNamesakes.length];
  return named ?? namesake ?? after[Math.min(index, after.length - 1)];
}
