// How a learner builds and runs their program, on their own system.

import { programFile } from "../../code/programs.js";

const isWindows = navigator.userAgent.includes("Windows");
/** @type {Record<string, string[]>} The last step runs the program. */
const STEPS = {
  "main.cpp": ["g++ -O2 main.cpp", isWindows ? ".\\a.exe" : "./a.out"],
  "main.py": [isWindows ? "python main.py" : "python3 main.py"],
  "Main.java": ["javac Main.java", "java -Xmx256m Main"],
};

export const stepsToRun = () => STEPS[programFile.value];

/**
 * One line that takes the input from a file.
 * @type {(file: string, options: { isTimed: boolean }) => string}
 */
export function lineToRun(file, { isTimed }) {
  const building = stepsToRun().slice(0, -1);
  const running = `${stepsToRun().at(-1)} < ${file}`;
  if (isWindows) {
    // PowerShell has no `<`.
    return `cmd /c "${[...building, running].join(" && ")}"`;
  }
  return [...building, isTimed ? `time ${running}` : running].join(" && ");
}
