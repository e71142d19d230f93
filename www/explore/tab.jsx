// Explore as a tab of the page.

import { signal } from "@preact/signals";
import { CodePanel } from "../code/CodePanel.jsx";
import { Button } from "../common/buttons.jsx";
import { isSmallScreen } from "../common/device.js";
import { ShareMenu } from "../share/ShareMenu.jsx";
import { PROBLEMS, Tools } from "../viewer/index.js";
import { arrive } from "./arrival.js";
import { Cases } from "./Cases.jsx";
import { Examples, ExamplesOrCode } from "./Examples.jsx";
import { GridDialog } from "./GridDialog.jsx";
import { MapMenu, UndoButtons } from "./MapMenu.jsx";
import { t } from "./phrases/index.js";
import { Question } from "./Question.jsx";
import { FileInput, Unstored, Working } from "./Status.jsx";
import { TextPanel } from "./TextPanel.jsx";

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

/**
 * What the user has opened or typed.
 * @param {{ explore: Explore }} props
 */
export function OwnWork({ explore }) {
  return (
    <>
      <Unstored explore={explore} />
      <Cases explore={explore} />
      <TextPanel explore={explore} />
    </>
  );
}

/**
 * A phone's page scrolls, so it has both the examples and the code, and the one in use comes first.
 * @param {{ shell: Shell, explore: Explore }} props
 */
function Panels({ shell, explore }) {
  const { Buttons } = explore.guest.value;
  const code = <CodePanel viewer={explore.viewer} allowsPrograms isLeading={explore.showsCode.value} />;
  const hasBoth = isSmallScreen.value;
  if (shell.isPresenting.value) {
    return <CodePanel viewer={explore.viewer} allowsPrograms />;
  }
  return (
    <>
      <OwnWork explore={explore} />
      {!hasBoth && (
        <div id="side-tabs" class="row spread wrapping">
          <ExamplesOrCode explore={explore} />
          {Buttons && <Buttons />}
        </div>
      )}
      {(hasBoth || !explore.showsCode.value) && <Examples explore={explore} />}
      {(hasBoth || explore.showsCode.value) && code}
      {hasBoth && Buttons && <Buttons />}
    </>
  );
}

/** @param {{ viewer: Explore["viewer"] }} props */
function Invitation({ viewer: { timeline, player } }) {
  const { problem, runs } = timeline.value;
  const subject = runs[0].answer === "IMPOSSIBLE" ? "none" : problem;
  return (
    <>
      {t(`invitation.${subject}`)}{" "}
      <Button id="watch" class="link" onClick={player.play}>
        {t(subject === "none" ? "invitation.search" : "invitation.find")}
      </Button>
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

  const AskedQuestion = () => (
    <Question viewer={viewer} isLeading={!explore.showsCode.value} isBrief={shell.isBare.value} />
  );
  const OwnPanels = () => <Panels shell={shell} explore={explore} />;

  return {
    id: "explore",
    button: { name: () => t("mode.explore"), onClick: () => shell.show("explore") },
    viewer: signal(viewer),
    layout: () => ({}),
    Toolbar: () => <MapToolbar explore={explore} />,
    Question: isEmbedded ? undefined : AskedQuestion,
    Panels: isEmbedded ? undefined : OwnPanels,
    Invitation: () => <Invitation viewer={viewer} />,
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

    async resume({ isInView, isFirstVisit }) {
      await explore.resume({ isInView });
      arrive(explore, { isFirstVisit: isFirstVisit && !explore.draft.isOpen.value });
    },
  };
}
