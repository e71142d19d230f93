// The algorithm as pseudocode or as a whole program, with the lines of the current step lit and in view.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../common/buttons.jsx";
import { isSmallScreen } from "../common/device.js";
import { copy } from "../common/files.js";
import { language } from "../common/language.js";
import { PROBLEMS } from "../viewer/index.js";
import { Coloured } from "./Coloured.jsx";
import { LanguageTabs } from "./LanguageTabs.jsx";
import { linesOf, textOf } from "./lines.js";
import { t } from "./phrases/index.js";
import { isPseudocode, programFile, programFor } from "./programs.js";
import { runningAt } from "./running.js";

/** @import { Viewer } from "../viewer/index.js" */
/** @import { Line } from "./lines.js" */

/** Before any step, the listing opens this many lines above the first push, at the top of the search. */
const LINES_BEFORE_START = 10;

/** @param {HTMLElement[]} lines */
function extentOf(lines) {
  const top = Math.min(...lines.map((line) => line.offsetTop));
  const bottom = Math.max(...lines.map((line) => line.offsetTop + line.offsetHeight));
  return { top, bottom };
}

/**
 * As many of the lines that run as can be seen together, taken in order of importance.
 * @type {(listing: HTMLElement, running: HTMLElement[]) => HTMLElement[]}
 */
function thoseThatFit(listing, [main, ...others]) {
  const kept = [main];
  for (const line of others) {
    const { top, bottom } = extentOf([...kept, line]);
    if (bottom - top <= listing.clientHeight) {
      kept.push(line);
    }
  }
  return kept;
}

/**
 * Scrolls only if it must, and then puts the lines in the middle.
 * @type {(listing: HTMLElement, lines: HTMLElement[]) => void}
 */
function keepInView(listing, lines) {
  const { top, bottom } = extentOf(lines);
  if (top < listing.scrollTop || bottom > listing.scrollTop + listing.clientHeight) {
    listing.scrollTop = (top + bottom - listing.clientHeight) / 2;
  }
}

/** @param {{ values: Record<string, number> }} props */
function Values({ values }) {
  const pairs = Object.entries(values).map(([name, value]) => `${name}=${value}`);
  return pairs.length > 0 ? <span class="values">{pairs.join(" ")}</span> : null;
}

/** @param {{ viewer: Viewer, lines: Line[], file?: string, isWhole: boolean }} props `file` names a program's language */
function Listing({ viewer: { timeline, player, caption }, lines, file, isWhole }) {
  const listing = useRef(/** @type {HTMLPreElement | null} */ (null));
  const [frame] = caption.frames.value;
  const running = runningAt(timeline.value, frame, {
    stride: player.shownStride.value,
    isHurried: player.isHurrying.value,
  });
  /** @param {string} tag */
  const indexOf = (tag) => lines.findIndex(({ tags }) => tags.includes(tag));
  const lit = Object.keys(running)
    .map(indexOf)
    .filter((index) => index >= 0);

  useLayoutEffect(() => {
    const box = /** @type {HTMLElement} */ (listing.current);
    const lineAt = (/** @type {number} */ index) =>
      /** @type {HTMLElement} */ (box.children[Math.max(0, index)]);
    if (lit.length > 0) {
      const shown = thoseThatFit(box, lit.map(lineAt));
      for (const line of lit.map(lineAt)) {
        line.classList.toggle("lit", shown.includes(line));
      }
      keepInView(box, shown);
      return () => {
        for (const line of shown) {
          line.classList.remove("lit");
        }
      };
    }
    box.scrollTop = file ? lineAt(indexOf("start") - LINES_BEFORE_START).offsetTop : 0;
  }, [lines, JSON.stringify(running), isWhole]);

  return (
    // biome-ignore lint/a11y/useSemanticElements: no element is both a region and a `pre`
    <pre
      id="code"
      class="listing"
      ref={listing}
      role="region"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      aria-label={t("code")}
      data-hue={PROBLEMS[timeline.value.problem].hues[frame.phase]}
    >
      {lines.map(({ code, tags }) => {
        const tag = tags.find((other) => other in running);
        return (
          <code
            data-fixes={tags.includes(String(timeline.value.mistake))}
            style={{ "--indent": code.search(/\S|$/) }}
          >
            {file ? <Coloured code={code || " "} file={file} /> : code || " "}
            {file && tag && <Values values={running[tag]} />}
          </code>
        );
      })}
    </pre>
  );
}

/** @param {{ viewer: Viewer, allowsPrograms: boolean, isLeading?: boolean }} props on a phone, a leading panel is under Play */
export function CodePanel({ viewer, allowsPrograms, isLeading = true }) {
  const hasPrograms = allowsPrograms && PROBLEMS[viewer.problem.value].judge !== undefined;
  const [isWhole, setWhole] = useState(false);
  const file = hasPrograms && !isPseudocode.value ? programFile.value : undefined;
  const topic = viewer.topic.value;
  const lines = useMemo(
    () => (file ? programFor(viewer.problem.value) : linesOf(t(`algorithm.${topic}`), language.value)),
    [file, topic, language.value],
  );
  return (
    <section
      id="code-panel"
      class={isLeading ? "leading" : ""}
      data-whole={isWhole}
      data-kind={file ? "program" : "pseudocode"}
    >
      <div class="row">
        {hasPrograms ? <LanguageTabs shown={file} hasPseudocode /> : <h3>{t("code.pseudocode")}</h3>}
        {file && (
          <Button id="copy-code" class="quiet" onClick={() => copy(textOf(lines), file)}>
            {t("copy")}
          </Button>
        )}
      </div>
      {file && PROBLEMS[viewer.problem.value].showsRing && <p class="hint">{t("code.ring")}</p>}
      <Listing viewer={viewer} lines={lines} file={file} isWhole={isWhole} />
      {isSmallScreen.value && (
        <Button id="code-whole" class="link" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {t(isWhole ? "code.fewer" : "code.whole")}
        </Button>
      )}
    </section>
  );
}
