// Keys that work anywhere in a part of the page, unless the focused control has its own use for them.

/** Each is named by `key`, by `code`, or as `Ctrl+z` or `Ctrl+Shift+z`. */
/** @typedef {Record<string, (() => unknown) | undefined>} KeyActions */

/** @param {EventTarget | null} target */
export function isTypingIn(target) {
  return target instanceof Element && target.matches(":read-write");
}

/** @type {(event: KeyboardEvent, actions: KeyActions) => (() => unknown) | undefined} */
function actionFor({ key, code, ctrlKey, metaKey, shiftKey }, actions) {
  if (!ctrlKey && !metaKey) {
    return actions[key] ?? actions[code];
  }
  // By position as well, because a Korean layout puts other letters on these keys.
  const letter = /^[a-z]$/i.test(key) ? key : code.replace("Key", "");
  return actions[`Ctrl+${shiftKey ? "Shift+" : ""}${letter.toLowerCase()}`];
}

/** @type {(event: KeyboardEvent, cameByPointer: boolean) => boolean} */
function isForTheControl({ key, target }, cameByPointer) {
  if (!(target instanceof Element)) {
    return false;
  }
  // A clicker sends these, and must work while an answer is being typed.
  if (key.startsWith("Page") && target.closest("[data-paged]")) {
    return false;
  }
  if (isTypingIn(target) || target.ownerDocument.querySelector("dialog.ours[open]")) {
    return true;
  }
  if (key === " ") {
    // Space presses a button that was reached by Tab, but plays after a button was clicked.
    return target.matches("select") || (!cameByPointer && target.matches("button, summary"));
  }
  return /^(Arrow|Home|End)/.test(key) && target.matches("select, #speed");
}

/**
 * @param {HTMLElement} area
 * @param {() => KeyActions} actions
 * @returns {() => void} the way to stop
 */
export function listenForKeys(area, actions) {
  const listening = new AbortController();
  const { signal } = listening;
  let cameByPointer = false;

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key === "Tab") {
      cameByPointer = false;
    }
    const action = actionFor(event, actions());
    // A slide show round a figure has its own use for these keys.
    if (action || event.defaultPrevented) {
      event.stopPropagation();
    }
    if (action && !event.defaultPrevented && !event.altKey && !isForTheControl(event, cameByPointer)) {
      event.preventDefault();
      action();
    }
  }

  function onPress() {
    cameByPointer = true;
  }

  area.addEventListener("keydown", onKey, { signal });
  area.addEventListener("pointerdown", onPress, { signal, capture: true });
  return () => listening.abort();
}
