// The problem, the tabs, the language and presenter mode.

import { PROBLEM_IDS } from "../../pkg/escape_bfs_constants.js";
import { Button, IconButton, Segments } from "../common/buttons.jsx";
import { isNarrowScreen, isSmallScreen } from "../common/device.js";
import { language } from "../common/language.js";
import { Menu } from "../common/Menu.jsx";
import { t } from "./phrases/index.js";

/** @import { Home, Shell } from "./types.js" */

/** @typedef {{ shell: Shell, home: Home }} Props */

/** Each language offers the other, by that one's own name. */
const OTHER_LANGUAGE = /** @type {const} */ ({
  en: { code: "ko", name: "한국어" },
  ko: { code: "en", name: "English" },
});

/** @param {Props} props */
function Problems({ shell, home }) {
  return (
    <Segments label={t("problem")}>
      {PROBLEM_IDS.map((id) => (
        <Button
          id={`problem-${id}`}
          aria-pressed={id === shell.viewer.value.problem.value}
          onClick={() => home.showProblem(id)}
        >
          {t(`problem.${id}`)}
        </Button>
      ))}
    </Segments>
  );
}

/** @param {{ shell: Shell }} props */
function Tabs({ shell: { tabs, tab } }) {
  const open = tab.value;
  const pressed = "under" in open.button ? open.button.under : open.id;
  return (
    <nav aria-label={t("modes")}>
      {tabs.map(
        ({ id, button }) =>
          "name" in button && (
            <Button id={id} aria-pressed={id === pressed} onClick={button.onClick}>
              {button.name()}
            </Button>
          ),
      )}
    </nav>
  );
}

function LanguageButton() {
  const other = OTHER_LANGUAGE[language.value];
  return (
    <Button
      id="language"
      lang={other.code}
      onClick={() => {
        language.value = other.code;
      }}
    >
      {other.name}
    </Button>
  );
}

/** @param {{ isUnseen?: boolean }} props */
function Name({ isUnseen }) {
  return (
    <h1 class={isUnseen ? "unseen" : ""}>
      Escape <span>BFS</span>
    </h1>
  );
}

/**
 * A slide needs a phone's whole screen, so the header is one line. Its middle is left for the slide's place and menus.
 * @param {Props} props
 */
function SlimHeader({ shell, home }) {
  return (
    <header>
      <Menu id="page-menu" label={t("menu")} icon="menu">
        <Tabs shell={shell} />
        <Button id="present" onClick={shell.togglePresenting}>
          {t("present")}
        </Button>
        <Problems shell={shell} home={home} />
      </Menu>
      <Name isUnseen={shell.tab.value.layout().hasTitle} />
      <LanguageButton />
    </header>
  );
}

/** @param {Props} props */
export function Header({ shell, home }) {
  if (isSmallScreen.value && shell.tab.value.layout().isSlide) {
    return <SlimHeader shell={shell} home={home} />;
  }
  return (
    <header>
      <Name />
      <Problems shell={shell} home={home} />
      <Tabs shell={shell} />
      <div class="utilities">
        <LanguageButton />
        {!isNarrowScreen.value && (
          <IconButton id="present" icon="grow" label={t("present")} onClick={shell.togglePresenting} />
        )}
      </div>
    </header>
  );
}
