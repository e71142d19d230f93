// Keeps results in step with other tabs, and says when the browser will not store them.

import { notify } from "../../common/messages.js";
import { t } from "./phrases/index.js";

export function warnOfUnstoredLesson() {
  notify({ topic: "storage", isError: true, words: () => t("storage.lesson") });
}

/** @param {import("./results.js").Results} results */
export function watchResults(results) {
  addEventListener("storage", ({ key }) => {
    if (key?.includes("/progress/")) {
      results.refresh();
    }
  });
  results.hasUnstored.subscribe((hasUnstored) => hasUnstored && warnOfUnstoredLesson());
  addEventListener("beforeunload", (event) => {
    if (results.hasUnstored.value) {
      event.preventDefault();
    }
  });
}
