// The way in for a file, and signs that the page is working or that some work is not stored.

import { Button } from "../common/buttons.jsx";
import { t } from "./phrases/index.js";

/** @import { Explore } from "./explore.js" */

/** @param {{ explore: Explore }} props */
export function FileInput({ explore: { opening, fileInput } }) {
  /** @param {HTMLInputElement} input */
  function openChosen(input) {
    if (input.files?.length) {
      opening.openFiles([...input.files]);
    }
    // Otherwise choosing the same file again, once mended, would be no change.
    input.value = "";
  }
  return (
    <input
      id="open"
      ref={fileInput}
      type="file"
      hidden
      onChange={({ currentTarget }) => openChosen(currentTarget)}
    />
  );
}

/** @param {{ explore: Explore }} props */
export function Working({ explore: { opening } }) {
  const progress = opening.progress.value;
  return (
    <div id="reading" class="notice" hidden={!progress}>
      <label for="reading-progress">{t("reading")}</label>
      <progress id="reading-progress" value={progress?.share || undefined} />
      {progress?.canCancel && (
        <Button id="reading-cancel" class="link" onClick={opening.cancel}>
          {t("cancel")}
        </Button>
      )}
    </div>
  );
}

/**
 * A notice can be closed, but this stays for as long as it is true.
 * @param {{ explore: Explore }} props
 */
export function Unstored({ explore: { shelf } }) {
  const count = shelf.unstored.value.length;
  return count > 0 ? (
    <p id="unstored" class="verdict wrong">
      {t("storage.unstored", { count })}
    </p>
  ) : null;
}
