// The lesson as a tab of the page, with the stages of Write it on the slides that ask for them.

import { batch, computed, effect } from "@preact/signals";
import { CodePanel } from "../../code/CodePanel.jsx";
import { isSmallScreen } from "../../common/device.js";
import { ShareMenu } from "../../share/ShareMenu.jsx";
import { Heading, Tools } from "../../viewer/index.js";
import { receiveOutsideBox } from "../check/output.js";
import { StagePanel } from "../write/StagePanel.jsx";
import { createWriting } from "../write/write.js";
import { EdgesFigure } from "./EdgesFigure.jsx";
import { LessonMenu } from "./LessonMenu.jsx";
import { t } from "./phrases/index.js";
import { SlidePanel } from "./SlidePanel.jsx";

/** @import { Link } from "../../share/link.js" */
/** @import { Classroom } from "../index.js" */
/** @import { Writing } from "../write/write.js" */
/** @import { Lessons } from "./lesson.js" */

/**
 * What the slide on show asks the learner to write, if anything.
 * @param {Lessons} lessons
 */
function assignmentOf({ slide, isClosing, viewer, progress }) {
  const { id, stage, map, stops } = slide.value;
  if (!stage || !map || isClosing.value) {
    return null;
  }
  const wasPassed = progress.value.passed.includes(id);
  return { stage, map: map.text, moment: stops[0], display: viewer.display.value, wasPassed };
}

/**
 * A prison with no ring is there for one search, and has no escape to ask about.
 * @param {import("./file/read.js").Slide} slide
 */
function worksheetMapOf({ map, title, shows }) {
  return map ? [{ ...map, title, isOneSearch: shows.includes("no-ring") }] : [];
}

/**
 * Takes a slide's map, mistake and step out of the lesson.
 * @param {Classroom} classroom
 */
function exploreSlide({ lessons, explore, check }) {
  const { problem, text, mistake } = lessons.viewer.timeline.value;
  const position = lessons.viewer.playhead.position.value;
  const bring = lessons.redrawn.value === null ? explore.showMap : explore.openMap;
  batch(() => {
    bring({ problem, text });
    if (mistake) {
      check.open(mistake);
    }
    explore.viewer.playhead.resume(position);
  });
}

/** @param {{ lessons: Lessons, writing: Writing, isEmbedded: boolean }} props */
function LessonPanels({ lessons, writing, isEmbedded }) {
  const { shows } = lessons.slide.value;
  const hasCode = !isEmbedded && (shows.includes("algorithm") || shows.includes("controls"));
  const hasStage = writing.assignment.value !== null;
  const allowsPrograms = !lessons.hidesPrograms.value;
  const hasPrograms = allowsPrograms && shows.includes("controls");
  const code = hasCode && <CodePanel viewer={lessons.viewer} allowsPrograms={hasPrograms} />;
  return (
    <SlidePanel
      tab={lessons}
      hasPicker={!isEmbedded}
      isUnsolved={hasStage && !writing.isPassed.value}
      code={code}
    >
      {shows.includes("edges") && <EdgesFigure />}
      {hasStage && <StagePanel writing={writing} hasPrograms={allowsPrograms} />}
    </SlidePanel>
  );
}

/** @type {(classroom: Classroom) => import("../../shell/types.js").Tab} */
export function lessonTab(classroom) {
  const { shell, explore, lessons } = classroom;
  const { isEmbedded } = shell.visit;
  // The built-in lesson is not read until it is opened.
  const assignment = computed(() => (lessons.hasOpened.value ? assignmentOf(lessons) : null));
  const writing = createWriting({ assignment, viewing: shell.viewing });
  const viewer = computed(() => (assignment.value ? writing.viewer : lessons.viewer));

  effect(() => {
    if (assignment.value?.wasPassed === false && writing.isPassed.value) {
      lessons.passStage();
    }
  });

  /** @returns {Link} */
  function link() {
    const view = lessons.isClosing.value ? "results" : undefined;
    return { slide: lessons.slide.value.id, lesson: lessons.source.value ?? undefined, view };
  }

  function Toolbar() {
    const { slides } = lessons.lesson.value;
    const offer = {
      viewer: viewer.value,
      link,
      hasNoMap: !lessons.hasMap.value,
      maps: slides.flatMap(worksheetMapOf),
      hasKeys: !lessons.hidesAnswers.value,
      lessonLink: { ...link(), slide: slides[0].id },
    };
    return (
      <>
        <Tools viewer={viewer.value} />
        <LessonMenu
          tab={lessons}
          chooseFile={explore.chooseFile}
          exploreMap={() => exploreSlide(classroom)}
        />
        <ShareMenu offer={offer} />
      </>
    );
  }

  /** On a phone the slide has a title of its own, and the map needs the room. An exercise must say which search is on. */
  function SlideHeading() {
    const isCramped = isSmallScreen.value && !isEmbedded;
    return (
      <Heading
        viewer={viewer.value}
        class={lessons.mayDraw.value ? "beside-pencil" : ""}
        hidesTitle={isCramped && lessons.slide.value.exercise === null}
        waitsForZoom={isCramped}
      />
    );
  }

  return {
    id: "lesson",
    button: { name: () => t("mode.lesson"), onClick: lessons.resume },
    viewer,
    layout: () => ({
      isSlide: true,
      hasTitle: true,
      isWordsOnly: !lessons.hasMap.value,
      isWordy: assignment.value !== null,
    }),
    Toolbar,
    Heading: SlideHeading,
    Panels: () => <LessonPanels lessons={lessons} writing={writing} isEmbedded={isEmbedded} />,
    keys: { PageDown: lessons.pageDown, PageUp: lessons.pageUp },

    receive(delivery) {
      const table = writing.table.value;
      return table ? receiveOutsideBox(delivery, table.paste, explore.receive) : explore.receive(delivery);
    },

    link,
    takesLink: ({ slide, view }) => slide !== undefined || view === "lesson",
    openLink: lessons.openLink,
  };
}
