// Hands a link to the tab that it is for.

import { batch } from "@preact/signals";
import { notify } from "../common/messages.js";
import { damagedLink, readLink } from "../share/link.js";
import { asRefusal, describeRefusal } from "../viewer/index.js";
import { t } from "./phrases/index.js";

/** @import { Link } from "../share/link.js" */
/** @import { Viewer } from "../viewer/index.js" */
/** @import { Tab } from "./types.js" */

/** @type {(viewer: Viewer, at: Pick<Link, "phase" | "tick">) => void} */
export function resumeAt(viewer, { phase, tick = 0 }) {
  if (phase !== undefined) {
    viewer.playhead.resume({ phase, tick });
  }
}

/** @param {unknown} error */
function refuseLink(error) {
  const refusal = asRefusal(error);
  notify({ topic: "input", isError: true, words: () => describeRefusal(t, refusal) });
}

/** @type {(tabs: Tab[], link: Link) => void} */
export function openLink(tabs, link) {
  const tab = tabs.findLast(({ takesLink }) => takesLink(link));
  if (!tab) {
    refuseLink(damagedLink());
    return;
  }
  try {
    batch(() => {
      tab.openLink(link);
      resumeAt(tab.viewer.value, link);
    });
  } catch (error) {
    refuseLink(error);
  }
}

/** @type {(tabs: Tab[], fragment: string) => Promise<void>} */
export async function openFragment(tabs, fragment) {
  try {
    openLink(tabs, await readLink(fragment));
  } catch (error) {
    refuseLink(error);
  }
}
