// How far the lesson has got, and the way to any other slide.

import { t } from "./phrases/index.js";

/** @import { Slide } from "./file/read.js" */
/** @import { Lessons } from "./lesson.js" */

/** `first` is the index of its first slide. Slides that come before any chapter have one with no name. */
/** @typedef {{ name: string, first: number, slides: Slide[] }} Chapter */

/** @type {(slides: Slide[]) => Chapter[]} */
function chaptersOf(slides) {
  /** @type {Chapter[]} */
  const chapters = [];
  for (const [index, slide] of slides.entries()) {
    const last = chapters.at(-1);
    if (last && last.name === slide.chapter) {
      last.slides.push(slide);
    } else {
      chapters.push({ name: slide.chapter, first: index, slides: [slide] });
    }
  }
  return chapters;
}

/**
 * The words beside it say the same, so a screen reader skips it.
 * @param {{ tab: Lessons }} props
 */
export function ChapterBar({ tab }) {
  return (
    <div id="slide-progress" aria-hidden="true">
      {chaptersOf(tab.lesson.value.slides).map(({ first, slides }) => {
        const reached = Math.max(0, Math.min(tab.index.value + 1 - first, slides.length));
        return <i style={{ flexGrow: slides.length, "--done": reached / slides.length }} />;
      })}
    </div>
  );
}

/** @param {{ tab: Lessons, chapters: Chapter[] }} props */
function Picker({ tab, chapters }) {
  const total = tab.lesson.value.slides.length;
  const isClosing = tab.isClosing.value;

  /** @param {Chapter} chapter */
  function optionsOf({ name, first, slides }) {
    const options = slides.map(({ title }, offset) => (
      <option value={first + offset}>{`${first + offset + 1}/${total} · ${title}`}</option>
    ));
    return name ? <optgroup label={name}>{options}</optgroup> : options;
  }

  return (
    <select
      id="slide-picker"
      aria-label={t("slide.pick")}
      value={isClosing ? total : tab.index.value}
      onChange={({ currentTarget }) => tab.openSlide(currentTarget.selectedIndex)}
    >
      {chapters.map(optionsOf)}
      {isClosing && (
        <option value={total} disabled>
          {t("results.title")}
        </option>
      )}
    </select>
  );
}

/**
 * The chapter, and the slide's place in it. The picker lies unseen over these words.
 * @param {{ tab: Lessons, hasPicker: boolean }} props
 */
export function Place({ tab, hasPicker }) {
  const { title, slides } = tab.lesson.value;
  const chapters = chaptersOf(slides);
  const chapter = chapters.findLast(({ first }) => first <= tab.index.value) ?? chapters[0];
  const count = t("slide.count", { at: tab.index.value - chapter.first + 1, total: chapter.slides.length });
  const name = chapter.name || title || t("mode.lesson");
  return (
    <div id="slide-place">
      <p id="slide-chapter">
        <b>{tab.isClosing.value ? t("results.end") : name}</b>
        {!tab.isClosing.value && ` · ${count}`}
      </p>
      {hasPicker && <Picker tab={tab} chapters={chapters} />}
    </div>
  );
}
