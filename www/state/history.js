// Undo and redo. A change is the stretch of text that differs, so a stroke costs little and a
// replaced map costs its earlier text.

/** @typedef {import("../engine/index.js").Problem} Problem */
/** @typedef {{ problem: Problem, cameFrom: Problem, start: number, removed: string, inserted: string }} Change */

const MAX_BYTES = 64 * 2 ** 20;

export class History {
  /** @type {Change[]} */
  #done = [];
  /** @type {Change[]} */
  #undone = [];

  /**
   * @param {Problem} problem
   * @param {Problem} cameFrom the problem on show before the change
   * @param {string} before
   * @param {string} after
   */
  record(problem, cameFrom, before, after) {
    const shortest = Math.min(before.length, after.length);
    let start = 0;
    while (start < shortest && before[start] === after[start]) start++;
    let tail = 0;
    while (tail < shortest - start && before[before.length - 1 - tail] === after[after.length - 1 - tail])
      tail++;
    // Cloned, because a slice would keep the whole text alive.
    const [removed, inserted] = [before, after].map((text) =>
      structuredClone(text.slice(start, text.length - tail)),
    );
    this.#undone = this.#undone.filter((change) => change.problem !== problem);
    this.#done.push({ problem, cameFrom, start, removed, inserted });

    const size = (/** @type {Change} */ change) => change.removed.length + change.inserted.length;
    let total = this.#done.reduce((sum, change) => sum + size(change), 0);
    while (total > MAX_BYTES) total -= size(this.#done.splice(0, 1)[0]);
  }

  /**
   * @param {"undo" | "redo"} way
   * @param {Problem} problem
   */
  can(way, problem) {
    return (way === "undo" ? this.#done : this.#undone).some((change) => change.problem === problem);
  }

  /**
   * Takes back, or makes again, the latest change to one problem's map.
   * @param {"undo" | "redo"} way
   * @param {Problem} problem
   * @param {string} text
   */
  travel(way, problem, text) {
    const [from, to] = way === "undo" ? [this.#done, this.#undone] : [this.#undone, this.#done];
    const index = from.findLastIndex((change) => change.problem === problem);
    if (index < 0) return null;
    const [change] = from.splice(index, 1);
    to.push(change);
    const [old, fresh] =
      way === "undo" ? [change.inserted, change.removed] : [change.removed, change.inserted];
    return {
      text: text.slice(0, change.start) + fresh + text.slice(change.start + old.length),
      show: way === "undo" ? change.cameFrom : problem,
    };
  }
}
