// Map → Recent: the stored maps, and whatever else the page keeps, to reopen or delete.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../common/buttons.jsx";
import { CloseButton, Dialog } from "../common/Dialog.jsx";
import { pixelRatio } from "../common/device.js";
import { language } from "../common/language.js";
import { describeAnswer, paintMiniature, withTimeline } from "../viewer/index.js";
import { t } from "./phrases/index.js";
import { rowsOf } from "./rows.js";

/** @import { Explore } from "./explore.js" */

/**
 * @typedef {object} OtherItem
 * @property {string} name its record's
 * @property {string} title
 * @property {number} savedAt
 * @property {string} [kind] what it is, if it is not a map
 * @property {() => void} open
 * @property {() => () => void} remove it returns the way to put the item back
 */
/** @typedef {OtherItem & { map?: string }} Item */

const MINIATURE = { width: 168, height: 104 };
/** @type {Intl.DateTimeFormatOptions} */
const TIME_FORMAT = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit", second: "2-digit" };

/** @type {(explore: Explore) => Item[]} */
function listMaps({ shelf, maps, openMap }) {
  return shelf.list().flatMap((stored) => {
    const text = shelf.textOf(stored);
    if (!text) {
      return [];
    }
    const rows = rowsOf(text);
    return {
      name: stored.name,
      title: `${t(`problem.${stored.problem}`)} ${rows[0].length}×${rows.length}`,
      savedAt: stored.savedAt,
      map: text,
      open: () => openMap({ problem: stored.problem, text }),
      remove: () => maps.remove(stored.name),
    };
  });
}

/**
 * It is solved once it scrolls into view, since there may be hundreds.
 * @param {{ explore: Explore, map: string, title: string }} props
 */
function Miniature({ explore, map, title }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const [answer, setAnswer] = useState("");
  useLayoutEffect(() => {
    const element = /** @type {HTMLCanvasElement} */ (canvas.current);
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) {
        return;
      }
      observer.disconnect();
      withTimeline({ text: map }, (timeline) => {
        paintMiniature(element, timeline, {
          palette: explore.viewer.stage.palette.value,
          size: MINIATURE,
          pixelRatio: pixelRatio.value,
        });
        setAnswer(describeAnswer(t, timeline.topic, timeline.runs[0].answer));
      });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [map]);
  return (
    <>
      <canvas ref={canvas} {...MINIATURE} />
      <b>{title}</b>
      <span>{answer}</span>
    </>
  );
}

/** @param {{ explore: Explore, item: Item }} props */
function Face({ explore, item }) {
  if (item.map) {
    return <Miniature explore={explore} map={item.map} title={item.title} />;
  }
  return (
    <>
      <b>{item.title}</b>
      <span>{item.kind}</span>
    </>
  );
}

/** @param {Item} item */
function timeOf({ savedAt }) {
  // The first release stored no time.
  return savedAt > 0 ? new Date(savedAt).toLocaleString(language.value, TIME_FORMAT) : "";
}

/** @param {{ explore: Explore, onClose: () => void }} props */
export function RecentDialog({ explore, onClose }) {
  const [items] = useState(
    () => /** @type {Item[]} */ ([...explore.guest.value.listRecent(), ...listMaps(explore)]),
  );
  const [ticked, setTicked] = useState(/** @type {Item[]} */ ([]));
  /** Each deletion, so that they can be undone one after another. */
  const [deletions, setDeletions] = useState(/** @type {{ item: Item, putBack: () => void }[][]} */ ([]));
  const deleted = deletions.flat().map(({ item }) => item);
  const kept = items.filter((item) => !deleted.includes(item));
  const isAllTicked = kept.length > 0 && ticked.length === kept.length;

  /** @param {Item} item */
  function open(item) {
    onClose();
    item.open();
  }

  /** @param {Item} item */
  function toggle(item) {
    setTicked(ticked.includes(item) ? ticked.filter((other) => other !== item) : [...ticked, item]);
  }

  /** @param {Item[]} going */
  function remove(going) {
    const deletion = going.map((item) => ({ item, putBack: item.remove() }));
    setDeletions([...deletions, deletion]);
    setTicked(ticked.filter((item) => !going.includes(item)));
  }

  function undo() {
    for (const { putBack } of deletions.at(-1) ?? []) {
      putBack();
    }
    setDeletions(deletions.slice(0, -1));
  }

  return (
    <Dialog id="recent-dialog" title={t("recent")} buttons={<CloseButton />} onClose={onClose}>
      <p class="hint">{t("recent.kept")}</p>
      <div id="recent-actions" class="row wrapping">
        <label class="row">
          <input
            id="recent-all"
            type="checkbox"
            checked={isAllTicked}
            onChange={() => setTicked(isAllTicked ? [] : kept)}
          />
          {t("recent.all")}
        </label>
        <Button
          id="recent-delete"
          aria-disabled={ticked.length === 0}
          onClick={() => ticked.length > 0 && remove(ticked)}
        >
          {t("recent.deleteTicked", { count: ticked.length })}
        </Button>
        <span role="status">{deleted.length > 0 && t("recent.deleted", { count: deleted.length })}</span>
        {deleted.length > 0 && (
          <Button id="recent-undo" class="link" onClick={undo}>
            {t("undo")}
          </Button>
        )}
      </div>
      <ul id="recent-list">
        {kept.map((item) => (
          <li key={item.name}>
            <Button class="tile" onClick={() => open(item)}>
              <Face explore={explore} item={item} />
            </Button>
            <div class="row spread hint">
              <label class="row">
                <input
                  type="checkbox"
                  aria-label={`${item.title} ${timeOf(item)}`}
                  checked={ticked.includes(item)}
                  onChange={() => toggle(item)}
                />
                {timeOf(item)}
              </label>
              <Button class="link" onClick={() => remove([item])}>
                {t("recent.delete")}
              </Button>
            </div>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
