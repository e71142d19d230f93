// The list of keys.

import { CloseButton, Dialog } from "../common/Dialog.jsx";
import { t } from "./phrases/index.js";

/** Keys, and the phrase for what they do. */
const KEYS = {
  Space: "keys.play",
  "← →": "keys.step",
  "Home End": "keys.ends",
  "PageUp PageDown": "keys.page",
  F: "present",
  "1 2 3 4 5": "keys.tools",
  "+ − 0": "keys.zoom",
  "Ctrl+Z Ctrl+Y": "keys.undo",
  "Ctrl+V": "keys.paste",
  Tab: "keys.board",
  "?": "keys",
};

/** @param {{ onClose: () => void }} props */
export function KeysDialog({ onClose }) {
  return (
    <Dialog id="keys-dialog" title={t("keys")} buttons={<CloseButton />} onClose={onClose}>
      <dl>
        {Object.entries(KEYS).map(([keys, phrase]) => (
          <>
            <dt class="row">
              {keys.split(" ").map((key) => (
                <kbd>{key}</kbd>
              ))}
            </dt>
            <dd>{t(phrase)}</dd>
          </>
        ))}
      </dl>
    </Dialog>
  );
}
