// The examples, and the tabs that swap them for the code.

import { useEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../common/buttons.jsx";
import { pixelRatio } from "../common/device.js";
import { momentsOfEnding, paintMiniature, withTimeline } from "../viewer/index.js";
import { examplesOf } from "./examples.js";
import { t } from "./phrases/index.js";

/** @import { Explore } from "./explore.js" */

const PICTURE = { width: 196, height: 104 };
/** How far through its ending an example is pictured. */
const SHARE_OF_ENDING = 0.5;

/** @param {{ explore: Explore, text: string }} props */
function Picture({ explore, text }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const palette = explore.viewer.stage.palette.value;
  // These wait until the board has been shown.
  useEffect(() => {
    const element = /** @type {HTMLCanvasElement} */ (canvas.current);
    withTimeline({ text }, (timeline) => {
      const moments = momentsOfEnding(timeline);
      const moment = moments[Math.floor((moments.length - 1) * SHARE_OF_ENDING)];
      paintMiniature(element, timeline, { palette, size: PICTURE, pixelRatio: pixelRatio.value, moment });
    });
  }, [text, palette]);
  return <canvas ref={canvas} {...PICTURE} />;
}

/** @param {{ explore: Explore }} props */
export function Examples({ explore }) {
  const { problem, text } = explore.maps;
  const examples = useMemo(() => examplesOf(problem.value), [problem.value]);

  /** @param {(typeof examples)[number]} example */
  function show(example) {
    explore.showMap(example);
    explore.viewer.ending.play();
    // On a phone, the board is above the examples.
    scrollTo({ top: 0 });
  }

  return (
    <section id="examples" class={explore.showsCode.value ? "" : "leading"} aria-label={t("examples")}>
      {examples.map((example) => (
        <Button key={example.text} aria-pressed={example.text === text.value} onClick={() => show(example)}>
          <Picture explore={explore} text={example.text} />
          {t(`example.${example.problem}.${example.id}`)}
        </Button>
      ))}
    </section>
  );
}

/** @param {{ explore: Explore }} props */
export function ExamplesOrCode({ explore: { showsCode } }) {
  /** @param {boolean} isCode */
  function show(isCode) {
    showsCode.value = isCode;
  }
  return (
    <div class="tabs">
      <Button id="show-examples" aria-pressed={!showsCode.value} onClick={() => show(false)}>
        {t("examples")}
      </Button>
      <Button id="show-code" aria-pressed={showsCode.value} onClick={() => show(true)}>
        {t("examples.code")}
      </Button>
    </div>
  );
}
