// What is pasted, dropped or pressed anywhere on the page goes to the open tab.

import { deliveryOf } from "../common/files.js";
import { isTypingIn, listenForKeys } from "../common/keys.js";
import { findLink } from "../share/link.js";
import { viewerKeys } from "../viewer/index.js";

/** @import { KeyActions } from "../common/keys.js" */
/** @import { Shell } from "./types.js" */

/** @type {(shell: Shell, event: ClipboardEvent | DragEvent) => void} */
function receive({ tab }, event) {
  const delivery = deliveryOf(event);
  const isPlainText = delivery.files.length === 0 && !findLink(delivery.text);
  if (isPlainText && isTypingIn(event.target)) {
    return;
  }
  event.preventDefault();
  tab.value.receive(delivery);
}

/** @type {(shell: Shell) => KeyActions} */
function pageKeys({ tab, viewer, isPresenting, isShowingKeys, togglePresenting }) {
  const keys = viewerKeys(viewer.value);
  keys.KeyF = togglePresenting;
  keys["?"] = () => {
    isShowingKeys.value = true;
  };
  if (isPresenting.value) {
    keys.Escape = togglePresenting;
  }
  // A clicker sends these.
  keys.PageDown = keys.ArrowRight;
  keys.PageUp = keys.ArrowLeft;
  return { ...keys, ...tab.value.keys };
}

/** @param {Shell} shell */
export function listenForInput(shell) {
  document.addEventListener("paste", (event) => receive(shell, event));
  document.addEventListener("drop", (event) => receive(shell, event));
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("fullscreenchange", () => {
    shell.isPresenting.value &&= document.fullscreenElement !== null;
  });
  listenForKeys(document.documentElement, () => pageKeys(shell));
}
