// The storage model, with two tabs that share one browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import "../../cli/api.js";
import { Editing } from "../../pkg/escape_bfs_internal.js";
import { createRecords, newId, temporaryArea } from "../../www/common/records.js";
import { PROBLEMS } from "../../www/viewer/problems.js";
import { readCase, readCases } from "../../www/viewer/reading.js";
import { fromPage } from "./page-modules.js";

const { createResults } = await fromPage("classroom/lesson/results.js");
const { createDraft } = await fromPage("explore/draft.js");
const { createMaps } = await fromPage("explore/maps.js");
const { createShelf } = await fromPage("explore/shelf.js");

const ROWS = ["@...", "@#..", ".@*.", "$$..", "$#$.", "$.*$"];
const MAPS = ROWS.map(readCase);

/** An area that takes nothing new while `isFull` is set. */
function fillableArea() {
  const area = temporaryArea();
  const { setItem } = area;
  area.setItem = (key, value) => {
    if (area.isFull && value.length > (area.getItem(key)?.length ?? 0)) {
      throw new DOMException("full", "QuotaExceededError");
    }
    setItem(key, value);
  };
  return area;
}

async function openTab(local, { area = temporaryArea(), tabId = newId(), homes } = {}) {
  const records = createRecords(() => local);
  const visit = { records, session: createRecords(() => area), tabId, isReturn: homes !== undefined };
  const shelf = createShelf(visit);
  const maps = createMaps(shelf, records, homes);
  const draft = createDraft(maps, visit);
  const refuse = (text, how) => draft.keepRefused(text, { kind: "symbol" }, how);
  await draft.restore({ isInView: true, open: async (text) => refuse(text, { isTyped: false }) });
  return {
    shelf,
    maps,
    draft,
    results: createResults(records),
    stored: () => shelf.list().map(({ text }) => text),
    reload: () => openTab(local, { area, tabId, homes: maps.homes.value }),
    paint: (col, paint = "wall") => maps.edit(Editing.paint(maps.text.value, paint, Int32Array.of(0, col))),
    enter(text, how = { isPasted: false }) {
      draft.type(text, how);
      draft.acceptTyped(readCases(text));
    },
    typeHalf(text, { isRead }) {
      draft.type(text, { isPasted: false });
      if (isRead) {
        refuse(text, { isTyped: true });
      }
    },
  };
}

/** A user with two tabs, who notes each map that they leave and each answer that they give. */
class User {
  local = fillableArea();
  tabs = [];
  /** For each tab: the last text that was left half typed, and the cases that were last listed. */
  halves = [];
  lists = [];
  /** For each tab: the way to undo each deletion, which gives the map that should then be back. */
  deletions = [[], []];
  /** For each tab and problem: whether each change that can be undone or redone brought another map. */
  histories = [{}, {}];
  left = new Set();
  deleted = new Set();
  answers = new Map();

  historyOf(index) {
    const histories = this.histories[index];
    const problem = this.tabs[index].maps.problem.value;
    histories[problem] ??= { undo: [], redo: [] };
    return histories[problem];
  }

  leave({ maps }) {
    if (maps.record.value && !this.deleted.has(maps.record.value)) {
      this.left.add(maps.text.value);
    }
  }

  change(index, bringsAnother, act) {
    const { maps } = this.tabs[index];
    const before = maps.text.value;
    const wasKept = maps.record.value && !this.deleted.has(maps.record.value);
    act();
    if (maps.text.value === before) {
      return;
    }
    if (bringsAnother && wasKept) {
      this.left.add(before);
    }
    Object.assign(this.historyOf(index), { undo: [...this.historyOf(index).undo, bringsAnother], redo: [] });
  }

  bring(index, map, act) {
    this.tabs[index].maps.problem.value = map.problem;
    this.change(index, true, act);
  }

  retrace(index, way) {
    const history = this.historyOf(index);
    if (history[way].length === 0) {
      return;
    }
    const bringsAnother = history[way].pop();
    history[way === "undo" ? "redo" : "undo"].push(bringsAnother);
    if (bringsAnother) {
      this.leave(this.tabs[index]);
    }
    this.tabs[index].maps.retrace(way);
  }

  onBoards(index) {
    const { maps } = this.tabs[index];
    const shown = maps.problem.value;
    const boards = ["fire", "jailbreak"].map((problem) => {
      maps.problem.value = problem;
      return { text: maps.text.value, record: maps.record.value };
    });
    maps.problem.value = shown;
    return boards.filter(({ record }) => record && !this.deleted.has(record)).map(({ text }) => text);
  }

  check() {
    const findable = this.tabs.flatMap((tab) => tab.stored());
    for (const text of [...this.left, ...this.onBoards(0), ...this.onBoards(1)]) {
      assert.ok(findable.includes(text), `lost:\n${text}`);
    }
    for (const [index, { draft }] of this.tabs.entries()) {
      const half = this.halves[index];
      assert.ok(!half || [draft.text.value, draft.aside.value].includes(half), `lost the text ${half}`);
      assert.deepEqual(draft.cases.value, this.lists[index] ?? []);
    }
    for (const [id, choice] of this.answers) {
      assert.ok(
        this.tabs.some(({ results }) => results.of("lesson").picks[id] === choice),
        `lost the answer to ${id}`,
      );
    }
  }
}

const pick = (list, number) => list[number % list.length];

const ACTIONS = {
  paint: (user, tab, index, number) =>
    user.change(index, false, () => tab.paint(number % 4, pick(["wall", "floor"], number >> 2))),
  type(user, tab, index) {
    tab.draft.discard();
    user.change(index, false, () => tab.enter(tab.draft.text.value.replace(".", "#")));
  },
  typeHalf(user, tab, index, number) {
    user.halves[index] = `#@${number}`;
    tab.typeHalf(user.halves[index], { isRead: number % 2 === 0 });
  },
  pasteOver(user, tab, index, number) {
    const map = pick(MAPS, number);
    tab.draft.discard();
    user.bring(index, map, () => tab.enter(map.text, { isPasted: true }));
  },
  pasteCases(user, tab, index, number) {
    const text = [number, number + 1, number + 2].map((each) => pick(ROWS, each)).join("\n\n");
    user.lists[index] = readCases(text);
    tab.draft.discard();
    user.bring(index, user.lists[index][0], () => tab.enter(text, { isPasted: true }));
  },
  pickCase(user, tab, index, number) {
    const picked = pick(tab.draft.cases.value, number);
    return picked && user.bring(index, picked, () => tab.maps.open(picked));
  },
  resize(user, tab, index, number) {
    const { width, height } = readCase(tab.maps.text.value);
    const newWidth = 4 + (number % 3);
    // The examples' people stand further in than a narrow map reaches.
    if (height === 1) {
      user.change(index, newWidth < width, () => tab.maps.resize(newWidth, height));
    }
  },
  open: (user, tab, index, number) =>
    user.bring(index, pick(MAPS, number), () => tab.maps.open(pick(MAPS, number))),
  followLink: (user, tab, index, number) =>
    user.bring(index, pick(MAPS, number), () => tab.maps.show(pick(MAPS, number))),
  example(user, tab, index) {
    const problem = tab.maps.problem.value;
    user.change(index, true, () => tab.maps.show({ problem, text: PROBLEMS[problem].example }));
  },
  reopen(user, tab, index, number) {
    const stored = pick(tab.shelf.list(), number);
    return stored && user.bring(index, stored, () => tab.maps.open(stored));
  },
  undo: (user, _, index) => user.retrace(index, "undo"),
  redo: (user, _, index) => user.retrace(index, "redo"),
  switchProblem(_, tab, __, number) {
    tab.maps.problem.value = pick(["fire", "jailbreak"], number);
  },
  remove(user, tab, index, number) {
    const stored = pick(tab.shelf.list(), number);
    if (stored) {
      user.deletions[index].push({ ...stored, putBack: tab.maps.remove(stored.name) });
      user.left.delete(stored.text);
      user.deleted.add(stored.name);
    }
  },
  undoRemoval(user, _, index) {
    const deletion = user.deletions[index].pop();
    if (deletion) {
      deletion.putBack();
      user.left.add(deletion.text);
    }
  },
  async reload(user, tab, index) {
    // The page asks before it lets unstored results go.
    if (tab.results.hasUnstored.value) {
      return;
    }
    const before = user.onBoards(index);
    user.tabs[index] = await tab.reload();
    user.deletions[index] = [];
    user.histories[index] = {};
    assert.deepEqual(
      before.filter((text) => !user.onBoards(index).includes(text)),
      [],
    );
  },
  async closeAndVisit(user, tab, index) {
    if (tab.results.hasUnstored.value || tab.shelf.unstored.value.length > 0) {
      return;
    }
    for (const text of user.onBoards(index)) {
      user.left.add(text);
    }
    user.tabs[index] = await openTab(user.local);
    user.deletions[index] = [];
    user.halves[index] = undefined;
    user.lists[index] = undefined;
    user.histories[index] = {};
  },
  answer(user, tab, index, number) {
    const id = `${index}-${number % 5}`;
    tab.results.pick("lesson", id, number % 3);
    user.answers.set(id, user.answers.get(id) ?? number % 3);
  },
  nextSlide: (_, tab, __, number) => tab.results.moveTo("lesson", String(number)),
  fillOrFree(user) {
    user.local.isFull = !user.local.isFull;
  },
};

test("whatever is done in two tabs, each map that was left, each text and each answer can still be found", async () => {
  const action = fc.tuple(fc.constantFrom(...Object.keys(ACTIONS)), fc.nat(1), fc.nat(29));
  const loseNothing = async (actions) => {
    const user = new User();
    user.tabs = [await openTab(user.local), await openTab(user.local)];
    for (const [name, index, number] of actions) {
      await ACTIONS[name](user, user.tabs[index], index, number);
      user.check();
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(action, { maxLength: 40, size: "max" }), loseNothing), {
    seed: 5427,
    numRuns: 1000,
  });
});

test("strokes, keystrokes and their undoing keep to one record, across a reload too", async () => {
  let tab = await openTab(temporaryArea());
  tab.maps.open(MAPS[0]);
  tab.paint(1);
  tab.enter(tab.draft.text.value.replace(".", "*"));
  tab.maps.retrace("undo");
  tab = await tab.reload();
  tab.paint(3);
  assert.deepEqual(tab.stored(), ["1\n4 1\n@#.#\n"]);
});

test("a map that is typed over another is another map, but corrections keep to one record", async () => {
  const tab = await openTab(temporaryArea());
  tab.maps.open(MAPS[0]);
  tab.enter("@*");
  for (const corrected of ["@#", "@.", "@.#", "@.."]) {
    tab.typeHalf("1\n2 1\n@", { isRead: true });
    tab.enter(corrected);
  }
  assert.deepEqual(tab.stored().sort(), [MAPS[0].text, "1\n3 1\n@..\n"].sort());
});

test("undoing the deletion of the board's map makes it the user's own again", async () => {
  let tab = await openTab(temporaryArea());
  tab.maps.open(MAPS[0]);
  tab.maps.remove(tab.maps.record.value)();
  tab = await tab.reload();
  assert.equal(tab.maps.text.value, MAPS[0].text);
});

test("the next visit opens what was on the board, after Clear and Undo too", async () => {
  for (const start of [() => {}, (tab) => tab.paint(4)]) {
    const local = temporaryArea();
    const tab = await openTab(local);
    start(tab);
    const before = tab.maps.text.value;
    tab.maps.open({ problem: "fire", text: Editing.clear(before) });
    tab.maps.retrace("undo");
    assert.equal((await openTab(local)).maps.text.value, before);
  }
});

test("there is no cap on the number of maps", async () => {
  const tab = await openTab(temporaryArea());
  for (let seed = 0; seed < 150; seed++) {
    tab.maps.open({ problem: "fire", text: Editing.generate("fire", "rubble", 12, 7, seed) });
  }
  assert.deepEqual([tab.stored().length, tab.shelf.unstored.value], [150, []]);
});

test("a map that does not fit waits through a reload, and is stored once there is room", async () => {
  const local = fillableArea();
  let tab = await openTab(local);
  tab.maps.open(MAPS[0]);
  local.isFull = true;
  tab.maps.open(MAPS[1]);
  tab = await tab.reload();
  assert.deepEqual([tab.maps.text.value, tab.shelf.unstored.value.length], [MAPS[1].text, 1]);
  local.isFull = false;
  tab.maps.remove(tab.shelf.list().find(({ text }) => text === MAPS[0].text).name);
  assert.deepEqual([(await openTab(local)).stored(), tab.shelf.unstored.value], [[MAPS[1].text], []]);
});

test("the first answer stands, one that was shown is not scored, and a finish is not forgotten", async () => {
  const local = temporaryArea();
  const [one, other] = [(await openTab(local)).results, (await openTab(local)).results];
  one.pick("lesson", "a", 1);
  other.pick("lesson", "a", 2);
  one.reveal("lesson", "b");
  other.pick("lesson", "b", 0);
  const attempt = { moment: 4, pushes: [], wrong: 0, hints: 0, skips: 0 };
  one.attempt("lesson", "c", { ...attempt, moment: 99, wrong: 2, skipped: ["pops"], hasFinished: true });
  other.attempt("lesson", "c", { ...attempt, skipped: ["sum"] });
  const { picks, attempts } = one.of("lesson");
  assert.deepEqual(picks, { a: 1 });
  assert.deepEqual(attempts.c, { ...attempt, wrong: 2, skipped: ["pops", "sum"], hasFinished: true });
  one.attempt("lesson", "c", { ...attempt, restarts: 1 });
  assert.deepEqual(one.of("lesson").attempts.c, { ...attempt, wrong: 2, restarts: 1 });
});
