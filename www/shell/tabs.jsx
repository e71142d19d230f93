// What each tab puts in the toolbar and beside the board.

import { Diagnosis } from "../check/Diagnosis.jsx";
import { Mistakes } from "../check/Mistakes.jsx";
import { TablePanel } from "../check/table/TablePanel.jsx";
import { CodePanel } from "../code/CodePanel.jsx";
import { Button } from "../common/buttons.jsx";
import { Cases } from "../explore/Cases.jsx";
import { MapMenu, UndoButtons } from "../explore/MapMenu.jsx";
import { Unstored } from "../explore/Status.jsx";
import { TextPanel } from "../explore/TextPanel.jsx";
import { EdgesFigure } from "../lesson/EdgesFigure.jsx";
import { LessonMenu } from "../lesson/LessonMenu.jsx";
import { SlidePanel } from "../lesson/SlidePanel.jsx";
import { PracticePanel } from "../lesson/turn/ExercisePanel.jsx";
import { ShareMenu } from "../share/ShareMenu.jsx";
import { Tools } from "../viewer/components/Tools.jsx";
import { StagePanel } from "../write/StagePanel.jsx";
import { addressOf, describeShown } from "./links.js";
import { t } from "./phrases/index.js";

/** @import { Offer } from "../share/ShareMenu.jsx" */
/** @import { App } from "./app.js" */

/** @param {App} app */
export function hasMap({ tab, lessons }) {
  return tab.value !== "lesson" || lessons.hasMap.value;
}

/**
 * The lesson and Your turn fill one screen, and the page does not scroll.
 * @param {App} app
 */
export function showsSlides({ showsExploreMap, isEmbedded }) {
  return !showsExploreMap.value && !isEmbedded;
}

/**
 * A prison with no ring is there for one search, and has no escape to ask about.
 * @param {import("../lesson/file/read.js").Slide} slide
 */
function worksheetMapOf({ map, title, shows }) {
  return map ? [{ ...map, title, isOneSearch: shows.includes("no-ring") }] : [];
}

/** @type {(app: App) => Offer} */
function offerOf(app) {
  /** @type {Offer} */
  const offer = {
    viewer: app.viewer.value,
    hasMap: hasMap(app),
    address: ({ embed }) => addressOf({ ...describeShown(app), embed }),
  };
  if (app.tab.value !== "lesson") {
    return offer;
  }
  const { lesson, source, hidesAnswers } = app.lessons;
  const { slides } = lesson.value;
  return {
    ...offer,
    maps: slides.flatMap(worksheetMapOf),
    hidesKeys: hidesAnswers.value,
    lessonAddress: () => addressOf({ slide: slides[0].id, lesson: source.value ?? undefined }),
  };
}

/** @param {{ app: App, chooseFile: () => void }} props */
export function Toolbar({ app, chooseFile }) {
  const { explore, lessons } = app;
  return (
    <div id="toolbar">
      <Tools viewer={app.viewer.value} />
      {app.showsExploreMap.value && (
        <>
          <UndoButtons explore={explore} />
          <MapMenu explore={explore} listOthers={lessons.listRecent} chooseFile={chooseFile} />
        </>
      )}
      {app.tab.value === "lesson" && (
        <LessonMenu tab={lessons} chooseFile={chooseFile} exploreMap={app.exploreSlide} />
      )}
      <ShareMenu offer={offerOf(app)} />
    </div>
  );
}

/** @param {{ app: App }} props */
function OwnMapPanels({ app }) {
  const { explore, check, lessons, practice } = app;
  const { viewer } = explore;
  // A lesson's last stage leads to Check my program.
  const hasPrograms = app.tab.value !== "check" || !lessons.hidesPrograms.value;
  if (app.isPresenting.value) {
    return <CodePanel viewer={viewer} hasPrograms={hasPrograms} />;
  }
  return (
    <>
      <Unstored explore={explore} />
      {app.tab.value === "check" && (
        <>
          <Diagnosis check={check} />
          <TablePanel check={check} />
          <Mistakes check={check} hasPrograms={hasPrograms} />
        </>
      )}
      {lessons.hasOpened.value && (
        <Button id="lesson-return" onClick={lessons.resume}>
          {t("slide.return")}
        </Button>
      )}
      <Cases explore={explore} />
      <TextPanel explore={explore} />
      {app.tab.value === "explore" && (
        <Button id="your-turn" onClick={() => practice.start(viewer.timeline.value)}>
          {t("turn.start")}
        </Button>
      )}
      <CodePanel viewer={viewer} hasPrograms={hasPrograms} />
    </>
  );
}

/** @param {{ app: App }} props */
function LessonPanels({ app: { lessons, writing, isEmbedded } }) {
  const { shows } = lessons.slide.value;
  const hasCode = !isEmbedded && (shows.includes("algorithm") || shows.includes("controls"));
  const hasStage = writing.assignment.value !== null;
  const allowsPrograms = !lessons.hidesPrograms.value;
  const hasPrograms = allowsPrograms && shows.includes("controls");
  const code = hasCode && <CodePanel viewer={lessons.viewer} hasPrograms={hasPrograms} />;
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

/** @param {{ app: App }} props */
export function Panels({ app }) {
  switch (app.tab.value) {
    case "lesson":
      return <LessonPanels app={app} />;
    case "practice":
      return <PracticePanel practice={app.practice} onLeave={app.isEmbedded ? undefined : app.openExplore} />;
    default:
      return app.isEmbedded ? null : <OwnMapPanels app={app} />;
  }
}
