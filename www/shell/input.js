// What is pasted, dropped or pressed anywhere on the page, and the feature that it is meant for.

import { MAX_OUTPUT } from "../../pkg/escape_bfs_constants.js";
import { refuseLongOutput } from "../check/check.js";
import { isTypingIn, listenForKeys } from "../common/keys.js";
import { isTooLongToEdit } from "../explore/draft.js";
import { readFile } from "../explore/opening.js";
import { isLesson } from "../lesson/file/front-matter.js";
import { findLink, isWhole } from "../share/link.js";
import { viewerKeys } from "../viewer/keys.js";
import { readCase } from "../viewer/reading.js";
import { openLink } from "./links.js";

/** @import { KeyActions } from "../common/keys.js" */
/** @import { App } from "./app.js" */

/** @typedef {{ text: string, files: File[] }} Delivery */

const ROW_WITH_PERSON = /[.#*] ?[@$J](?!\w)|(?<!\w)[@$J] ?[.#*$](?!\w)|^@$|escape-bfs-lesson/m;

/** @param {string} text */
function holdsMap(text) {
  try {
    return Boolean(readCase(text));
  } catch {
    return false;
  }
}

/**
 * The link that a pasted text stands for. A lesson's links are part of it, and a post whose link was
 * cut short may still hold the case.
 * @param {string} text
 */
async function linkMeantBy(text) {
  const link = isLesson(text) ? undefined : findLink(text);
  if (link && holdsMap(text) && !(await isWhole(link))) {
    return undefined;
  }
  return link;
}

/** @type {(app: App, delivery: Delivery) => Promise<void>} */
async function openDelivery(app, { text, files }) {
  const { opening } = app.explore;
  if (files.length > 0) {
    await opening.openFiles(files);
    return;
  }
  const link = await linkMeantBy(text);
  if (link) {
    await openLink(app, link);
  } else if (text.trim()) {
    await opening.openText(text);
  }
}

/**
 * What takes a program's output that arrives at `target`, if anything on show does.
 * @type {(app: App, target: Element) => ((output: string) => void) | undefined}
 */
function takerOfOutput({ tab, table, check }, target) {
  const shown = table.value;
  if (shown && !target.closest("#small-inputs")) {
    return (output) => {
      shown.text.value = output;
    };
  }
  return tab.value === "check" ? check.diagnose : undefined;
}

/**
 * Where the page waits for a program's output, whatever has no map in it is that.
 * @type {(app: App, delivery: Delivery, take: (output: string) => void, isSurelyOutput: boolean) => Promise<void>}
 */
async function receiveOutput(app, delivery, take, isSurelyOutput) {
  const [file] = delivery.files;
  const start = file
    ? await readFile(file.slice(0, MAX_OUTPUT)).catch(() => null)
    : delivery.text.slice(0, MAX_OUTPUT);
  const isTooLong = (file?.size ?? delivery.text.length) > MAX_OUTPUT;
  const mayBeMap = ROW_WITH_PERSON.test(start ?? "") || findLink(delivery.text);
  if (start === null || (mayBeMap && !isSurelyOutput)) {
    openDelivery(app, delivery);
  } else if (isTooLong) {
    refuseLongOutput();
  } else if (file || start.trim()) {
    take(start);
  }
}

/** @type {(app: App, event: Event, data: DataTransfer | null) => void} */
function receive(app, event, data) {
  const text = data?.getData("text/plain") ?? "";
  // A spreadsheet puts a picture of the cells on the clipboard beside their text.
  const files = text && event.type === "paste" ? [] : [...(data?.files ?? [])];
  const target = event.target instanceof Element ? event.target : document.body;
  const isOnOutput = target.closest("#small-inputs") !== null;
  const overfills = target.id === "text" && isTooLongToEdit(text);
  const isForTheField = isTypingIn(target) && files.length === 0 && !findLink(text) && !overfills;
  if (isForTheField && !isOnOutput) {
    return;
  }
  event.preventDefault();
  const take = takerOfOutput(app, target);
  if (take) {
    receiveOutput(app, { text, files }, take, isOnOutput || target.closest("#table-box") !== null);
  } else {
    openDelivery(app, { text, files });
  }
}

/** @param {App} app */
export function togglePresenting({ isPresenting }) {
  isPresenting.value = !isPresenting.value;
  if (isPresenting.value) {
    // Where full screen is refused, as on a phone or in a frame, the larger layout still applies.
    document.documentElement.requestFullscreen?.().catch(() => {});
  } else if (document.fullscreenElement) {
    document.exitFullscreen();
  }
}

/** @type {(app: App) => KeyActions} */
function pageKeys(app) {
  const { explore, lessons } = app;
  const viewer = app.viewer.value;
  const keys = viewerKeys(viewer);
  keys.KeyF = () => togglePresenting(app);
  keys["?"] = () => {
    app.isShowingKeys.value = true;
  };
  if (app.isPresenting.value) {
    keys.Escape = keys.KeyF;
  }
  // A clicker sends these. Outside a lesson, it takes one step.
  keys.PageDown = app.tab.value === "lesson" ? lessons.goOn : keys.ArrowRight;
  keys.PageUp = app.tab.value === "lesson" ? lessons.goBack : keys.ArrowLeft;
  if (app.showsExploreMap.value && !app.isEmbedded) {
    keys["Ctrl+z"] = () => explore.retrace("undo");
    keys["Ctrl+y"] = () => explore.retrace("redo");
    keys["Ctrl+Shift+z"] = keys["Ctrl+y"];
  }
  return keys;
}

/** @param {App} app */
export function listenForInput(app) {
  document.addEventListener("paste", (event) => receive(app, event, event.clipboardData));
  document.addEventListener("drop", (event) => receive(app, event, event.dataTransfer));
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("fullscreenchange", () => {
    app.isPresenting.value &&= document.fullscreenElement !== null;
  });
  listenForKeys(document.documentElement, () => pageKeys(app));
}
