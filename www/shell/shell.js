// What every tab shares: the list of tabs, which one is open, and the browser's storage.

import { computed, signal } from "@preact/signals";
import { language } from "../common/language.js";
import { openFragment } from "./links.js";
import { beginVisit } from "./place.js";
import { colours, followPreferences } from "./preferences.js";

/** @import { Tab } from "./types.js" */

/** @typedef {ReturnType<typeof createShell>} Shell */

export function createShell() {
  const visit = beginVisit();
  followPreferences(visit.records);

  /** @type {Tab[]} */
  const tabs = [];
  const openId = signal("");
  const tab = computed(() => {
    const wanted = openId.value;
    return tabs.find(({ id }) => id === wanted) ?? tabs[0];
  });
  const viewer = computed(() => tab.value.viewer.value);
  const isPresenting = signal(false);

  return {
    visit,
    tabs,
    /** The id of the tab that was asked for last. Unlike `tab`, it can be read while the tabs are being made. */
    openId,
    tab,
    viewer,
    /** What every viewer on the page is given. */
    viewing: { language, colours },
    isPresenting,
    /** On a projector and in a frame, there is little but the viewer. */
    isBare: computed(() => isPresenting.value || visit.isEmbedded),
    isShowingKeys: signal(false),

    /** @param {string} id */
    show(id) {
      openId.value = id;
    },

    /** @param {string} fragment */
    openFragment: (fragment) => openFragment(tabs, fragment),

    togglePresenting() {
      isPresenting.value = !isPresenting.value;
      if (isPresenting.value) {
        // Where full screen is refused, as on a phone or in a frame, the larger layout still applies.
        document.documentElement.requestFullscreen?.().catch(() => {});
      } else if (document.fullscreenElement) {
        document.exitFullscreen();
      }
    },
  };
}
