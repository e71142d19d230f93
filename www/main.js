// Starts the engine, restores the user's work, then wires up each part of the page.

import { startBoard } from "./board/index.js";
import { isEditable } from "./board/tools.js";
import { byId } from "./dom.js";
import { startEngine } from "./engine/index.js";
import { isEmbedded, resume, startAddress } from "./keeping/address.js";
import { startStorage } from "./keeping/storage.js";
import { startAnswer } from "./panels/answer.js";
import { startCode } from "./panels/code.js";
import { startDeque } from "./panels/deque.js";
import { startDiagnosis } from "./panels/diagnosis.js";
import { presenting, showKeys, startHeader, togglePresenting } from "./panels/header.js";
import { startInspector } from "./panels/inspector.js";
import { startIntake } from "./panels/intake.js";
import { startKeys } from "./panels/keys.js";
import { startLab } from "./panels/lab.js";
import { startLesson, turnPage } from "./panels/lesson.js";
import { startMessages } from "./panels/messages.js";
import { startQuiz } from "./panels/quiz.js";
import { startShaping } from "./panels/shaping.js";
import { startSharing } from "./panels/sharing.js";
import { startTextView } from "./panels/textview.js";
import { startToolbar } from "./panels/toolbar.js";
import { startTransport } from "./panels/transport.js";
import { startPlayer } from "./state/player.js";
import { chosen } from "./state/scene.js";
import { startTranslating, t } from "./text/index.js";

startTranslating();
document.documentElement.classList.toggle("embedded", isEmbedded);
isEditable.value = !isEmbedded;
await startEngine().catch((error) => {
  byId("sentence").textContent = t("noEngine");
  throw error;
});
// A page in a frame shows someone else's map, and has no business with this user's work.
const finishRestoring = isEmbedded ? undefined : startStorage(resume);
await startAddress();
finishRestoring?.();

startHeader();
startMessages();
startToolbar();
startDeque();
startTransport();
startBoard();
startPlayer();
startAnswer();
startIntake();
startShaping();
startTextView();
startInspector();
startCode();
startQuiz();
startLesson();
startLab();
startDiagnosis();
startSharing();
startKeys({
  PageDown: () => turnPage(1),
  PageUp: () => turnPage(-1),
  KeyF: togglePresenting,
  "?": showKeys,
  Escape: () => {
    if (presenting.value) togglePresenting();
    else chosen.value = null;
  },
});
