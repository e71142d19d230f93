// The tabs that teach and judge, built on the visualizer. Only main.jsx imports this folder.

import "./classroom.css";
import { createCheck } from "./check/check.js";
import { checkTab } from "./check/tab.jsx";
import { guestInExplore } from "./guest.jsx";
import { createLessons } from "./lesson/lesson.js";
import { createResults } from "./lesson/results.js";
import { lessonTab } from "./lesson/tab.jsx";
import { createPractice } from "./lesson/turn/practice.js";
import { practiceTab } from "./lesson/turn/tab.jsx";
import { watchResults } from "./lesson/warnings.js";

/** @import { Explore } from "../explore/explore.js" */
/** @import { Shell, Tab } from "../shell/types.js" */

/**
 * What the classroom's tabs are made of.
 * @typedef {object} Classroom
 * @property {Shell} shell
 * @property {Explore} explore
 * @property {import("./check/check.js").Checker} check
 * @property {import("./lesson/lesson.js").Lessons} lessons
 * @property {import("./lesson/turn/practice.js").Practice} practice
 */

/** @type {(shell: Shell, explore: Explore) => Tab[]} */
export function createClassroom(shell, explore) {
  const { viewing } = shell;
  const { records, isEmbedded } = shell.visit;
  const results = createResults(records);
  watchResults(results);

  /** @type {Classroom} */
  const classroom = {
    shell,
    explore,
    lessons: createLessons({
      records,
      results,
      viewing,
      isEmbedded,
      comeForward: () => shell.show("lesson"),
    }),
    practice: createPractice({ results, viewing, comeForward: () => shell.show("practice") }),
    check: createCheck({
      viewer: explore.viewer,
      problem: explore.maps.problem,
      map: explore.maps.text,
      showMap: explore.showMap,
      comeForward: () => shell.show("check"),
    }),
  };
  explore.guest.value = guestInExplore(classroom);
  // This is the header's order. A link with both a mistake and a turn goes to the later tab.
  return [practiceTab(classroom), lessonTab(classroom), checkTab(classroom)];
}
