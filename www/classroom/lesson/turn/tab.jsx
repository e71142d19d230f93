// Your turn on a map from Explore, as a tab with no button of its own.

import { signal } from "@preact/signals";
import { mapIn } from "../../../share/link.js";
import { ShareMenu } from "../../../share/ShareMenu.jsx";
import { PracticePanel } from "./ExercisePanel.jsx";

/** @type {(classroom: import("../../index.js").Classroom) => import("../../../shell/types.js").Tab} */
export function practiceTab({ shell, explore, practice }) {
  const { viewer } = practice;
  const link = () => ({ problem: viewer.problem.value, map: practice.map.value, turn: true });
  const leave = shell.visit.isEmbedded ? undefined : () => shell.show("explore");

  return {
    id: "practice",
    button: { under: "explore" },
    viewer: signal(viewer),
    layout: () => ({ isSlide: true }),
    Toolbar: () => <ShareMenu offer={{ viewer, link }} />,
    Panels: () => <PracticePanel practice={practice} onLeave={leave} />,
    receive: explore.receive,
    link,
    takesLink: ({ map, turn }) => map !== undefined && turn === true,

    openLink(opened) {
      explore.openLink(opened);
      practice.start(mapIn(opened));
    },
  };
}
