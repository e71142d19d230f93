// Explore: the user's own maps, and the viewer that shows them.

import { batch, computed, signal } from "@preact/signals";
import { createRef } from "preact";
import { offerToSave } from "../common/files.js";
import { dismiss, dismissAll, notify } from "../common/messages.js";
import { linkMeantBy, mapIn } from "../share/link.js";
import { createViewer } from "../viewer/index.js";
import { createDraft } from "./draft.js";
import { NO_GUEST } from "./guest.js";
import { createMaps } from "./maps.js";
import { createOpening } from "./opening.js";
import { t } from "./phrases/index.js";
import { createShelf } from "./shelf.js";

/** @import { KeyActions } from "../common/keys.js" */
/** @import { Link } from "../share/link.js" */
/** @import { Problem } from "../viewer/index.js" */
/** @import { PlainMap } from "./shelf.js" */

/** @typedef {ReturnType<typeof createExplore>} Explore */

/**
 * Warns of each map that the browser would not take, and again on leaving.
 * @param {import("./shelf.js").Shelf} shelf
 */
function warnOfUnstored({ unstored }) {
  unstored.subscribe((waiting) => {
    const map = waiting.at(-1);
    if (!map) {
      dismiss("unstored");
      return;
    }
    const action = offerToSave(map.text, `${map.problem}.in`);
    notify({ topic: "unstored", isError: true, words: () => t(`storage.${map.trouble}`), action });
  });
  addEventListener("beforeunload", (event) => {
    if (unstored.value.length > 0) {
      event.preventDefault();
    }
  });
}

/** @param {import("../shell/types.js").Shell} shell */
export function createExplore(shell) {
  const { visit } = shell;
  const { isEmbedded } = visit;
  const shelf = createShelf(visit);
  const maps = createMaps(shelf, visit.records, visit.entry?.maps);
  const draft = createDraft(maps, visit);
  const guest = signal(NO_GUEST);
  const overlay = computed(() => guest.value.overlay());
  const opening = createOpening({ draft, openMap, guest });
  const fileInput = createRef();
  const viewer = createViewer({
    ...shell.viewing,
    map: maps.text,
    mistake: computed(() => overlay.value.mistake),
    decor: computed(() => overlay.value.decor ?? {}),
    range: computed(() => overlay.value.range),
    display: computed(() => ({ isEditable: !isEmbedded, isFigure: isEmbedded, ...overlay.value.display })),
    onEdit: (text) => change(() => maps.edit(text)),
  });

  /** Any tab that shows this viewer will do. */
  function comeForward() {
    if (shell.viewer.value !== viewer) {
      shell.show("explore");
    }
  }

  /**
   * Changes the map and stays at the same step. What was said of the map before no longer holds.
   * @param {() => void} apply
   */
  function change(apply) {
    batch(() => {
      dismissAll();
      apply();
      viewer.editor.showWayOut();
    });
  }

  /**
   * Puts another map on the board, from its first step.
   * @param {() => void} apply
   */
  function bring(apply) {
    batch(() => {
      comeForward();
      draft.discard();
      change(apply);
      viewer.playhead.rewind();
    });
  }

  /** @param {PlainMap} map the user's own, which is stored */
  function openMap(map) {
    bring(() => maps.open(map));
  }

  /** @param {PlainMap} map somebody else's, which is stored only once it is edited */
  function showMap(map) {
    bring(() => maps.show(map));
  }

  /** @param {import("./history.js").Way} way */
  function retrace(way) {
    change(() => maps.retrace(way));
  }

  /** @param {Problem} problem */
  function showProblem(problem) {
    batch(() => {
      comeForward();
      if (problem !== maps.problem.value) {
        maps.problem.value = problem;
        viewer.playhead.rewind();
      }
    });
  }

  /** @type {KeyActions} */
  const undoKeys = {
    "Ctrl+z": () => retrace("undo"),
    "Ctrl+y": () => retrace("redo"),
    "Ctrl+Shift+z": () => retrace("redo"),
  };

  return {
    viewer,
    shelf,
    maps,
    draft,
    opening,
    guest,
    fileInput,
    keys: isEmbedded ? {} : undoKeys,
    /** What the Generate dialog was last set to. */
    lastLayout: signal("rooms"),
    /** Whether the side panel has the code, in place of the examples. */
    showsCode: signal(false),
    change,
    openMap,
    showMap,
    retrace,
    showProblem,
    chooseFile: () => fileInput.current?.click(),

    /** @param {import("../common/files.js").Delivery} delivery */
    async receive({ text, files }) {
      if (files.length > 0) {
        await opening.openFiles(files);
        return;
      }
      // The links in a lesson are part of it.
      const link = guest.value.claims(text) ? undefined : await linkMeantBy(text);
      if (link) {
        await shell.openFragment(link);
      } else if (text.trim()) {
        await opening.openText(text);
      }
    },

    /** @returns {Link} */
    link: () => ({ problem: maps.problem.value, map: maps.text.value, mistake: overlay.value.mistake }),

    /** @param {Link} link */
    openLink(link) {
      const map = mapIn(link);
      shell.show("explore");
      showMap(map);
    },

    /** @type {(name: string) => Link | undefined} */
    reopen(name) {
      const stored = shelf.load(name);
      const text = stored && shelf.textOf(stored);
      if (!text) {
        return undefined;
      }
      showProblem(stored.problem);
      if (maps.record.value !== name) {
        openMap({ problem: stored.problem, text });
      }
      return { problem: stored.problem, map: text };
    },

    /** @param {{ isInView: boolean }} how */
    async resume({ isInView }) {
      await draft.restore({ isInView, open: opening.openText });
      warnOfUnstored(shelf);
    },
  };
}
