// Runs a learner's program once, without a shell, and says how it ended.

import { spawn } from "node:child_process";

/** @typedef {{ ending: "normal" | "crash" | "hang" | "flood", output: string, errors: string, status: string, milliseconds: number }} Run */

export const MAX_OUTPUT = 2 ** 20;
const ERRORS_KEPT = 1500;
/** A group of its own lets us end whatever the program started, too. Windows has no such groups. */
const HAS_GROUPS = process.platform !== "win32";

/** @type {() => void} */
let stopCurrent = () => {};
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.once(signal, () => {
    stopCurrent();
    process.kill(process.pid, signal);
  });
}

/**
 * @param {string[]} command
 * @param {string} input
 * @param {number} timeout in milliseconds
 * @returns {Promise<Run>}
 */
export function runProgram([file, ...args], input, timeout) {
  return new Promise((resolve, reject) => {
    const started = performance.now();
    const child = spawn(file, args, { detached: HAS_GROUPS });
    let [output, errors] = ["", ""];
    const stop = () => {
      try {
        if (child.pid) process.kill(HAS_GROUPS ? -child.pid : child.pid, "SIGKILL");
      } catch {
        // It has ended already.
      }
    };
    /** @type {(ending: Run["ending"], status?: string) => void} */
    const finish = (ending, status = "") => {
      clearTimeout(timer);
      for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
      if (ending === "hang" || ending === "flood") stop();
      resolve({ ending, output, errors, status, milliseconds: performance.now() - started });
    };
    const timer = setTimeout(finish, timeout, "hang");
    stopCurrent = stop;

    child.on("error", (error) => {
      clearTimeout(timer);
      reject(
        new Error(`Could not start ${file} (${error.message}). A program in this folder is written ./name.`),
      );
    });
    child.stdout.setEncoding("utf8").on("data", (chunk) => {
      output += chunk;
      if (output.length > MAX_OUTPUT) finish("flood");
    });
    child.stderr.setEncoding("utf8").on("data", (chunk) => {
      errors = (errors + chunk).slice(-ERRORS_KEPT);
    });
    // A program may end without reading its input; its output is what gets judged.
    child.stdin.on("error", () => {}).end(input);
    child.on("exit", stop);
    child.on("close", (code, signal) =>
      finish(code === 0 ? "normal" : "crash", signal ?? `exit status ${code}`),
    );
  });
}
