// The Lesson menu: results to hand in, and lesson files.

import { Button } from "../../common/buttons.jsx";
import { copy, download } from "../../common/files.js";
import { Menu } from "../../common/Menu.jsx";
import { t } from "./phrases/index.js";
import { summarize } from "./summary.js";

/** @param {{ tab: import("./lesson.js").Lessons, chooseFile: () => void, exploreMap: () => void }} props */
export function LessonMenu({ tab, chooseFile, exploreMap }) {
  const summary = () => summarize(tab.lesson.value, tab.progress.value, tab.student.name.value);
  const showsAnswers = !tab.hidesAnswers.value;

  function clearResults() {
    if (confirm(t("lesson.clear.sure"))) {
      tab.clearResults();
    }
  }

  function saveLesson() {
    download(tab.lesson.value.source, "lesson.md", "text/markdown");
  }

  return (
    <Menu id="lesson-menu" label={t("mode.lesson")}>
      {tab.hasResults.value && (
        <Button id="show-results" onClick={tab.showResults}>
          {t("lesson.showResults")}
        </Button>
      )}
      <Button id="copy-summary" onClick={() => copy(summary(), "results.txt")}>
        {t("lesson.copyResults")}
      </Button>
      <Button id="save-summary" onClick={() => download(summary(), "results.txt")}>
        {t("lesson.saveResults")}
      </Button>
      <Button id="clear-results" onClick={clearResults}>
        {t("lesson.clear")}
      </Button>
      {showsAnswers && tab.hasMap.value && (
        <Button id="slide-edit" onClick={exploreMap}>
          {t("slide.edit")}
        </Button>
      )}
      <Button id="open-lesson" onClick={chooseFile}>
        {t("lesson.open")}
      </Button>
      {showsAnswers && (
        <Button id="save-lesson" onClick={saveLesson}>
          {t("lesson.save")}
        </Button>
      )}
      {tab.source.value !== null && (
        <Button id="built-in-lesson" onClick={() => tab.open(null)}>
          {t("lesson.builtIn")}
        </Button>
      )}
    </Menu>
  );
}
