// Explore as a tab of the page.

import { signal } from "@preact/signals";
import { CodePanel } from "../code/CodePanel.jsx";
import { ShareMenu } from "../share/ShareMenu.jsx";
import { PROBLEMS, Tools } from "../viewer/index.js";
import { Cases } from "./Cases.jsx";
import { GridDialog } from "./GridDialog.jsx";
import { MapMenu, UndoButtons } from "./MapMenu.jsx";
import { t } from "./phrases/index.js";
import { Question } from "./Question.jsx";
import { FileInput, Unstored, Working } from "./Status.jsx";
import { TextPanel } from "./TextPanel.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Home, Shell } from "../shell/types.js" */
/** @import { Explore } from "./explore.js" */

/** @param {{ explore: Explore }} props */
export function MapToolbar({ explore }) {
  return (
    <>
      <Tools viewer={explore.viewer} />
      <UndoButtons explore={explore} />
      <MapMenu explore={explore} />
      <ShareMenu offer={{ viewer: explore.viewer, link: explore.link }} />
    </>
  );
}

/** @param {{ shell: Shell, explore: Explore, hasPrograms: boolean, children?: ComponentChildren }} props */
export function MapPanels({ shell, explore, hasPrograms, children }) {
  const { Buttons } = explore.guest.value;
  const code = <CodePanel viewer={explore.viewer} allowsPrograms={hasPrograms} />;
  if (shell.isPresenting.value) {
    return code;
  }
  return (
    <>
      <Unstored explore={explore} />
      {children}
      <Cases explore={explore} />
      <TextPanel explore={explore} />
      {Buttons && <Buttons />}
      {code}
    </>
  );
}

/** @param {{ explore: Explore }} props */
function Notices({ explore }) {
  const { askedGrid } = explore.opening;
  const stopAsking = () => {
    askedGrid.value = null;
  };
  return (
    <>
      <Working explore={explore} />
      <FileInput explore={explore} />
      {askedGrid.value && <GridDialog explore={explore} grid={askedGrid.value} onClose={stopAsking} />}
    </>
  );
}

/** @type {(shell: Shell, explore: Explore) => Home} */
export function exploreTab(shell, explore) {
  const { viewer, maps } = explore;
  const { isEmbedded } = shell.visit;

  const AskedQuestion = () => <Question viewer={viewer} isBrief={shell.isBare.value} />;
  const Panels = () => <MapPanels shell={shell} explore={explore} hasPrograms />;

  function Invitation() {
    const guest = explore.guest.value;
    return guest.Invitation ? <guest.Invitation /> : null;
  }

  return {
    id: "explore",
    button: { name: () => t("mode.explore"), onClick: () => shell.show("explore") },
    viewer: signal(viewer),
    layout: () => ({}),
    Toolbar: () => <MapToolbar explore={explore} />,
    Question: isEmbedded ? undefined : AskedQuestion,
    Panels: isEmbedded ? undefined : Panels,
    Invitation,
    Notices: () => <Notices explore={explore} />,
    keys: explore.keys,
    receive: explore.receive,
    link: explore.link,
    takesLink: ({ map }) => map !== undefined,
    openLink: explore.openLink,

    problem: maps.problem,
    homes: maps.homes,
    record: maps.record,
    comesBack: () => maps.record.value !== null || maps.text.value === PROBLEMS[maps.problem.value].example,
    showProblem: explore.showProblem,
    reopen: explore.reopen,
    resume: explore.resume,
  };
}
