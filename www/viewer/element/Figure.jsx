// What an element shows.

import { useLayoutEffect, useRef } from "preact/hooks";
import { listenForKeys } from "../../common/keys.js";
import { translator } from "../../common/phrases.js";
import {
  Board,
  Caption,
  describeRefusal,
  Heading,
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

/** @param {{ viewer: Viewer }} props */
export function Figure({ viewer }) {
  const figure = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(
    () => listenForKeys(/** @type {HTMLElement} */ (figure.current), () => viewerKeys(viewer)),
    [viewer],
  );
  const { width, height, runs, problem } = viewer.timeline.value;
  return (
    <div
      class="figure"
      ref={figure}
      tabIndex={-1}
      data-problem={problem}
      style={{ "--width": width, "--height": height, "--runs": runs.length }}
    >
      <div class="top">
        <Answer viewer={viewer} />
        <Tools viewer={viewer} />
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
