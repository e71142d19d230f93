// Handing text and pictures to the user, as a file or on the clipboard.

import { t } from "./language.js";
import { notify } from "./messages.js";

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
