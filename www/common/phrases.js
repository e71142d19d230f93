// Looking up phrases. In a phrase, `{name}` is a value, and `{name|one|many}` picks a word by that value.

/** @import { ReadonlySignal } from "@preact/signals" */

/** @typedef {"en" | "ko"} Language */
/** @typedef {Record<Language, Record<string, string>>} Phrases */
/** `english` is given for a sentence whose English has its home elsewhere, such as in the engine. */
/** @typedef {(key: string, values?: object, english?: string) => string} Translate */

/** @type {Language[]} */
export const LANGUAGES = ["en", "ko"];

const PLACEHOLDER = /\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g;

/**
 * The first of some language tags, such as "ko-KR", that we have phrases for, or else English.
 * @param {readonly string[]} tags
 * @returns {Language}
 */
export function pickLanguage(tags) {
  for (const tag of tags) {
    const known = LANGUAGES.find((code) => code === tag.toLowerCase().split("-")[0]);
    if (known) {
      return known;
    }
  }
  return "en";
}

/**
 * @param {string} phrase
 * @param {Record<string, unknown>} values
 */
function fillIn(phrase, values) {
  return phrase.replace(PLACEHOLDER, (_, name, one, many) => {
    if (one === undefined) {
      return String(values[name]);
    }
    return Number(values[name]) === 1 ? one : many;
  });
}

/**
 * @param {ReadonlySignal<Language>} language
 * @param {Phrases[]} tables
 * @returns {Translate}
 */
export function translator(language, ...tables) {
  return (key, values = {}, english) => {
    const table = tables.find((phrases) => key in phrases[language.value]);
    if (table) {
      return fillIn(table[language.value][key], { ...values });
    }
    if (english === undefined) {
      throw new Error(`No phrase for ${key}`);
    }
    return english;
  };
}
