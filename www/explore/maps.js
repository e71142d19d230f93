// The map of each problem, always as the judge's text. There are two ways to change what is on the
// board: `edit` changes the map that is there, and `open` or `show` brings another. Only an edit, or
// undoing one, ever rewrites a record.

import { batch, computed, signal } from "@preact/signals";
import { PROBLEM_IDS } from "../../pkg/escape_bfs_constants.js";
import { Editing } from "../../pkg/escape_bfs_internal.js";
import { FIRST_PROBLEM, PROBLEMS } from "../viewer/index.js";
import { UndoHistory } from "./history.js";
import { cellsLost } from "./rows.js";

/** @import { Records } from "../common/records.js" */
/** @import { Homes } from "../shell/types.js" */
/** @import { Problem } from "../viewer/index.js" */
/** @import { Version, Way } from "./history.js" */
/** @import { PlainMap, Shelf } from "./shelf.js" */

/** @typedef {ReturnType<typeof createMaps>} Maps */
/** `home` is the map's own record. Under somebody else's map, it is still that of the map before. */
/** @typedef {Version & { home: string | null }} Slot */

/**
 * @param {Shelf} shelf
 * @param {Records} records
 * @param {Homes} [homes] what this tab showed before a reload; by default, what any tab showed last
 */
export function createMaps(shelf, records, homes = {}) {
  /** @type {(id: Problem) => Slot} */
  function firstSlot(id) {
    const example = { text: PROBLEMS[id].example, isOwn: false, home: null };
    const home = homes[id] === undefined ? records.load(`home/${id}`, ({ name }) => name) : homes[id];
    if (home === null) {
      return example;
    }
    const stored = (home && shelf.load(home)) || shelf.list().find(({ problem }) => problem === id);
    const text = stored && shelf.textOf(stored);
    if (!text) {
      return example;
    }
    shelf.sealAgainstOthers(stored);
    return { text, isOwn: true, home: stored.name };
  }

  const problem = signal(/** @type {Problem} */ (FIRST_PROBLEM));
  const slots = Object.fromEntries(PROBLEM_IDS.map((id) => [id, signal(firstSlot(id))]));
  const histories = Object.fromEntries(PROBLEM_IDS.map((id) => [id, new UndoHistory()]));
  const slot = computed(() => slots[problem.value].value);
  /** The record of the map on the board, unless that is somebody else's. */
  const record = computed(() => (slot.value.isOwn ? slot.value.home : null));

  /**
   * Stores what is coming onto the board, if it is the user's own, and returns its home.
   * @type {(version: Version, isEdit: boolean) => string | null}
   */
  function store({ text, isOwn }, isEdit) {
    const map = { problem: problem.value, text };
    const leaving = record.value;
    if (isOwn && isEdit && leaving) {
      return shelf.rewrite(leaving, map);
    }
    if (leaving) {
      shelf.seal(leaving);
    }
    if (isOwn) {
      return shelf.add(map);
    }
    return text === PROBLEMS[problem.value].example ? null : slot.value.home;
  }

  /** @type {(version: Version, isEdit: boolean) => void} */
  function put({ text, isOwn }, isEdit) {
    const home = store({ text, isOwn }, isEdit);
    records.save(`home/${problem.value}`, { name: home });
    slots[problem.value].value = { text, isOwn, home };
  }

  /** @type {(id: Problem, version: Version, isEdit: boolean) => void} */
  function change(id, version, isEdit) {
    batch(() => {
      problem.value = id;
      if (version.text !== slot.value.text) {
        histories[id].record(slot.value, version, isEdit);
        put(version, isEdit);
      } else if (version.isOwn && !slot.value.isOwn && !isEdit) {
        put(version, false);
      }
    });
  }

  /** @param {Way} way */
  function can(way) {
    return computed(() => Boolean(slot.value) && histories[problem.value].can(way));
  }

  return {
    problem,
    text: computed(() => slot.value.text),
    record,
    homes: computed(
      () => /** @type {Homes} */ (Object.fromEntries(PROBLEM_IDS.map((id) => [id, slots[id].value.home]))),
    ),
    canUndo: can("undo"),
    canRedo: can("redo"),

    /**
     * Changes the map on the board, by a stroke or a correction to its text.
     * @param {string} text of the same problem
     */
    edit: (text) => change(problem.value, { text, isOwn: true }, true),

    /**
     * A map that loses cells is another map, so that the larger one stays stored.
     * @type {(width: number, height: number) => void}
     */
    resize(width, height) {
      const text = Editing.resize(slot.value.text, width, height);
      change(problem.value, { text, isOwn: true }, cellsLost(slot.value.text, text) === 0);
    },

    /**
     * Brings another map, and keeps it.
     * @param {PlainMap} map
     */
    open: (map) => change(map.problem, { text: map.text, isOwn: true }, false),

    /**
     * Brings somebody else's map: a link's, a slide's or an example. It is kept once it is edited.
     * @param {PlainMap} map
     */
    show: (map) => change(map.problem, { text: map.text, isOwn: false }, false),

    /**
     * Each problem has its own history, so what is undone is always in view.
     * @param {Way} way
     */
    retrace(way) {
      const version = histories[problem.value].apply(way, slot.value.text);
      if (version) {
        batch(() => put(version, version.isEdit));
      }
    },

    /**
     * Deletes a record, and returns the way to undo that. Its map stays on the board, as nobody's.
     * @param {string} name
     */
    remove(name) {
      const stored = shelf.load(name);
      if (!stored) {
        return () => {};
      }
      const its = slots[stored.problem];
      const before = its.value;
      const orphan = { text: before.text, isOwn: false, home: null };
      batch(() => {
        shelf.remove(name);
        if (before.home === name) {
          its.value = orphan;
        }
      });
      return () => {
        const home = shelf.putBack(stored);
        if (its.value === orphan) {
          its.value = { ...before, home };
        }
      };
    },
  };
}
