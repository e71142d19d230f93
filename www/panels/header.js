// The modes, the language and presenter mode.

import { effect, signal } from "@preact/signals-core";
import { byId, onClick, setText } from "../dom.js";
import { openExplorer, openLab, openLesson } from "../state/modes.js";
import { mode } from "../state/scene.js";
import { LANGUAGES, language } from "../text/index.js";
import { showPressed } from "./toolbar.js";

export const presenting = signal(false);

export function togglePresenting() {
  presenting.value = !presenting.value;
  // Where full screen is refused, as on a phone or in a frame, the larger layout still applies.
  if (presenting.value) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

export function showKeys() {
  byId("keys-dialog", HTMLDialogElement).showModal();
}

export function startHeader() {
  for (const [id, open] of Object.entries({ explore: openExplorer, lesson: openLesson, mistakes: openLab })) {
    onClick(id, open);
    showPressed(byId(id), () => mode.value === id);
  }
  effect(() => {
    document.body.dataset.mode = mode.value;
    document.documentElement.classList.toggle("presenting", presenting.value);
  });
  onClick("present", togglePresenting);
  onClick("stop-presenting", togglePresenting);
  onClick("keys", showKeys);
  document.addEventListener(
    "fullscreenchange",
    () => (presenting.value &&= document.fullscreenElement !== null),
  );

  const codes = Object.keys(LANGUAGES);
  const nextLanguage = () => codes[(codes.indexOf(language.value) + 1) % codes.length];
  onClick("language", () => (language.value = nextLanguage()));
  effect(() => {
    byId("language").lang = nextLanguage();
    setText(byId("language"), LANGUAGES[nextLanguage()].language);
  });
}
