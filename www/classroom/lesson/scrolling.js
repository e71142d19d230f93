// Where a slide's words do not fit, they scroll to what the student must see now.

/** A few lines stay in view from one screenful to the next. */
const PAGE_SHARE = 0.85;
/** Less than this is only padding. */
const LEAST_SCROLL_PIXELS = 8;

/**
 * Scrolls no further than it must. Of a part that is too tall, it shows the top.
 * `scrollIntoView` would also scroll the page round a frame.
 * @type {(area: HTMLElement, part: Element) => void}
 */
function bringIntoView(area, part) {
  const room = area.getBoundingClientRect();
  const { top, bottom } = part.getBoundingClientRect();
  const hiddenBelow = Math.max(0, Math.ceil(bottom - room.bottom));
  area.scrollTop += Math.min(hiddenBelow, top - room.top);
}

/**
 * Scrolls by most of a screenful, and says whether there was more to show that way.
 * @type {(area: HTMLElement | null, direction: 1 | -1) => boolean}
 */
export function turnPage(area, direction) {
  if (!area) {
    return false;
  }
  const before = area.scrollTop;
  area.scrollTop += direction * area.clientHeight * PAGE_SHARE;
  return Math.abs(area.scrollTop - before) > LEAST_SCROLL_PIXELS;
}

/**
 * Starts at the top, and keeps a slide's question or exercise in view, and its verdict above all.
 * @param {HTMLElement} area
 * @returns {() => void} the way to stop
 */
export function followTask(area) {
  area.scrollTop = 0;
  const task = area.querySelector("#slide-task");

  function follow() {
    // Where someone types in the words, a phone's keyboard must not scroll the field away.
    const isTypingAbove = area.querySelector(":read-write:focus:not(#slide-task *)") !== null;
    if (!task?.clientHeight || isTypingAbove) {
      return;
    }
    bringIntoView(area, task);
    const verdict = task.querySelector(".verdict");
    if (verdict) {
      bringIntoView(area, verdict);
    }
  }

  const observer = new ResizeObserver(follow);
  observer.observe(area);
  if (task) {
    observer.observe(task);
  }
  follow();
  return () => observer.disconnect();
}
