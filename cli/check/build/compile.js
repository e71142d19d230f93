// What the builders of all languages share.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { stopAtExit } from "../scratch.js";
import { stop } from "../start.js";
import { harmless } from "../terminal.js";

const MOST_ERROR_LINES = 30;
const MOST_ERROR_CHARACTERS = 100_000;
const MOST_SECONDS = 120;

/** The compiler ran to its end, and refused the source. */
export class CompileError extends Error {}

/** @param {string} path */
export const readSource = (path) => new TextDecoder().decode(readFileSync(path));

/**
 * Runs a compiler, and throws what it says if it fails.
 * @param {string[]} command
 */
export async function compile([compiler, ...args]) {
  // A process group of its own lets us end the compiler's helpers too.
  const child = spawn(compiler, args, {
    stdio: ["ignore", "ignore", "pipe"],
    detached: process.platform !== "win32",
  });
  const stopChild = () => stop(child);
  stopAtExit.add(stopChild);
  let errors = "";
  child.stderr.setEncoding("utf8").on("data", (text) => {
    errors = (errors + text).slice(0, MOST_ERROR_CHARACTERS);
  });
  // Ticks are counted, and not the clock, so that a pause with Ctrl-Z takes nothing off the limit.
  let seconds = 0;
  const ticker = setInterval(() => {
    seconds++;
    if (seconds >= MOST_SECONDS) {
      stopChild();
    }
  }, 1000);

  try {
    await once(child, "close");
  } catch {
    throw new Error(`${compiler} is needed for this file, and it is not installed or not on PATH.`);
  } finally {
    clearInterval(ticker);
    stopAtExit.delete(stopChild);
  }
  if (seconds >= MOST_SECONDS) {
    throw new Error(
      `${basename(compiler)} was stopped, because it had not finished after ${MOST_SECONDS} seconds.`,
    );
  }
  if (child.exitCode !== 0) {
    const lines = harmless(errors).trimEnd().split("\n", MOST_ERROR_LINES);
    throw new CompileError(`Compile error. ${basename(compiler)} said:\n\n${lines.join("\n")}`);
  }
}
