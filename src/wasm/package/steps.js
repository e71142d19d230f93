// Makes plain step objects from the numbers that steps.rs packs.

/** @typedef {{ take(): Int32Array, free(): void }} Batches */
/** @typedef {(numbers: Int32Array, at: number) => object} ReadStep */

// Each step starts with the number of its kind.
const START = 0;
const POP = 1;
const SCORED = 2;
const NUMBERS_PER_PUSH = 4;
const NUMBERS_PER_SCORE = 7;

/** @param {number} value */
function orNull(value) {
  return value < 0 ? null : value;
}

/** It behaves like a generator. Its memory goes when it ends, throws or is closed. */
class StepIterator {
  /** @type {Batches | null} */
  #batches;
  #searches;
  /** @type {Int32Array} */
  #numbers = new Int32Array();
  #at = 0;

  /**
   * @param {Batches} batches
   * @param {string[]} searches
   */
  constructor(batches, searches) {
    this.#batches = batches;
    this.#searches = searches;
  }

  next() {
    const done = this.#at === this.#numbers.length && !this.#takeBatch();
    return { value: done ? undefined : this.#step(), done };
  }

  /** @param {unknown} [value] */
  return(value) {
    this.#batches?.free();
    this.#batches = null;
    this.#numbers = new Int32Array();
    this.#at = 0;
    return { value, done: true };
  }

  /**
   * @param {unknown} error
   * @returns {never}
   */
  throw(error) {
    this.return();
    throw error;
  }

  #takeBatch() {
    if (!this.#batches) {
      return false;
    }
    try {
      this.#numbers = this.#batches.take();
    } catch (error) {
      this.throw(error);
    }
    this.#at = 0;
    return true;
  }

  /** Each kind has a method of its own, small enough for V8 to inline. */
  #step() {
    switch (this.#numbers[this.#at]) {
      case POP:
        return this.#pop(this.#numbers, this.#at);
      case SCORED:
        return this.#scored(this.#numbers, this.#at);
      case START:
        return this.#start(this.#numbers, this.#at);
      default:
        return this.#done(this.#numbers, this.#at);
    }
  }

  /** @type {ReadStep} */
  #start(numbers, at) {
    return { kind: "start", search: this.#searches[numbers[at + 1]], pushed: this.#pushes(at + 2) };
  }

  /** @type {ReadStep} */
  #pop(numbers, at) {
    return {
      kind: "pop",
      search: this.#searches[numbers[at + 1]],
      row: numbers[at + 2],
      col: numbers[at + 3],
      distance: numbers[at + 4],
      pushed: this.#pushes(at + 5),
    };
  }

  /** @type {ReadStep} */
  #scored(numbers, at) {
    this.#at = at + NUMBERS_PER_SCORE;
    const row = numbers[at + 1];
    const col = numbers[at + 2];
    const distances = [orNull(numbers[at + 3]), orNull(numbers[at + 4]), orNull(numbers[at + 5])];
    const total = orNull(numbers[at + 6]);
    return this.#searches[0] === "fire"
      ? { kind: "exit", row, col, person: distances[1], fire: distances[0], safe: total !== null }
      : { kind: "combine", row, col, distances, total };
  }

  /** @type {ReadStep} */
  #done(numbers, at) {
    this.#at = at + 3;
    const routes = Array.from({ length: numbers[at + 2] }, () => this.#cells());
    const doors = this.#cells();
    this.return();
    return { kind: "done", answer: orNull(numbers[at + 1]), routes, doors };
  }

  /** Reads a list of cells, and moves past it. */
  #cells() {
    const next = () => this.#numbers[this.#at++];
    return Array.from({ length: next() }, () => ({ row: next(), col: next() }));
  }

  /**
   * Reads a step's last field, and moves on to the next step.
   * @param {number} at where the count of pushes stands
   */
  #pushes(at) {
    const numbers = this.#numbers;
    const pushed = new Array(numbers[at++]);
    for (let index = 0; index < pushed.length; index++, at += NUMBERS_PER_PUSH) {
      const end = numbers[at + 3] ? "front" : "back";
      pushed[index] = { row: numbers[at], col: numbers[at + 1], distance: numbers[at + 2], end };
    }
    this.#at = at;
    return pushed;
  }
}

// The prototype that all built-in iterators share makes it iterable and adds the helpers.
Object.setPrototypeOf(StepIterator.prototype, Object.getPrototypeOf(Object.getPrototypeOf([].values())));

/** @type {(batches: Batches, searches: string[]) => StepIterator} */
export const iterateBatches = (batches, searches) => new StepIterator(batches, searches);
