// Starts the engine, lists the tabs, brings back the user's work, and shows the page.

import { render } from "preact";
import { createClassroom } from "./classroom/index.js";
import { rememberProgram } from "./code/programs.js";
import { createExplore } from "./explore/explore.js";
import { exploreTab } from "./explore/tab.jsx";
import { listenForInput } from "./shell/input.js";
import { Obstacle, Page } from "./shell/Page.jsx";
import { keepPlace, resumePlace } from "./shell/place.js";
import { createShell } from "./shell/shell.js";
import { startEngine } from "./viewer/index.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
const shell = createShell();
rememberProgram(shell.visit.records);

const obstacle = await startEngine();
if (obstacle) {
  render(<Obstacle name={obstacle} />, root);
} else {
  const explore = createExplore(shell);
  const home = exploreTab(shell, explore);
  shell.tabs.push(home);
  shell.tabs.push(...createClassroom(shell, explore));

  await resumePlace(shell, home);
  keepPlace(shell, home);
  listenForInput(shell);
  render(<Page shell={shell} home={home} />, root);
}
