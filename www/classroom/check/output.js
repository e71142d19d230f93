// A program's output, pasted or dropped.

import { MAX_OUTPUT, MAX_TEXT } from "../../../pkg/escape_bfs_constants.js";
import { deliveryOf, readFile } from "../../common/files.js";
import { notify } from "../../common/messages.js";
import { findLink } from "../../share/link.js";
import { holdsMap } from "../../viewer/index.js";
import { isLesson } from "../lesson/file/front-matter.js";
import { t } from "./phrases/index.js";

/** @import { Delivery } from "../../common/files.js" */

/** @typedef {(output: string) => void} Take */

/**
 * Gives null for a file that is past the limit, or that cannot be read.
 * @type {(delivery: Delivery, limit: number) => Promise<string | null>}
 */
async function textOf({ text, files: [file] }, limit) {
  if (!file) {
    return text;
  }
  return file.size > limit ? null : readFile(file);
}

/** @type {(text: string | null, take: Take) => void} */
function takeIfShort(text, take) {
  if (text === null || text.length > MAX_OUTPUT) {
    notify({ topic: "input", isError: true, words: () => t("output.tooLong", { limit: MAX_OUTPUT / 1024 }) });
  } else {
    take(text);
  }
}

/**
 * Whatever arrives in a box for output is output.
 * @type {(event: ClipboardEvent | DragEvent, take: Take) => Promise<void>}
 */
export async function receiveInBox(event, take) {
  event.preventDefault();
  event.stopPropagation();
  takeIfShort(await textOf(deliveryOf(event), MAX_OUTPUT), take);
}

/**
 * Elsewhere on a tab that waits for output, a map, a link or a lesson opens as usual, and the rest is output.
 * @type {(delivery: Delivery, take: Take, open: (delivery: Delivery) => Promise<void>) => Promise<void>}
 */
export async function receiveOutsideBox(delivery, take, open) {
  const text = await textOf(delivery, MAX_TEXT);
  if (text === null || holdsMap(text) || findLink(text) || isLesson(text)) {
    await open(delivery);
  } else {
    takeIfShort(text, take);
  }
}
