// A card beside the chosen cell: its life in each search.

import { batch, effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, DismissButton } from "../../common/buttons.jsx";
import { cellName } from "../cells.js";
import { stepOf } from "../timeline.js";

/** @import { Point, Viewer } from "../types.js" */

/** Between the cell's centre and the card: in pixels at least, and in cells. */
const GAP = { least: 8, cells: 0.6 };

/** @type {(start: number, most: number) => number} */
function within(start, most) {
  return Math.max(0, Math.min(start, most));
}

/**
 * Beside the cell where there is room, else above or below it. It keeps clear of the parents that it names.
 * @type {(viewer: Viewer, card: HTMLElement, cell: Point) => { left: number, top: number }}
 */
function placeFor({ camera, timeline }, { offsetWidth: width, offsetHeight: height }, cell) {
  const room = camera.room.value;
  const gap = Math.max(GAP.least, camera.current.value.cell * GAP.cells);
  const parents = timeline.value.visits(0, cell).flatMap(({ parent }) => parent ?? []);
  const [x, y] = camera.centreOf(cell);
  const xs = [cell, ...parents].map((named) => camera.centreOf(named)[0]);
  const ys = [cell, ...parents].map((named) => camera.centreOf(named)[1]);

  const toTheRight = Math.max(...xs) + gap;
  const left = toTheRight + width <= room.width ? toTheRight : Math.min(...xs) - gap - width;
  if (left >= 0) {
    return { left, top: within(y - height / 2, room.height - height) };
  }
  const above = Math.min(...ys) - gap - height;
  return { left: within(x - width / 2, room.width - width), top: above >= 0 ? above : Math.max(...ys) + gap };
}

/** @param {{ viewer: Viewer, cell: Point, search: string }} props */
function Visit({ viewer: { t, timeline, playhead, selection }, cell, search }) {
  const visit = timeline.value.visits(0, cell).find((other) => other.search === search);
  const title = <b>{t(`from.${search}`)}</b>;
  if (!visit) {
    return (
      <li data-hue={search}>
        {title} {t("cell.unreached")}
      </li>
    );
  }

  /** @param {number} moment */
  function jumpTo(moment) {
    batch(() => {
      playhead.seek(moment);
      selection.choose(cell);
    });
  }

  const { distance, parent, pushed, popped } = visit;
  return (
    <li data-hue={search}>
      {title} {parent ? t("cell.pushedBy", { distance, parent: cellName(parent) }) : t("cell.source")}
      <div class="row">
        <Button class="link" onClick={() => jumpTo(pushed)}>
          {t("cell.pushed", { step: stepOf(pushed) })}
        </Button>
        <Button class="link" onClick={() => jumpTo(popped)}>
          {t("cell.popped", { step: stepOf(popped) })}
        </Button>
      </div>
    </li>
  );
}

/** @param {{ viewer: Viewer, cell: Point }} props */
function Card({ viewer, cell }) {
  const { t, timeline, selection } = viewer;
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  // After every render, since its words decide its size.
  useLayoutEffect(() =>
    effect(() => {
      const element = /** @type {HTMLElement} */ (card.current);
      const { left, top } = placeFor(viewer, element, cell);
      element.style.translate = `${left}px ${top}px`;
    }),
  );

  const tile = timeline.value.tileAt(cell);
  const searches = timeline.value.shownPhases.filter(({ kind }) => kind.is === "search");
  return (
    <section id="cell-card" ref={card} aria-labelledby="cell-title">
      <div class="row">
        <b id="cell-title">{`${cellName(cell)} ${t(`tile.${tile}`)}`}</b>
        <DismissButton label={t("close")} onClick={() => selection.choose(null)} />
      </div>
      {tile === "wall" ? (
        <p>{t("cell.wall")}</p>
      ) : (
        <ul>
          {searches.map(({ name }) => (
            <Visit key={name} viewer={viewer} cell={cell} search={name} />
          ))}
        </ul>
      )}
    </section>
  );
}

/** @param {{ viewer: Viewer }} props */
export function CellCard({ viewer }) {
  const { chosen, tried } = viewer.selection;
  // While the maps are added, the sum under the board says more than a card would.
  return chosen.value && !tried.value ? <Card viewer={viewer} cell={chosen.value} /> : null;
}
