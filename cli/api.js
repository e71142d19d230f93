// The package's entry in Node: the public functions, ready to call.

import { readFileSync } from "node:fs";
import { initSync } from "../pkg/escape_bfs.js";

initSync({ module: readFileSync(new URL("../pkg/escape_bfs_bg.wasm", import.meta.url)) });

// `init` has nothing left to do here, and is exported so that code written for a page runs too.
export {
  default,
  fireSteps,
  initSync,
  jailbreakSteps,
  mazeSteps,
  readMap,
  solve,
} from "../pkg/escape_bfs.js";
