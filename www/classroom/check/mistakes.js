// The names of the known mistakes. The engine has their English, which the command prints too.

import { Check } from "../../../pkg/escape_bfs.js";
import { t } from "./phrases/index.js";

/** @type {(problem: import("../../viewer/index.js").Problem, id: string) => string} */
export function nameOfMistake(problem, id) {
  const summary = Check.mistakes(problem).find((known) => known.id === id)?.summary ?? id;
  return t(`mistake.${id}`, {}, summary[0].toUpperCase() + summary.slice(1));
}
