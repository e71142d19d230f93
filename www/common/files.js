// Text and pictures on their way to the user or from them, as a file or on the clipboard.

import { t } from "./language.js";
import { notify } from "./messages.js";

/** What is pasted or dropped. */
/** @typedef {{ text: string, files: File[] }} Delivery */

/** The browser needs the address until the download has begun. */
const ADDRESS_LIFE_MILLISECONDS = 60_000;

/**
 * @param {BlobPart} contents
 * @param {string} name
 * @param {string} [type]
 */
export function download(contents, name, type = "text/plain") {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LIFE_MILLISECONDS);
}

/**
 * A message's offer to save a text.
 * @param {string} text
 * @param {string} name
 */
export function offerToSave(text, name) {
  return { label: () => t("saveFile"), run: () => download(text, name) };
}

/**
 * Copies, and says so. Over plain HTTP there is no clipboard, and the text is offered as a file.
 * @param {string} text
 * @param {string} name of that file
 * @param {() => string} [advice] what to do with the text, in place of a brief notice
 */
export async function copy(text, name, advice) {
  try {
    await navigator.clipboard.writeText(text);
    notify({ topic: "copy", isBrief: !advice, words: advice ?? (() => t("notice.copied")) });
  } catch {
    notify({
      topic: "copy",
      isError: true,
      words: () => t("notice.notCopied"),
      action: offerToSave(text, name),
    });
  }
}

/** @type {(event: ClipboardEvent | DragEvent) => Delivery} */
export function deliveryOf(event) {
  const data = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
  const text = data?.getData("text/plain") ?? "";
  // A spreadsheet puts a picture of the cells on the clipboard beside their text.
  const files = text && event.type === "paste" ? [] : [...(data?.files ?? [])];
  return { text, files };
}

/**
 * Unlike `File.text`, this reads UTF-16 that has a byte-order mark. It gives null if the file cannot be read.
 * @param {Blob} file
 * @returns {Promise<string | null>}
 */
export function readFile(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => resolve(null);
    reader.readAsText(file);
  });
}
