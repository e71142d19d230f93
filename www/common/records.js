// Records in one of the browser's storage areas, described in docs/formats.md.

/** @typedef {"blocked" | "full" | "corrupt" | "newer"} Trouble */
/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">} Area */
/** @typedef {ReturnType<typeof createRecords>} Records */

const VERSION = 2;
const PREFIX = "escape-bfs/";

/**
 * An area that lasts as long as the page.
 * @returns {Area}
 */
export function temporaryArea() {
  /** @type {Map<string, string>} */
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
    key: (index) => [...items.keys()][index] ?? null,
    get length() {
      return items.size;
    },
  };
}

export function newId() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export function temporaryRecords() {
  const area = temporaryArea();
  return createRecords(() => area);
}

/** @param {() => Area} getArea it throws where storage is blocked */
export function createRecords(getArea) {
  /** @type {Trouble | undefined} */
  let loadingTrouble;

  /** @param {string} name */
  function textOf(name) {
    try {
      return getArea().getItem(PREFIX + name);
    } catch {
      loadingTrouble ??= "blocked";
      return null;
    }
  }

  /**
   * @param {(area: Area) => void} change
   * @returns {Trouble | undefined}
   */
  function write(change) {
    try {
      change(getArea());
      return undefined;
    } catch (error) {
      return /** @type {Error} */ (error).name === "QuotaExceededError" ? "full" : "blocked";
    }
  }

  return {
    /** What went wrong while reading, if anything did. */
    troubleLoading: () => loadingTrouble,

    /**
     * Version 1 has the same records, with fewer fields. One that cannot be read is left as it is.
     * @template T
     * @param {string} name
     * @param {(record: any) => T} read throws if the record makes no sense
     * @returns {T | undefined}
     */
    load(name, read) {
      const text = textOf(name);
      if (text === null) {
        return undefined;
      }
      try {
        const record = JSON.parse(text);
        if (record.v >= 1 && record.v <= VERSION) {
          return read(record);
        }
        loadingTrouble ??= record.v > VERSION ? "newer" : "corrupt";
      } catch {
        loadingTrouble ??= "corrupt";
      }
      return undefined;
    },

    /** @type {(name: string, fields: object) => Trouble | undefined} */
    save: (name, fields) =>
      write((area) => area.setItem(PREFIX + name, JSON.stringify({ v: VERSION, ...fields }))),

    /** @param {string} name */
    remove: (name) => write((area) => area.removeItem(PREFIX + name)),

    /** @param {string} folder such as "map/" */
    namesIn(folder) {
      try {
        const area = getArea();
        const keys = Array.from({ length: area.length }, (_, index) => area.key(index) ?? "");
        return keys.filter((key) => key.startsWith(PREFIX + folder)).map((key) => key.slice(PREFIX.length));
      } catch {
        return [];
      }
    },
  };
}

/**
 * Calls `save` each time a signal changes, and not before, so that a record which could not be read stays.
 * @template T
 * @param {import("@preact/signals").ReadonlySignal<T>} source
 * @param {(value: T) => unknown} save
 */
export function onChange(source, save) {
  let known = source.peek();
  return source.subscribe((value) => {
    if (value !== known) {
      known = value;
      save(value);
    }
  });
}
