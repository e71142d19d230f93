// Installs tools from conda-forge, each into an environment of its own in the cache.

import { join } from "node:path";
import { ask, CACHE, isWindows, run, say } from "./shell.js";

export function hasMicromamba() {
  return Boolean(ask("micromamba", "--version"));
}

/**
 * The folder that holds an environment's programs, once it is installed.
 * @param {string} environment
 */
export function condaPrograms(environment) {
  return join(CACHE, environment, isWindows ? "Library/bin" : "bin");
}

/** @type {(environment: string, packages: string[]) => void} */
export function installFromConda(environment, packages) {
  const prefix = join(CACHE, environment);
  say(`Installing ${packages.join(" and ")} into ${prefix} (once)`);
  run("micromamba", "create", "--yes", "--quiet", "--prefix", prefix, "-c", "conda-forge", ...packages);
}
