// The Share menu, and the dialogs that it opens.

import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../common/buttons.jsx";
import { CloseButton, Dialog } from "../common/Dialog.jsx";
import { copy, download, offerToSave } from "../common/files.js";
import { Menu } from "../common/Menu.jsx";
import { notify } from "../common/messages.js";
import { addressOf } from "./address.js";
import { saveGif, savePng } from "./images.js";
import { pageStartingWith } from "./page-copy.js";
import { t } from "./phrases/index.js";
import { elementSnippet, frameSnippet, isServed } from "./snippets.js";
import { MAX_WORKSHEET_SIDE, printable, Worksheet } from "./Worksheet.jsx";

/** @import { Viewer } from "../viewer/index.js" */
/** @import { Link } from "./link.js" */

/**
 * What a tab has to share.
 * @typedef {object} Offer
 * @property {Viewer} viewer
 * @property {() => Link} link what is on show, but for the step
 * @property {boolean} [hasNoMap] the viewer is out of sight
 * @property {import("./Worksheet.jsx").SheetMap[]} [maps] for the worksheet; by default the viewer's
 * @property {boolean} [hasKeys] for the worksheet; by default, unless the viewer hides its answer
 * @property {Link} [lessonLink] to the lesson's first slide
 */

/**
 * A file's address names the user's own folders, and works for nobody else. The link is all in its fragment.
 * @param {string} address
 */
function copyAddress(address) {
  if (isServed) {
    copy(address, "link.txt");
  } else {
    copy(new URL(address).hash, "link.txt", () => t("notice.fragmentCopied"));
  }
}

/**
 * The built-in lesson has no text of its own, and a fragment stands for it.
 * @param {Link} link
 */
function saveLessonPage({ lesson = "#lesson" }) {
  download(pageStartingWith(lesson), "lesson.html", "text/html");
}

/** @param {{ viewer: Viewer, onClose: () => void }} props */
function GifDialog({ viewer, onClose }) {
  const [share, setShare] = useState(0);
  useLayoutEffect(() => {
    let isCancelled = false;
    saveGif(viewer, { isCancelled: () => isCancelled, onProgress: setShare }).finally(
      () => isCancelled || onClose(),
    );
    return () => {
      isCancelled = true;
    };
  }, []);
  return (
    <Dialog
      id="gif-dialog"
      title={t("gif.making")}
      buttons={<CloseButton label={t("cancel")} />}
      onClose={onClose}
    >
      <progress value={share} aria-label={t("gif.making")} />
    </Dialog>
  );
}

/** @param {{ name: string, html: string, rows: number }} props */
function Snippet({ name, html, rows }) {
  return (
    <>
      <h3>{t(`snippet.${name}`)}</h3>
      <p class="hint">{t(`snippet.${name}.${isServed ? "served" : "file"}`)}</p>
      {html && (
        <>
          <textarea
            id={`${name}-snippet`}
            rows={rows}
            readOnly
            value={html}
            aria-label={t(`snippet.${name}`)}
          />
          <div class="row">
            <Button id={`${name}-copy`} class="primary" onClick={() => copy(html, "embed.html")}>
              {t("copy")}
            </Button>
          </div>
        </>
      )}
    </>
  );
}

/** @param {{ offer: Offer, address: string, onGif: () => void, onClose: () => void }} props */
function EmbedDialog({ offer: { viewer, hasNoMap }, address, onGif, onClose }) {
  // An element always shows its answer.
  const hasElement = !hasNoMap && !viewer.display.value.hidesAnswer;
  return (
    <Dialog id="embed-dialog" title={t("share.embed")} buttons={<CloseButton />} onClose={onClose}>
      {hasElement && <Snippet name="element" html={elementSnippet(viewer)} rows={7} />}
      <Snippet name="embed" html={isServed ? frameSnippet(address) : ""} rows={4} />
      {hasElement && (
        <>
          <h3>{t("snippet.gif")}</h3>
          <p class="hint">
            {t("snippet.gif.why")}{" "}
            <Button id="embed-gif" class="link" onClick={onGif}>
              {t("share.gif")}
            </Button>
          </p>
        </>
      )}
    </Dialog>
  );
}

/** @param {{ offer: Offer }} props */
export function ShareMenu({ offer }) {
  const { viewer, lessonLink } = offer;
  const hasMap = !offer.hasNoMap;
  const { hidesAnswer } = viewer.display.value;
  const [dialog, setDialog] = useState(/** @type {import("preact").VNode | null} */ (null));
  const close = () => setDialog(null);

  /** @type {(embed: boolean, use: (address: string) => void) => Promise<void>} */
  async function withAddress(embed, use) {
    const address = await addressOf({ ...offer.link(), ...viewer.playhead.position.value, embed });
    if (address) {
      use(address);
      return;
    }
    const { text, problem } = viewer.timeline.value;
    notify({ topic: "link", words: () => t("notice.noLink"), action: offerToSave(text, `${problem}.in`) });
  }

  function copyLink() {
    withAddress(false, copyAddress);
  }

  /** @param {Link} link */
  async function copyLessonLink(link) {
    // A lesson is never too large for a link.
    copyAddress(String(await addressOf(link)));
  }

  function showGif() {
    setDialog(<GifDialog viewer={viewer} onClose={close} />);
  }

  function showSnippets() {
    withAddress(true, (address) =>
      setDialog(<EmbedDialog offer={offer} address={address} onGif={showGif} onClose={close} />),
    );
  }

  function showWorksheet() {
    const maps = printable(offer.maps ?? [viewer.timeline.value]);
    if (maps.length === 0) {
      notify({
        topic: "worksheet",
        isError: true,
        words: () => t("worksheet.tooLarge", { limit: MAX_WORKSHEET_SIDE }),
      });
      return;
    }
    setDialog(<Worksheet maps={maps} hasKeys={offer.hasKeys ?? !hidesAnswer} onClose={close} />);
  }

  return (
    <>
      <Menu id="share-menu" label={t("menu.share")}>
        {lessonLink && (
          <Button id="copy-lesson-link" onClick={() => copyLessonLink(lessonLink)}>
            {t("share.lessonLink")}
          </Button>
        )}
        {lessonLink && (
          <Button id="save-page" onClick={() => saveLessonPage(lessonLink)}>
            {t("share.lessonPage")}
          </Button>
        )}
        <Button id="copy-link" onClick={copyLink}>
          {t("share.link")}
        </Button>
        {hasMap && (
          <Button id="save-png" onClick={() => savePng(viewer)}>
            {t("share.png")}
          </Button>
        )}
        {hasMap && !hidesAnswer && (
          <Button id="save-gif" onClick={showGif}>
            {t("share.gif")}
          </Button>
        )}
        <Button id="make-worksheet" onClick={showWorksheet}>
          {t("share.worksheet")}
        </Button>
        <Button id="embed" onClick={showSnippets}>
          {t("share.embed")}
        </Button>
      </Menu>
      {dialog}
    </>
  );
}
