// The viewer's one door. A viewer shows one map being solved. Everything outside this folder imports from here alone.
//
//   await startEngine();
//   const viewer = createViewer({ map, language, colours });   // three signals; `Options` in types.d.ts has the rest
//   render(<><Board viewer={viewer} /><Caption viewer={viewer} /><Transport viewer={viewer} /></>, root);
//   viewer.playhead.seekStep(3);

// biome-ignore-all assist/source/organizeImports: the exports are grouped by what they are for.

// A viewer, and the parts that put it on a page. Their styles are in viewer.css.
export { startEngine } from "./engine.js";
export { createViewer } from "./viewer.js";
export { Board } from "./components/Board.jsx";
export { Caption, Spoken } from "./components/Caption.jsx";
export { Heading } from "./components/Heading.jsx";
export { Tools } from "./components/Tools.jsx";
export { Transport } from "./components/Transport.jsx";
export { viewerKeys } from "./keys.js";

// Finding the maps in a text, and saying why there are none.
export {
  asRefusal,
  describeRefusal,
  holdsMap,
  readCase,
  readCases,
  readInPieces,
  refusalError,
} from "./reading.js";

// What differs by problem.
export { FIRST_PROBLEM, PROBLEMS, UNVISITED } from "./problems.js";
export { mistakesOf, nameOfMistake } from "./mistakes.js";

// A map solved with no viewer, and the moments of its timeline. timeline.js explains the words.
export { endOfStep, stepOf, Timeline, withTimeline } from "./timeline.js";
export { momentsOfEnding } from "./ending.js";
export { isWithinPop } from "./playhead.js";
export { searchOnShow } from "./picture/scene.js";
export { cellName, isInside, isSameCell } from "./cells.js";

// Words.
export { VIEWER_PHRASES } from "./phrases/index.js";
export { describeAnswer, describeReason, isByNeighbour, phaseKey } from "./sentences.js";

// Pictures off the board: to save, to print, and to pick a map by.
export { pictureOfStep, stillAt } from "./stills.js";
export { paintGrid } from "./picture/paper.js";
export { paintMiniature } from "./picture/thumbnail.js";

// What an owner passes, and gets back.
/** @typedef {import("./types.js").Viewer} Viewer */
/** @typedef {import("./types.js").Options} Options */
/** @typedef {import("./types.js").Display} Display */
/** @typedef {import("./types.js").Decor} Decor */
/** @typedef {import("./types.js").Range} Range */
/** @typedef {import("./types.js").Position} Position */
/** @typedef {import("./types.js").Stride} Stride */
// What the engine tells.
/** @typedef {import("./types.js").Problem} Problem */
/** @typedef {import("./types.js").Case} Case */
/** @typedef {import("./types.js").Refusal} Refusal */
/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Phase} Phase */
/** @typedef {import("./types.js").Frame} Frame */
/** @typedef {import("./types.js").PopNote} PopNote */
/** @typedef {import("./types.js").ExitNote} ExitNote */
/** @typedef {import("./types.js").SumNote} SumNote */
/** @typedef {import("./types.js").Neighbour} Neighbour */
// What a `Decor` draws with.
/** @typedef {import("./picture/types.js").Pen} Pen */
/** @typedef {import("./picture/types.js").Scene} Scene */
/** @typedef {import("./picture/types.js").Snapshot} Snapshot */
