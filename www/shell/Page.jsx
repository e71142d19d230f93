// The page: the open tab's viewer, with that tab's toolbar and panels round it.

import { useEffect, useLayoutEffect } from "preact/hooks";
import { Button, DismissButton, IconButton } from "../common/buttons.jsx";
import { dismiss, messages } from "../common/messages.js";
import { Board, Caption, Heading, Spoken, Transport } from "../viewer/index.js";
import { Header } from "./Header.jsx";
import { KeysDialog } from "./KeysDialog.jsx";
import { t } from "./phrases/index.js";

/** @import { Viewer } from "../viewer/index.js" */
/** @import { Home, Shell } from "./types.js" */

/** @param {{ name: string }} props why the engine did not start */
export function Obstacle({ name }) {
  return (
    <p class="obstacle" role="alert">
      {t(`noEngine.${name}`)}
    </p>
  );
}

function Messages() {
  return (
    <div id="message" role="status">
      {messages.value.map(({ topic, words, isError, action }) => (
        <div key={topic} class={isError ? "notice error" : "notice"}>
          <p>
            {words()}
            {action && " "}
            {action && (
              <Button class="link" onClick={action.run}>
                {action.label()}
              </Button>
            )}
          </p>
          <DismissButton label={t("close")} onClick={() => dismiss(topic)} />
        </div>
      ))}
    </div>
  );
}

/**
 * Programs may read `data-value` on any tab, so the element is there even when it says nothing.
 * @param {{ viewer: Viewer, isShown: boolean, isBrief: boolean }} props
 */
function Answer({ viewer, isShown, isBrief }) {
  const result = isShown ? viewer.caption.result.value : null;
  return (
    <>
      <div id="answer" hidden={!result} data-value={viewer.timeline.value.runs[0].answer}>
        {result?.answer}
      </div>
      {result && !isBrief && <p id="reason">{result.reason}</p>}
    </>
  );
}

/** @param {{ shell: Shell }} props */
function Side({ shell: { tab, viewer, isBare } }) {
  const { Question, Panels } = tab.value;
  return (
    <div id="side" class="side" hidden={!Panels}>
      {Question && <Question />}
      <Answer viewer={viewer.value} isShown={Question !== undefined} isBrief={isBare.value} />
      {Panels && <Panels />}
    </div>
  );
}

/** @param {{ shell: Shell, home: Home }} props */
export function Page({ shell, home }) {
  const tab = shell.tab.value;
  const viewer = shell.viewer.value;
  const { isEmbedded } = shell.visit;
  const isPresenting = shell.isPresenting.value;
  const isBare = shell.isBare.value;
  const { isSlide = false, isWordsOnly = false, isWordy = false } = tab.layout();
  const showsMap = !isWordsOnly;

  useEffect(() => viewer.rest, [viewer]);
  useLayoutEffect(() => {
    document.documentElement.classList.toggle("presenting", isPresenting);
    document.documentElement.classList.toggle("embedded", isEmbedded);
    document.documentElement.classList.toggle("slides", isSlide && !isEmbedded);
  }, [isPresenting, isSlide]);

  /** @param {boolean} isShown */
  function showKeys(isShown) {
    shell.isShowingKeys.value = isShown;
  }

  return (
    <>
      {!isBare && <Header shell={shell} home={home} />}
      <main
        class={showsMap ? "" : "words-only"}
        data-tab={tab.id}
        data-slide={isSlide}
        data-wordy={isWordy}
        data-runs={viewer.camera.runs.value}
        data-transport={!viewer.display.value.hidesTransport}
      >
        {isBare && <h1 class="unseen">Escape BFS</h1>}
        {!isBare && (
          <div id="toolbar">
            <tab.Toolbar />
          </div>
        )}
        {showsMap && (tab.Heading ? <tab.Heading /> : <Heading viewer={viewer} />)}
        <Board viewer={viewer} hidden={!showsMap} />
        <div id="notices">
          <Messages />
          <home.Notices />
        </div>
        {showsMap && <Caption viewer={viewer} Invitation={isBare ? undefined : tab.Invitation} />}
        <Transport viewer={viewer} hasOptions={!isBare}>
          <Button id="keys" class="link" onClick={() => showKeys(true)}>
            {t("keys")}
          </Button>
        </Transport>
        <Side shell={shell} />
        {isPresenting && (
          <IconButton
            id="stop-presenting"
            icon="close"
            label={t("present.stop")}
            onClick={shell.togglePresenting}
          />
        )}
        {showsMap && <Spoken viewer={viewer} />}
      </main>
      {shell.isShowingKeys.value && <KeysDialog onClose={() => showKeys(false)} />}
    </>
  );
}
