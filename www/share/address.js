// A link's whole address.

import { pack, writeLink } from "./link.js";

/** Packing a large map takes a while, and most steps leave the map as it is. */
let lastPacked = { text: "", packed: Promise.resolve(/** @type {string | null} */ (null)) };

/** @param {string} text */
function packOnce(text) {
  if (text !== lastPacked.text) {
    lastPacked = { text, packed: pack(text) };
  }
  return lastPacked.packed;
}

export function addressWithoutLink() {
  return location.href.split("#")[0];
}

/**
 * Gives null if the link's map is too large for an address.
 * @param {import("./link.js").Link} link
 */
export async function addressOf(link) {
  const text = link.map ?? link.lesson;
  const packed = text === undefined ? undefined : await packOnce(text);
  return packed === null ? null : `${addressWithoutLink()}#${writeLink(link, packed)}`;
}
