// The slide: its place in the lesson, its words, and the buttons, which stay put while the words scroll.

import { useLayoutEffect } from "preact/hooks";
import { Button, Icon } from "../../common/buttons.jsx";
import { Closing, CopyResults } from "./Closing.jsx";
import { ChapterBar, Place } from "./Progress.jsx";
import { Prose } from "./Prose.jsx";
import { t } from "./phrases/index.js";
import { Choices, Explanation } from "./Question.jsx";
import { followTask } from "./scrolling.js";
import { ExercisePanel } from "./turn/ExercisePanel.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Lessons } from "./lesson.js" */

/** `children` follow the slide's own words, and `code` comes last. */
/** @typedef {{ tab: Lessons, code?: ComponentChildren, children?: ComponentChildren }} SlideProps */

/** @param {{ tab: Lessons }} props */
function DrawButton({ tab }) {
  return (
    <Button
      id="slide-draw"
      class="quiet"
      title={t("slide.draw")}
      aria-pressed={tab.isDrawing.value}
      onClick={tab.toggleDrawing}
    >
      <Icon name="pencil" />
      <span class="wordy">{t("slide.draw")}</span>
    </Button>
  );
}

/** @param {SlideProps} props */
function Slide({ tab, code, children }) {
  const { id, heading, body, question, exercise } = tab.slide.value;
  const isRedrawn = tab.redrawn.value !== null;
  return (
    <>
      <h2 id="slide-title" aria-live="polite">
        <Prose content={heading} />
      </h2>
      {/* The key keeps a box that was ticked in a checklist from showing on the next slide. */}
      <div id="slide-body" key={id} class="prose stack">
        <Prose content={body} />
      </div>
      {children}
      <div id="slide-task" class="stack">
        {question && !isRedrawn && <Choices tab={tab} question={question} />}
        <div id="slide-answer" aria-live="polite">
          <Explanation tab={tab} />
        </div>
        {exercise && <ExercisePanel exercise={tab.exercise} />}
        {isRedrawn && (
          <Button id="slide-reset" onClick={() => tab.openSlide(tab.index.value)}>
            {t("slide.reset")}
          </Button>
        )}
      </div>
      {code}
    </>
  );
}

/** @param {{ tab: Lessons, isUnsolved?: boolean }} props */
function Steps({ tab, isUnsolved }) {
  const isClosing = tab.isClosing.value;
  const isLast = tab.index.value === tab.lesson.value.slides.length - 1;
  const hasMore = !isLast || tab.hasMap.value || tab.hasResults.value;
  return (
    <div id="slide-steps" class="row">
      <Button id="slide-back" onClick={tab.goBack}>
        {t("slide.back")}
      </Button>
      {isClosing && <CopyResults tab={tab} />}
      {!isClosing && hasMore && (
        <Button id="slide-next" class={isUnsolved ? "" : "primary"} onClick={tab.goOn}>
          {t(isUnsolved ? "slide.skip" : "slide.next")}
        </Button>
      )}
    </div>
  );
}

/** @param {SlideProps & { hasPicker: boolean, isUnsolved?: boolean }} props `isUnsolved` is about a task in the children */
export function SlidePanel({ tab, hasPicker, isUnsolved, code, children }) {
  const { words } = tab;
  const isClosing = tab.isClosing.value;
  useLayoutEffect(() => followTask(/** @type {HTMLElement} */ (words.current)), [tab.slide.value, isClosing]);
  return (
    <section id="slide" data-paged aria-label={t("mode.lesson")}>
      <ChapterBar tab={tab} />
      <div id="slide-head" class="row spread">
        <Place tab={tab} hasPicker={hasPicker} />
        {tab.mayDraw.value && <DrawButton tab={tab} />}
      </div>
      <article
        id="slide-words"
        class={code || tab.slide.value.stage ? "with-code" : ""}
        ref={words}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        aria-labelledby="slide-title"
      >
        {isClosing ? (
          <Closing tab={tab} />
        ) : (
          <Slide tab={tab} code={code}>
            {children}
          </Slide>
        )}
      </article>
      <Steps tab={tab} isUnsolved={isUnsolved} />
    </section>
  );
}
