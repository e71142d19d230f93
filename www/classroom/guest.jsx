// What the classroom adds to Explore: lesson files, the ways into a lesson or Your turn, and a mistake or a table on the board.

import { OVERVIEW } from "../../pkg/escape_bfs_constants.js";
import { Button } from "../common/buttons.jsx";
import { adviceFor } from "./lesson/file/advice.js";
import { isLesson } from "./lesson/file/front-matter.js";
import { t } from "./lesson/phrases/index.js";

/** @type {(classroom: import("./index.js").Classroom) => import("../explore/guest.js").Guest} */
export function guestInExplore({ shell, explore, lessons, practice, check }) {
  const isChecking = () => shell.openId.value === "check";

  function Buttons() {
    return (
      <>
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
      </>
    );
  }

  function Invitation() {
    if (explore.viewer.playhead.moment.value !== OVERVIEW) {
      return null;
    }
    return (
      <span id="invitation">
        {t("invitation")}{" "}
        <Button id="start-lesson" class="link" onClick={lessons.resume}>
          {t("invitation.link")}
        </Button>
      </span>
    );
  }

  return {
    claims: isLesson,
    open: lessons.openText,
    adviceFor,
    listRecent: lessons.listRecent,
    overlay: () => (isChecking() ? check.overlay.value : {}),
    Buttons,
    Invitation,
  };
}
