// Asks what the symbols of another problem's grid mean, and opens it as a maze.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button, Segments } from "../common/buttons.jsx";
import { CloseButton, Dialog } from "../common/Dialog.jsx";
import { pixelRatio } from "../common/device.js";
import { paintMiniature, withTimeline } from "../viewer/index.js";
import { likelyMeanings, MEANINGS, mazeOf } from "./meanings.js";
import { t } from "./phrases/index.js";

/** @import { Explore } from "./explore.js" */
/** @import { AnyGrid, Meaning } from "./meanings.js" */

const PREVIEW = { width: 320, height: 200 };

/** @param {{ explore: Explore, maze: string }} props */
function Preview({ explore, maze }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const palette = explore.viewer.stage.palette.value;
  useLayoutEffect(() => {
    const element = /** @type {HTMLCanvasElement} */ (canvas.current);
    withTimeline({ text: maze }, (timeline) =>
      paintMiniature(element, timeline, { palette, size: PREVIEW, pixelRatio: pixelRatio.value }),
    );
  }, [maze, palette]);
  return <canvas id="grid-preview" ref={canvas} role="img" aria-label={t("grid.preview")} />;
}

/** @param {{ symbol: string, chosen: Meaning, choose: (meaning: Meaning) => void }} props */
function SymbolRow({ symbol, chosen, choose }) {
  const name = symbol.trim() || t("grid.space");
  return (
    <>
      <b>{name}</b>
      <Segments label={name}>
        {MEANINGS.map((meaning) => (
          <Button aria-pressed={meaning === chosen} onClick={() => choose(meaning)}>
            {t(`grid.${meaning}`)}
          </Button>
        ))}
      </Segments>
    </>
  );
}

/**
 * The phrase that says where a start or a goal has been put, if one has.
 * @type {(meanings: Meaning[], maze: string | null) => string | undefined}
 */
function remarkOn(meanings, maze) {
  if (maze === null) {
    return "grid.noFloor";
  }
  if (!meanings.includes("start")) {
    return meanings.includes("goal") ? "grid.noStart" : "grid.noEnds";
  }
  return meanings.includes("goal") ? undefined : "grid.noGoal";
}

/** @param {{ explore: Explore, grid: AnyGrid, onClose: () => void }} props */
export function GridDialog({ explore, grid, onClose }) {
  const [meanings, setMeanings] = useState(() => likelyMeanings(grid));
  const maze = useMemo(() => mazeOf(grid, meanings), [meanings]);
  const remark = remarkOn(meanings, maze);

  function open() {
    if (maze !== null) {
      onClose();
      explore.draft.isOpen.value = false;
      explore.openMap({ problem: "maze", text: maze });
    }
  }

  return (
    <Dialog id="grid-dialog" title={t("grid.title")} onClose={onClose}>
      <p class="hint">{t("grid.size", { rows: grid.rows.length, columns: grid.rows[0].length })}</p>
      <div id="grid-body">
        <div class="stack">
          <div id="grid-symbols">
            {grid.symbols.map((symbol, place) => (
              <SymbolRow
                symbol={symbol}
                chosen={meanings[place]}
                choose={(meaning) => setMeanings(meanings.with(place, meaning))}
              />
            ))}
          </div>
          <p class="hint" aria-live="polite">
            {remark && t(remark)}
          </p>
        </div>
        {maze !== null && <Preview explore={explore} maze={maze} />}
      </div>
      <div class="row">
        <CloseButton label={t("cancel")} />
        <Button id="grid-open" class="primary" aria-disabled={maze === null} onClick={open}>
          {t("grid.open")}
        </Button>
      </div>
    </Dialog>
  );
}
