// The dialogs that resize a map and generate one. The form's own limits refuse a bad size.

import { useState } from "preact/hooks";
import { LAYOUTS, MAX_SIDE, MIN_GENERATED_SIDE } from "../../pkg/escape_bfs_constants.js";
import { Editing } from "../../pkg/escape_bfs_internal.js";
import { CloseButton, Dialog } from "../common/Dialog.jsx";
import { asRefusal } from "../viewer/index.js";
import { reportRefusal } from "./opening.js";
import { t } from "./phrases/index.js";

/** @import { Explore } from "./explore.js" */

/** @typedef {{ explore: Explore, onClose: () => void }} Props */

/** A map of more cells than this takes long enough to need a sign that the page is working. */
const QUICK_CELLS = 250_000;
const SUGGESTED_SEEDS = 10_000;
const LARGEST_SEED = 2 ** 32 - 1;

/** @param {{ form: string, name: string, value: number, min: number, max: number }} props */
function NumberField({ form, name, value, min, max }) {
  return (
    <label>
      {t(name)}
      <input
        id={`${form}-${name}`}
        name={name}
        type="number"
        defaultValue={value}
        min={min}
        max={max}
        required
      />
    </label>
  );
}

/**
 * @param {Props & {
 *   name: string,
 *   leastSide: number,
 *   apply: (width: number, height: number, fields: FormData) => void,
 *   children?: import("preact").ComponentChildren,
 * }} props
 */
function SizeDialog({ explore, onClose, name, leastSide, apply, children }) {
  const { viewer, opening } = explore;

  /** @param {HTMLFormElement} form */
  function submit(form) {
    const fields = new FormData(form);
    const width = Number(fields.get("width"));
    const height = Number(fields.get("height"));
    const work = () => {
      try {
        explore.change(() => apply(width, height, fields));
      } catch (error) {
        reportRefusal(asRefusal(error));
      }
      if (!viewer.playhead.place.value.isAtEnd) {
        viewer.playhead.rewind();
      }
    };
    if (width * height > QUICK_CELLS) {
      opening.whileBusy(work);
    } else {
      work();
    }
  }

  const { width, height } = viewer.timeline.value;
  const side = { form: name, min: leastSide, max: MAX_SIDE };
  return (
    <Dialog id={`${name}-dialog`} title={t(`map.${name}`)} onClose={onClose}>
      <form method="dialog" onSubmit={({ currentTarget }) => submit(currentTarget)}>
        <NumberField name="width" value={Math.max(leastSide, width)} {...side} />
        <NumberField name="height" value={Math.max(leastSide, height)} {...side} />
        {children}
        <div class="row">
          <CloseButton label={t("cancel")} />
          <button type="submit" class="primary">
            {t("apply")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

/** @param {Props} props */
export function ResizeDialog(props) {
  return <SizeDialog {...props} name="resize" leastSide={1} apply={props.explore.maps.resize} />;
}

/** @param {Props} props */
export function GenerateDialog(props) {
  const { maps, lastLayout } = props.explore;
  const problem = maps.problem.value;
  const [seed] = useState(() => Math.floor(Math.random() * SUGGESTED_SEEDS));

  /** @type {(width: number, height: number, fields: FormData) => void} */
  function generate(width, height, fields) {
    const layout = String(fields.get("layout"));
    lastLayout.value = layout;
    const text = Editing.generate(problem, layout, width, height, Number(fields.get("seed")));
    maps.open({ problem, text });
  }

  return (
    <SizeDialog {...props} name="generate" leastSide={MIN_GENERATED_SIDE} apply={generate}>
      <label>
        {t("layout")}
        <select id="generate-layout" name="layout">
          {LAYOUTS.map((layout) => (
            <option value={layout} selected={layout === lastLayout.value}>
              {t(`layout.${layout}`)}
            </option>
          ))}
        </select>
      </label>
      <NumberField form="generate" name="seed" value={seed} min={0} max={LARGEST_SEED} />
    </SizeDialog>
  );
}
