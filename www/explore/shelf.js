// The stored maps. A record can be rewritten only by the tab that made it, and only until it is
// sealed. Leaving a map seals it, and so does opening it elsewhere. So a map stays as it was left.

import { signal } from "@preact/signals";
import { PROBLEM_IDS } from "../../pkg/escape_bfs_constants.js";
import { newId } from "../common/records.js";
import { readCase } from "../viewer/index.js";

/** @import { Records, Trouble } from "../common/records.js" */
/** @import { Problem } from "../viewer/index.js" */

/** @typedef {{ problem: Problem, text: string }} PlainMap */
/** `tab` is the one that may rewrite it. A sealed record has none. */
/** @typedef {PlainMap & { name: string, tab?: string, savedAt: number }} StoredMap */
/** @typedef {ReturnType<typeof createShelf>} Shelf */

/** @type {(name: string, record: any) => StoredMap} */
function readMap(name, { text, tab, savedAt = 0, problem = name }) {
  if (typeof text !== "string" || !PROBLEM_IDS.includes(problem)) {
    throw new TypeError("not a map");
  }
  return { name, problem, text, tab, savedAt };
}

/**
 * @param {{ records: Records, session: Records, tabId: string }} storage `session` and `tabId` outlast a reload
 */
export function createShelf({ records, session, tabId }) {
  /** Maps that the browser would not take. They wait here, and in the session, until there is room. */
  const unstored = signal(/** @type {(StoredMap & { trouble: Trouble })[]} */ ([]));

  /** @param {typeof unstored.value} maps */
  function setUnstored(maps) {
    if (maps.length > 0 || unstored.peek().length > 0) {
      unstored.value = maps;
      session.save("unstored", { maps });
    }
  }

  /** @param {string} name */
  function unstoredBesides(name) {
    return unstored.peek().filter((map) => map.name !== name);
  }

  /** @param {string} name */
  function load(name) {
    return (
      unstored.peek().find((map) => map.name === name) ??
      records.load(name, (record) => readMap(name, record))
    );
  }

  /** @param {StoredMap} map */
  function store({ name, problem, text, tab: writer, savedAt }) {
    const fields = { problem, text, tab: writer, savedAt };
    const trouble = records.save(name, fields);
    setUnstored([...unstoredBesides(name), ...(trouble ? [{ name, ...fields, trouble }] : [])]);
  }

  /**
   * Takes the tab's id off a record, so that nobody rewrites it.
   * @param {string} name
   */
  function seal(name) {
    const map = load(name);
    if (map?.tab !== undefined) {
      store({ ...map, tab: undefined });
    }
  }

  function storeWhatWaits() {
    for (const map of unstored.peek()) {
      // Meanwhile another tab may have sealed the record that this was to replace.
      const stored = records.load(map.name, (record) => readMap(map.name, record));
      if (stored && stored.tab !== tabId) {
        setUnstored(unstoredBesides(map.name));
        add(map);
      } else {
        store(map);
      }
    }
  }

  /** Newest first. Version 1 had one map for each problem, under the problem's name. */
  function list() {
    const names = new Set([
      ...unstored.peek().map(({ name }) => name),
      ...records.namesIn("map/"),
      ...PROBLEM_IDS,
    ]);
    return [...names].flatMap((name) => load(name) ?? []).sort((one, other) => other.savedAt - one.savedAt);
  }

  /**
   * Stores a map, and returns the name of its record. One that is there already comes to the top, sealed.
   * @param {PlainMap} map
   */
  function add({ problem, text }) {
    const twin = list().find((other) => other.text === text);
    const name = twin?.name ?? `map/${newId()}`;
    store({ name, problem, text, tab: twin ? undefined : tabId, savedAt: Date.now() });
    return name;
  }

  unstored.value = session.load("unstored", ({ maps }) => [...maps]) ?? [];
  storeWhatWaits();

  return {
    unstored,
    list,
    load,
    add,

    /**
     * Stores an edit of the map in a record, and returns the name of the record that has it now.
     * @type {(name: string, map: PlainMap) => string}
     */
    rewrite(name, { problem, text }) {
      const stored = records.load(name, (record) => readMap(name, record));
      const isOurs = load(name)?.tab === tabId && (!stored || stored.tab === tabId);
      if (!isOurs) {
        return add({ problem, text });
      }
      store({ name, problem, text, tab: tabId, savedAt: Date.now() });
      return name;
    },

    /**
     * A stored map as the board takes it. If it is damaged, that is reported and there is none.
     * @param {StoredMap} map
     */
    textOf(map) {
      if (unstored.peek().some(({ name }) => name === map.name)) {
        return map.text;
      }
      return records.load(map.name, ({ text }) => {
        const found = readCase(text);
        if (found.problem !== map.problem) {
          throw new TypeError("not this problem's map");
        }
        return found.text;
      });
    },

    seal,

    /**
     * Keeps the tab that made a record from changing it under this one.
     * @param {StoredMap} map
     */
    sealAgainstOthers(map) {
      if (map.tab !== tabId) {
        seal(map.name);
      }
    },

    /** @param {string} name */
    remove(name) {
      records.remove(name);
      setUnstored(unstoredBesides(name));
      storeWhatWaits();
    },

    /**
     * Stores a map that was removed, and returns the name of its record.
     * @param {StoredMap} map
     */
    putBack(map) {
      // Another tab may have stored newer strokes under that name.
      if (load(map.name)) {
        return add(map);
      }
      store({ ...map, tab: undefined });
      return map.name;
    },
  };
}
