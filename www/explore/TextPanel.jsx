// Map as text. A layer behind the text area sizes it, numbers its lines and marks its fault.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../common/buttons.jsx";
import { copy, deliveryOf, download } from "../common/files.js";
import { isTooLongToEdit, LINE_END } from "./draft.js";
import { t } from "./phrases/index.js";

/** @import { Refusal } from "../viewer/index.js" */
/** @import { Explore } from "./explore.js" */

const TYPING_PAUSE_MILLISECONDS = 200;
/** The lines on either side of a fault, and enough characters for the widest row with spaces. */
const EXCERPT = { around: 4, width: 4100 };
/** In pixels: how much is left in view before a fault. */
const LEAD = { left: 120, top: 60 };

/**
 * The lines to show, and the number of the first.
 * @type {(text: string, fault: Refusal | undefined) => { lines: string[], first: number, isExcerpt: boolean }}
 */
function linesInView(text, fault) {
  if (!isTooLongToEdit(text)) {
    return { lines: text.replace(/^\ufeff/, "").split(LINE_END), first: 1, isExcerpt: false };
  }
  const first = Math.max(1, (fault?.line ?? 1) - EXCERPT.around);
  const lines = text.split(LINE_END, first + 2 * EXCERPT.around).slice(first - 1);
  return { lines: lines.map((line) => line.slice(0, EXCERPT.width)), first, isExcerpt: true };
}

/** @param {{ lines: string[], index: number, column?: number }} props */
function Marked({ lines, index, column }) {
  const symbols = [...(lines[index] ?? "")];
  const from = column ? column - 1 : 0;
  const to = column ?? symbols.length;
  return (
    <>
      {[...lines.slice(0, index), symbols.slice(0, from).join("")].join("\n")}
      <mark>{symbols.slice(from, to).join("") || " "}</mark>
      {[symbols.slice(to).join(""), ...lines.slice(index + 1)].join("\n")}
    </>
  );
}

/** @param {HTMLElement} frame */
function scrollToFault(frame) {
  const mark = frame.querySelector("mark");
  if (mark) {
    frame.scrollTo(mark.offsetLeft - LEAD.left, mark.offsetTop - LEAD.top);
  }
  frame.closest("details")?.scrollIntoView({ block: "nearest" });
}

/** @param {{ explore: Explore }} props */
function Editor({ explore: { draft, opening, change } }) {
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  const timer = useRef(0);
  const fault = draft.fault.value;
  const { lines, first, isExcerpt } = linesInView(draft.text.value, fault);

  useLayoutEffect(() => {
    if (fault && frame.current && !frame.current.contains(document.activeElement)) {
      scrollToFault(frame.current);
    }
  }, [fault]);

  const wantsFocus = draft.wantsFocus.value;
  useLayoutEffect(() => {
    if (wantsFocus) {
      frame.current?.querySelector("textarea")?.focus();
      draft.wantsFocus.value = false;
    }
  }, [wantsFocus]);

  function readTyped() {
    clearTimeout(timer.current);
    timer.current = 0;
    opening.openText(draft.text.value, (found) => change(() => draft.acceptTyped(found)));
  }

  /** @param {InputEvent & { currentTarget: HTMLTextAreaElement }} event */
  function onInput({ currentTarget, inputType }) {
    draft.type(currentTarget.value, { isPasted: /^insertFrom/.test(inputType) });
    clearTimeout(timer.current);
    timer.current = window.setTimeout(readTyped, TYPING_PAUSE_MILLISECONDS);
  }

  /**
   * Text that would make the box slow is opened as a file is.
   * @param {ClipboardEvent | DragEvent} event
   */
  function catchLongText(event) {
    const { text } = deliveryOf(event);
    if (isTooLongToEdit(text)) {
      event.preventDefault();
      event.stopPropagation();
      opening.openText(text);
    }
  }

  return (
    <>
      {isExcerpt && <p class="hint">{t("text.excerpt")}</p>}
      <div id="text-frame" ref={frame}>
        <pre id="text-numbers" aria-hidden="true">
          {lines.map((_, index) => index + first).join("\n")}
        </pre>
        <div>
          <pre id="text-mirror" aria-hidden="true">
            {fault?.line ? (
              <Marked lines={lines} index={fault.line - first} column={fault.column} />
            ) : (
              lines.join("\n")
            )}{" "}
          </pre>
          <textarea
            id="text"
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            aria-label={t("text")}
            aria-invalid={fault !== undefined}
            readOnly={isExcerpt}
            value={lines.join("\n")}
            onInput={onInput}
            onPaste={catchLongText}
            onDrop={catchLongText}
            onBlur={() => timer.current && readTyped()}
          />
        </div>
      </div>
    </>
  );
}

/** @param {{ explore: Explore }} props */
export function TextPanel({ explore }) {
  const { draft, maps, opening } = explore;
  const isOpen = draft.isOpen.value;
  return (
    <details
      id="text-panel"
      class="panel"
      open={isOpen}
      hidden={!isOpen}
      onToggle={({ currentTarget }) => {
        draft.isOpen.value = currentTarget.open;
      }}
    >
      <summary>{t("text")}</summary>
      {isOpen && <Editor explore={explore} />}
      <div class="row wrapping">
        <Button id="copy-text" onClick={() => copy(draft.text.value, "map.in")}>
          {t("copy")}
        </Button>
        <Button id="save-text" onClick={() => download(draft.text.value, `${maps.problem.value}.in`)}>
          {t("saveFile")}
        </Button>
        {draft.refused.value && (
          <Button id="text-discard" class="link" onClick={draft.discard}>
            {t("text.discard")}
          </Button>
        )}
        {draft.aside.value && (
          <Button id="text-restore" class="link" onClick={() => opening.openText(draft.takeAside())}>
            {t("text.restore")}
          </Button>
        )}
      </div>
    </details>
  );
}
