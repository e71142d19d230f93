// Handing things to the user: the clipboard and downloads.

import { h } from "./dom.js";
import { mapText, problem } from "./state/maps.js";
import { notify } from "./state/messages.js";
import { t } from "./text/index.js";

/**
 * @param {BlobPart} contents
 * @param {string} name
 * @param {string} [type]
 */
export function download(contents, name, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function saveMap() {
  download(mapText.value, `${problem.value}.in`);
}

/**
 * Copies, and says so. Over plain HTTP there is no clipboard, and the text is offered as a file.
 * @param {string} text
 * @param {string} name of that file
 */
export async function copy(text, name) {
  try {
    await navigator.clipboard.writeText(text);
    notify({ topic: "copy", words: () => t("notice.copied") });
  } catch {
    const action = { label: "saveFile", run: () => download(text, name) };
    notify({ topic: "copy", isError: true, words: () => t("notice.notCopied"), action });
  }
}
