// The page's language and colours.

import { computed, effect } from "@preact/signals";
import { prefersDark } from "../common/device.js";
import { language } from "../common/language.js";
import { LANGUAGES } from "../common/phrases.js";
import { onChange } from "../common/records.js";
import { applyTheme, DARK, LIGHT } from "../common/theme.js";
import { t } from "./phrases/index.js";

export const colours = computed(() => (prefersDark.value ? DARK : LIGHT));

/** @param {import("../common/records.js").Records} records */
export function followPreferences(records) {
  const stored = records.load("language", ({ code }) => LANGUAGES.find((known) => known === code));
  language.value = stored ?? language.value;
  onChange(language, (code) => records.save("language", { code }));
  effect(() => applyTheme(document.documentElement, colours.value));
  effect(() => {
    document.documentElement.lang = language.value;
    document.title = t("title");
  });
}
