// Undo, redo and the Map menu.

import { useState } from "preact/hooks";
import { Editing } from "../../pkg/escape_bfs_internal.js";
import { Button, IconButton } from "../common/buttons.jsx";
import { download } from "../common/files.js";
import { Menu } from "../common/Menu.jsx";
import { t } from "./phrases/index.js";
import { RecentDialog } from "./RecentDialog.jsx";
import { GenerateDialog, ResizeDialog } from "./SizeDialogs.jsx";

/** @import { Explore } from "./explore.js" */

/** @param {{ explore: Explore }} props */
export function UndoButtons({ explore: { maps, retrace } }) {
  // Until there is a change they only keep their room, so that nothing moves when they come.
  const hasHistory = maps.canUndo.value || maps.canRedo.value;
  return (
    <div class="row" style={{ visibility: hasHistory ? "visible" : "hidden" }}>
      <IconButton
        id="undo"
        icon="undo"
        label={t("undo")}
        isIdle={!maps.canUndo.value}
        onClick={() => retrace("undo")}
      />
      <IconButton
        id="redo"
        icon="redo"
        label={t("redo")}
        isIdle={!maps.canRedo.value}
        onClick={() => retrace("redo")}
      />
    </div>
  );
}

/** @param {{ explore: Explore }} props */
export function MapMenu({ explore }) {
  const { maps, draft } = explore;
  const [dialog, setDialog] = useState("");
  const close = () => setDialog("");

  function save() {
    download(maps.text.value, `${maps.problem.value}.in`);
  }

  function clear() {
    explore.change(() => maps.open({ problem: maps.problem.value, text: Editing.clear(maps.text.value) }));
  }

  return (
    <>
      <Menu label={t("menu.map")}>
        <Button id="recent" onClick={() => setDialog("recent")}>
          {t("recent")}
        </Button>
        <Button id="choose-file" onClick={explore.chooseFile}>
          {t("map.open")}
        </Button>
        <Button id="save" onClick={save}>
          {t("saveFile")}
        </Button>
        <Button id="edit-text" onClick={draft.askToType}>
          {t("map.text")}
        </Button>
        <Button id="generate" onClick={() => setDialog("generate")}>
          {t("map.generate")}
        </Button>
        <Button id="resize" onClick={() => setDialog("resize")}>
          {t("map.resize")}
        </Button>
        <Button id="clear" onClick={clear}>
          {t("map.clear")}
        </Button>
      </Menu>
      {dialog === "recent" && <RecentDialog explore={explore} onClose={close} />}
      {dialog === "generate" && <GenerateDialog explore={explore} onClose={close} />}
      {dialog === "resize" && <ResizeDialog explore={explore} onClose={close} />}
    </>
  );
}
