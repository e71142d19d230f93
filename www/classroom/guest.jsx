// What the classroom adds to Explore: lesson files, the ways into a lesson or Your turn, and a mistake or a table on the board.

import { Button } from "../common/buttons.jsx";
import { adviceFor } from "./lesson/file/advice.js";
import { isLesson } from "./lesson/file/front-matter.js";
import { t } from "./lesson/phrases/index.js";

/** @type {(classroom: import("./index.js").Classroom) => import("../explore/guest.js").Guest} */
export function guestInExplore({ shell, explore, lessons, practice, check }) {
  const isChecking = () => shell.openId.value === "check";

  function Buttons() {
    return (
      <section class="row wrapping">
        {lessons.hasOpened.value && (
          <Button id="lesson-return" onClick={lessons.resume}>
            {t("slide.return")}
          </Button>
        )}
        {!isChecking() && (
          <Button id="your-turn" onClick={() => practice.start(explore.viewer.timeline.value)}>
            {t("turn.start")}
          </Button>
        )}
      </section>
    );
  }

  return {
    claims: isLesson,
    open: lessons.openText,
    adviceFor,
    listRecent: lessons.listRecent,
    overlay: () => (isChecking() ? check.overlay.value : {}),
    Buttons,
  };
}
