// Running commands in the checkout. Set-up comes before `node_modules`, so it imports only from Node.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** Tools are kept outside the checkout, so that a fresh clone is quick too. */
export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "escape-bfs");
export const isWindows = process.platform === "win32";
/** Whether npm is installing or packing this package. */
export const isPreparing = process.env.npm_lifecycle_event === "prepare";

/** @param {string} message */
export function say(message) {
  console.error(`\n» ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function giveUp(message) {
  say(message);
  process.exit(1);
}

/** @type {import("node:child_process").SpawnOptions} */
const IN_CHECKOUT = {
  cwd: ROOT,
  // `npm pack` prints the tarball's name, and scripts expect nothing else there.
  stdio: ["inherit", isPreparing ? process.stderr : process.stdout, "inherit"],
};

/**
 * Runs a command, and ends this process if it fails.
 * @param {string} command
 * @param {string[]} args
 */
export function run(command, ...args) {
  const { status, error } = spawnSync(command, args, IN_CHECKOUT);
  if (status !== 0) {
    const reason = error ? ` (${error.message})` : "";
    giveUp(`Failed: ${command} ${args.join(" ")}${reason}`);
  }
}

/**
 * Runs commands at the same time. Once all have ended, it ends this process if any failed.
 * @param {string[][]} commands
 */
export async function runTogether(...commands) {
  const children = commands.map(([command, ...args]) => spawn(command, args, IN_CHECKOUT));
  await Promise.all(children.map((child) => once(child, "exit")));
  const failed = children.find((child) => child.exitCode !== 0);
  if (failed) {
    giveUp(`Failed: ${failed.spawnargs.join(" ")}`);
  }
}

/**
 * @param {string} script a path under node_modules
 * @param {string[]} args
 */
export function runPackage(script, ...args) {
  run(process.execPath, join(ROOT, "node_modules", script), ...args);
}

/**
 * What a command prints, or "" if it is missing or fails.
 * @param {string} command
 * @param {string[]} args
 */
export function ask(command, ...args) {
  const { status, stdout } = spawnSync(command, args, { cwd: ROOT, encoding: "utf8" });
  return status === 0 ? stdout.trim() : "";
}

/** @param {string} folder */
export function putFirstOnPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}

/**
 * @param {string} version such as "1.95.0"
 * @param {string} other
 */
export function isOlder(version, other) {
  return version.localeCompare(other, "en", { numeric: true }) < 0;
}
