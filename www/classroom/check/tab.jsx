// Check my program as a tab of the page. It shares Explore's board.

import { signal } from "@preact/signals";
import { CodePanel } from "../../code/CodePanel.jsx";
import { MapToolbar, OwnWork } from "../../explore/tab.jsx";
import { Diagnosis } from "./Diagnosis.jsx";
import { Mistakes } from "./Mistakes.jsx";
import { receiveOutsideBox } from "./output.js";
import { t } from "./phrases/index.js";
import { TablePanel } from "./table/TablePanel.jsx";

/** @type {(classroom: import("../index.js").Classroom) => import("../../shell/types.js").Tab} */
export function checkTab({ shell, explore, check, lessons }) {
  function Panels() {
    // A lesson's last stage leads here.
    const hasPrograms = !lessons.hidesPrograms.value;
    const { Buttons } = explore.guest.value;
    const code = <CodePanel viewer={explore.viewer} allowsPrograms={hasPrograms} />;
    if (shell.isPresenting.value) {
      return code;
    }
    return (
      <>
        {check.canCheck.value ? (
          <>
            <Diagnosis check={check} />
            <TablePanel check={check} />
            <Mistakes check={check} hasPrograms={hasPrograms} />
          </>
        ) : (
          <p id="check-panel" class="verdict">
            {t("check.noJudge")}
          </p>
        )}
        {Buttons && <Buttons />}
        <OwnWork explore={explore} />
        {code}
      </>
    );
  }

  return {
    id: "check",
    button: { name: () => t("mode.check"), onClick: () => check.open() },
    viewer: signal(explore.viewer),
    layout: () => ({}),
    Toolbar: () => <MapToolbar explore={explore} />,
    Panels: shell.visit.isEmbedded ? undefined : Panels,
    keys: explore.keys,

    receive(delivery) {
      if (!check.canCheck.value) {
        return explore.receive(delivery);
      }
      const take = check.isTableOpen.value ? check.table.paste : check.diagnose;
      return receiveOutsideBox(delivery, take, explore.receive);
    },

    link: () => ({ ...explore.link(), view: check.isTableOpen.value ? "table" : "check" }),
    takesLink: ({ map, mistake, view }) => Boolean(map && mistake) || view === "check" || view === "table",

    openLink(link) {
      if (link.map !== undefined) {
        explore.openLink(link);
      }
      if (link.view === "table") {
        check.openTable();
      } else {
        check.open(link.mistake);
      }
    },
  };
}
