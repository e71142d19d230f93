// The line above the board: the phase's question, what the marks on a cell mean, and the zoom buttons.

import { IconButton } from "../../common/buttons.jsx";

/** @import { Viewer } from "../types.js" */

/** In pixels. Larger cells need no zooming, though the wheel and the keys still do it. */
const ZOOM_BUTTONS_BELOW = 16;
/** The phases in which a cell has two numbers. */
const WITH_TWO_TIMES = ["person", "exits"];

/** @param {{ viewer: Viewer }} props */
function Legend({ viewer: { t, timeline, playhead, display } }) {
  const { traits, phases, hasLateCell } = timeline.value;
  if (!traits.hasFire || !WITH_TWO_TIMES.includes(phases[playhead.phase.value].name)) {
    return null;
  }
  const hasStripes = hasLateCell && !display.value.hidesAnswer;
  const marks = hasStripes ? ["large", "small", "striped"] : ["large", "small"];
  return (
    <ul id="legend">
      {marks.map((mark) => (
        <li class={mark}>
          <b>{t(`legend.${mark}`)}</b> {t(`legend.${mark}.means`)}
        </li>
      ))}
    </ul>
  );
}

/** @param {{ viewer: Viewer, isLasting: boolean }} props */
function ZoomButtons({ viewer: { t, camera }, isLasting }) {
  const isFitted = !camera.isZoomed.value;
  return (
    <div id="zoom" class={isLasting ? "row lasting" : "row"}>
      <IconButton
        id="zoom-out"
        icon="minus"
        label={t("zoom.out")}
        isIdle={isFitted}
        onClick={camera.zoomOut}
      />
      <IconButton id="zoom-in" icon="plus" label={t("zoom.in")} onClick={camera.zoomIn} />
      <IconButton id="zoom-fit" icon="shrink" label={t("zoom.fit")} isIdle={isFitted} onClick={camera.fit} />
    </div>
  );
}

/**
 * @param {object} props
 * @param {Viewer} props.viewer
 * @param {string} [props.class]
 * @param {boolean} [props.hidesTitle]
 * @param {boolean} [props.waitsForZoom] the buttons would shrink the map, so they come only after a pinch
 */
export function Heading({ viewer, class: className, hidesTitle, waitsForZoom }) {
  const { caption, camera, editor } = viewer;
  const hasSmallCells = camera.layout.value.camera.cell < ZOOM_BUTTONS_BELOW;
  const hasButtons = camera.isZoomed.value || (hasSmallCells && !waitsForZoom);
  return (
    <div
      id="heading"
      class={className}
      data-title={!hidesTitle}
      data-buttons={hasButtons && hasSmallCells}
      data-tools={editor.isEditable.value}
    >
      <div>
        <p id="phase-title" hidden={hidesTitle} data-hue={caption.hue.value}>
          {caption.title.value}
        </p>
        <Legend viewer={viewer} />
      </div>
      {hasButtons && <ZoomButtons viewer={viewer} isLasting={hasSmallCells} />}
    </div>
  );
}
