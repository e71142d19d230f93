// Undo and redo for one problem's map. A change is the stretch of text that differs, so a stroke costs
// little and a replaced map costs its earlier text.

/** A map that is not the user's own is a link's, a slide's or an example. */
/** @typedef {{ text: string, isOwn: boolean }} Version */
/** @typedef {{ start: number, removed: Version, inserted: Version, isEdit: boolean }} Change */
/** @typedef {"undo" | "redo"} Way */

const MAX_BYTES = 64 * 2 ** 20;

/**
 * How many characters two texts share at their starts, and how many more at their ends.
 * @type {(one: string, other: string) => { head: number, tail: number }}
 */
function sharedEnds(one, other) {
  const shortest = Math.min(one.length, other.length);
  let head = 0;
  while (head < shortest && one[head] === other[head]) {
    head++;
  }
  let tail = 0;
  while (head + tail < shortest && one[one.length - 1 - tail] === other[other.length - 1 - tail]) {
    tail++;
  }
  return { head, tail };
}

/** @param {Change} change */
function sizeOf({ removed, inserted }) {
  return removed.text.length + inserted.text.length;
}

export class UndoHistory {
  /** @type {Record<Way, Change[]>} */
  #due = { undo: [], redo: [] };

  /**
   * @param {Version} before
   * @param {Version} after
   * @param {boolean} isEdit whether `after` is the same map changed, and not another one
   */
  record(before, after, isEdit) {
    const { head, tail } = sharedEnds(before.text, after.text);
    /** @type {(version: Version) => Version} */
    const middleOf = ({ text, isOwn }) => {
      // Cloned, because a slice would keep the whole text alive.
      return { text: structuredClone(text.slice(head, text.length - tail)), isOwn };
    };
    const done = this.#due.undo;
    done.push({ start: head, removed: middleOf(before), inserted: middleOf(after), isEdit });
    this.#due.redo = [];

    let total = done.reduce((sum, change) => sum + sizeOf(change), 0);
    while (total > MAX_BYTES) {
      total -= sizeOf(done[0]);
      done.shift();
    }
  }

  /** @param {Way} way */
  can(way) {
    return this.#due[way].length > 0;
  }

  /**
   * Takes back the latest change to `text`, or makes it again.
   * @type {(way: Way, text: string) => (Version & { isEdit: boolean }) | undefined}
   */
  apply(way, text) {
    const change = this.#due[way].pop();
    if (!change) {
      return undefined;
    }
    const isUndo = way === "undo";
    this.#due[isUndo ? "redo" : "undo"].push(change);
    const going = isUndo ? change.inserted : change.removed;
    const coming = isUndo ? change.removed : change.inserted;
    return {
      text: text.slice(0, change.start) + coming.text + text.slice(change.start + going.text.length),
      isOwn: coming.isOwn,
      isEdit: change.isEdit,
    };
  }
}
