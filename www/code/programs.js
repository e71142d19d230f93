// The programs of the code panel, and the one that the learner has chosen.

import { computed, signal } from "@preact/signals";
import { language } from "../common/language.js";
import { onChange } from "../common/records.js";
import fireJava from "./fire/Main.java?raw";
import fireCpp from "./fire/main.cpp?raw";
import firePython from "./fire/main.py?raw";
import jailbreakJava from "./jailbreak/Main.java?raw";
import jailbreakCpp from "./jailbreak/main.cpp?raw";
import jailbreakPython from "./jailbreak/main.py?raw";
import { linesOf } from "./lines.js";
import tableJava from "./table/Main.java?raw";
import tableCpp from "./table/main.cpp?raw";
import tablePython from "./table/main.py?raw";

/** @import { Problem } from "../viewer/index.js" */

/** @type {Record<string, Record<string, string>>} */
const SOURCES = {
  fire: { "main.cpp": fireCpp, "main.py": firePython, "Main.java": fireJava },
  jailbreak: { "main.cpp": jailbreakCpp, "main.py": jailbreakPython, "Main.java": jailbreakJava },
  table: { "main.cpp": tableCpp, "main.py": tablePython, "Main.java": tableJava },
};

export const LANGUAGE_NAMES = { "main.py": "Python", "main.cpp": "C++", "Main.java": "Java" };

export const programFile = signal("main.py");
/** Whether the code panel shows pseudocode in place of that program. */
export const isPseudocode = signal(true);

/** @param {Problem | "table"} name a problem's solution, or the lines that print a distance table */
export function programFor(name) {
  return linesOf(SOURCES[name][programFile.value], language.value);
}

/** @param {import("../common/records.js").Records} records */
export function rememberProgram(records) {
  const stored = records.load("program", ({ file, pseudocode }) => ({ file: String(file), pseudocode }));
  if (stored && Object.hasOwn(LANGUAGE_NAMES, stored.file)) {
    programFile.value = stored.file;
    isPseudocode.value = stored.pseudocode === true;
  }
  const choice = computed(() => ({ file: programFile.value, pseudocode: isPseudocode.value }));
  onChange(choice, (fields) => records.save("program", fields));
}
