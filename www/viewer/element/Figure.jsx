// What an element shows.

import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../../common/buttons.jsx";
import { listenForKeys } from "../../common/keys.js";
import { translator } from "../../common/phrases.js";
import {
  Board,
  Caption,
  describeRefusal,
  Heading,
  nameOfMistake,
  Spoken,
  Tools,
  Transport,
  VIEWER_PHRASES,
  viewerKeys,
} from "../index.js";

/** @import { Refusal, Viewer } from "../index.js" */

/** @param {{ viewer: Viewer }} props */
function Answer({ viewer: { t, topic, caption } }) {
  return (
    <p>
      {t(`question.${topic.value}`)} <b id="answer">{caption.result.value?.answer}</b>
    </p>
  );
}

/**
 * @param {object} props
 * @param {Viewer} props.viewer
 * @param {import("@preact/signals").ReadonlySignal<string[]>} props.earlier the maps that undoing leads back to
 * @param {() => void} props.undo
 */
export function Figure({ viewer, earlier, undo }) {
  const { t, editor } = viewer;
  const figure = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(
    () =>
      listenForKeys(/** @type {HTMLElement} */ (figure.current), () => ({
        ...viewerKeys(viewer),
        "Ctrl+z": undo,
      })),
    [viewer],
  );
  const { width, height, runs, problem, mistake } = viewer.timeline.value;
  return (
    <div
      class="figure"
      ref={figure}
      tabIndex={-1}
      data-problem={problem}
      data-runs={runs.length}
      style={{ "--width": width, "--height": height }}
    >
      <div class="top">
        <Answer viewer={viewer} />
        {mistake && <p id="mistake">{t("figure.mistake", { name: nameOfMistake(t, problem, mistake) })}</p>}
        {editor.isEditable.value && (
          <div class="row">
            <Tools viewer={viewer} />
            <IconButton
              id="undo"
              icon="undo"
              label={t("figure.undo")}
              isIdle={earlier.value.length === 0}
              onClick={undo}
            />
          </div>
        )}
      </div>
      <Heading viewer={viewer} />
      <Board viewer={viewer} />
      <Caption viewer={viewer} />
      <Transport viewer={viewer} />
      <Spoken viewer={viewer} />
    </div>
  );
}

/** @param {{ language: Viewer["language"], text: string, refusal: Refusal }} props */
export function Refused({ language, text, refusal }) {
  const t = translator(language, VIEWER_PHRASES);
  return (
    <div class="figure refused" role="alert">
      <p>{describeRefusal(t, refusal)}</p>
      <pre>{text}</pre>
    </div>
  );
}
