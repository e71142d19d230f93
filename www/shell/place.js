// The user's place: the tab, the map and the step. No other module stores it or touches the address.
//
// | Kept in                       | For                | Written                            |
// | ----------------------------- | ------------------ | ---------------------------------- |
// | the session's `entry`         | a reload           | at every change                    |
// | the session's `entry/<id>`    | Back and Forward   | on leaving that entry of history   |
// | the address, `history.state`  | sharing, bookmarks | shortly after a change             |
// | local storage's `place`       | the next visit     | at every change                    |

import { computed, effect } from "@preact/signals";
import { PROBLEM_IDS } from "../../pkg/escape_bfs_constants.js";
import { notify } from "../common/messages.js";
import { createRecords, newId, temporaryRecords } from "../common/records.js";
import { addressOf, addressWithoutLink } from "../share/address.js";
import { startingText } from "../share/page-copy.js";
import { openFragment, openLink, resumeAt } from "./links.js";
import { t } from "./phrases/index.js";

/** @import { Records } from "../common/records.js" */
/** @import { Link } from "../share/link.js" */
/** @import { Position, Problem } from "../viewer/index.js" */
/** @import { Home, Homes, Shell } from "./types.js" */

/**
 * @typedef {object} Entry
 * @property {string} [id] that of its entry in the browser's history
 * @property {Homes} maps the record of each problem's map
 * @property {Problem} [problem]
 * @property {string | null} [shown] the record on the board, unless that has a slide's map or somebody else's
 * @property {Link} [unrecorded] what is on show where no record holds it, such as a slide
 * @property {Pick<Link, "view" | "mistake" | "phase" | "tick">} [at]
 */

/** Safari throws past 100 changes of address in 30 seconds. */
const PAUSE_MILLISECONDS = 400;
/** The entry is written at every step, so a map with more text than this is left to the address. */
const MAX_UNRECORDED_TEXT = 40_000;

/**
 * The place at which the user left the entry of history that is now current. It can be taken only once.
 * @type {(session: Records) => Entry | null}
 */
function takeEntryFromHistory(session) {
  const name = `entry/${history.state?.id}`;
  const left = session.load(name, (entry) => entry);
  session.remove(name);
  return left ?? history.state;
}

export function beginVisit() {
  // A page in a frame shows someone else's map, and has no business with this user's work.
  const isEmbedded = new URLSearchParams(location.hash.slice(1)).get("embed") === "1";
  const records = isEmbedded ? temporaryRecords() : createRecords(() => localStorage);
  const session = isEmbedded ? temporaryRecords() : createRecords(() => sessionStorage);

  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const isReload = arrival?.type === "reload";
  // A duplicated tab starts with a copy of the session, and must not pass for the first.
  const tabId = (isReload && session.load("tab", ({ id }) => String(id))) || newId();
  session.save("tab", { id: tabId });

  const inHistory = takeEntryFromHistory(session);
  /** @type {Entry | null} A browser forgets `history.state` if the address changes while a reload waits. */
  const entry = (isReload && session.load("entry", (record) => record)) || inHistory;
  return { records, session, tabId, entry, isReturn: entry !== null, isEmbedded };
}

/** @type {(shell: Shell, home: Home, entry: Entry | null) => Promise<void>} */
async function openEntry({ tabs, viewer }, home, entry) {
  if (entry?.problem) {
    home.showProblem(entry.problem);
  }
  const link = entry?.shown ? home.reopen(entry.shown) : entry?.unrecorded;
  if (link) {
    openLink(tabs, { ...link, ...entry?.at });
    return;
  }
  if (location.hash.length > 1) {
    await openFragment(tabs, location.hash.slice(1));
    resumeAt(viewer.value, entry?.at ?? {});
  }
}

/** @type {(record: any) => Position & { problem: Problem }} */
function readPlace({ problem, phase, tick }) {
  if (!PROBLEM_IDS.includes(problem) || !(tick >= 0)) {
    throw new TypeError("not a place");
  }
  return { problem, phase, tick };
}

/**
 * A reload or Back shows what this tab did. A new visit shows the address's link, or else where any tab was last.
 * @type {(shell: Shell, home: Home) => Promise<void>}
 */
export async function resumePlace(shell, home) {
  const { records, entry, isReturn } = shell.visit;
  const last = isReturn ? undefined : records.load("place", readPlace);
  if (last) {
    home.showProblem(last.problem);
    resumeAt(home.viewer.value, last);
  }
  await openEntry(shell, home, entry);
  const isPlainVisit = !isReturn && !location.hash;
  const start = isPlainVisit ? startingText() : undefined;
  const opensAtHome = isPlainVisit && !start;
  await home.resume({ isInView: isReturn || opensAtHome, isFirstVisit: opensAtHome && !last });
  if (start) {
    await home.receive({ text: start, files: [] });
  }

  const trouble = records.troubleLoading();
  if (trouble) {
    notify({ topic: "storage", isError: true, words: () => t(`storage.${trouble}`) });
  }
}

/** @type {(shell: Shell, home: Home) => void} */
export function keepPlace(shell, home) {
  const { tab, viewer } = shell;
  const { records, session, isEmbedded } = shell.visit;
  const showsOwnMap = computed(() => viewer.value === home.viewer.value);
  /** Play would write it many times a second, so there is none while the playhead moves. */
  const link = computed(() => (viewer.value.playhead.isMoving.value ? null : linkToShown()));
  let id = "";
  let timer = 0;
  let isOpening = false;

  /** @returns {Link} */
  function linkToShown() {
    return { ...tab.value.link(), ...viewer.value.playhead.position.value };
  }

  /** @returns {Entry} */
  function currentEntry() {
    const described = linkToShown();
    const { map = "", view, mistake, phase, tick } = described;
    const shown = showsOwnMap.value ? home.record.value : null;
    const needsCopy = shown === null && map.length <= MAX_UNRECORDED_TEXT;
    return {
      id,
      maps: home.homes.value,
      problem: home.problem.value,
      shown,
      unrecorded: needsCopy ? described : undefined,
      at: { view, mistake, phase, tick },
    };
  }

  function store() {
    if (!link.value) {
      return;
    }
    session.save("entry", currentEntry());
    if (showsOwnMap.value && home.comesBack()) {
      records.save("place", { problem: home.problem.value, ...viewer.value.playhead.position.value });
    }
  }

  async function writeAddress() {
    const wanted = link.value;
    const address = wanted && (await addressOf({ ...wanted, embed: isEmbedded }));
    timer = 0;
    if (wanted !== link.value) {
      writeAddressSoon();
    } else if (wanted && !isOpening) {
      history.replaceState(currentEntry(), "", address ?? addressWithoutLink());
    }
  }

  function writeAddressSoon() {
    if (link.peek() && timer === 0) {
      timer = window.setTimeout(writeAddress, PAUSE_MILLISECONDS);
    }
  }

  function arrive() {
    id = newId();
    history.replaceState(currentEntry(), "");
    writeAddressSoon();
  }

  function leave() {
    viewer.value.playhead.pause();
    session.save(`entry/${id}`, currentEntry());
  }

  arrive();
  effect(store);
  link.subscribe(writeAddressSoon);
  // While a reload waits for its page, Play would go on.
  addEventListener("beforeunload", leave);
  addEventListener("pagehide", leave);
  addEventListener("popstate", async () => {
    leave();
    isOpening = true;
    await openEntry(shell, home, takeEntryFromHistory(session));
    isOpening = false;
    arrive();
  });
}
