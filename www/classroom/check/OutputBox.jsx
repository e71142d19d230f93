// A box for what a program printed, with a verdict under it that follows the typing.

import { useLayoutEffect, useRef } from "preact/hooks";
import { deliveryOf } from "../../common/files.js";
import { receiveInBox } from "./output.js";
import { t } from "./phrases/index.js";

/**
 * @param {object} props
 * @param {string} props.name the ids are made from it
 * @param {import("@preact/signals").Signal<string>} props.text
 * @param {string} [props.value] the verdict, for programs to read
 * @param {import("preact").ComponentChildren} props.children the verdict in words
 */
export function OutputBox({ name, text, value, children }) {
  const verdict = useRef(/** @type {HTMLDivElement | null} */ (null));
  const textAtFirst = useRef(text.value);
  useLayoutEffect(() => {
    if (text.value !== textAtFirst.current) {
      verdict.current?.scrollIntoView({ block: "nearest" });
    }
  }, [text.value]);

  /**
   * Text goes in at the caret, as in any field. A file replaces it all.
   * @param {ClipboardEvent | DragEvent} event
   */
  function receive(event) {
    if (deliveryOf(event).files.length === 0) {
      event.stopPropagation();
      return;
    }
    receiveInBox(event, (output) => {
      text.value = output;
    });
  }

  return (
    <div id={`${name}-box`} class="output-box stack">
      <label for={`${name}-text`}>{t("output.paste")}</label>
      <textarea
        id={`${name}-text`}
        rows={5}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        value={text.value}
        onPaste={receive}
        onDrop={receive}
        onInput={({ currentTarget }) => {
          text.value = currentTarget.value;
        }}
      />
      <div id={`${name}-verdict`} class="stack" ref={verdict} aria-live="polite" data-value={value}>
        {children}
      </div>
    </div>
  );
}
