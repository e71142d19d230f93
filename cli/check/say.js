// The phrases that the command shares with the page, filled in.

import PHRASES from "../wording/phrases.js";

/** @type {(key: string, values?: object) => string} */
export function say(key, values = {}) {
  const phrase = /** @type {Record<string, string>} */ (PHRASES)[key];
  return phrase.replace(/\{(\w+)\}/g, (_, name) => String(Reflect.get(values, name)));
}
