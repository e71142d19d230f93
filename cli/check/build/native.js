// Builds C and C++, with whichever compiler the machine has.

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { scratchPath } from "../scratch.js";
import { words } from "../terminal.js";
import { CompileError, compile } from "./compile.js";

/** @typedef {import("./index.js").Program} Program */

/**
 * Judges offer several standards, and each takes names that an older program may use, such as `size`.
 * Only C++11 still has `gets`.
 * Compilers old and new know C++20 as 2a, and C++23 as 2b.
 */
const CPP_STANDARDS = ["gnu++2a", "gnu++17", "gnu++2b", "gnu++14", "gnu++11"];
const C_STANDARDS = ["gnu11", "gnu2x"];

const JUDGE_FLAGS = ["-w", "-DONLINE_JUDGE", "-DBOJ"];
const GUARD_FLAGS = ["-O1", "-fsanitize=bounds", "-fno-sanitize-recover=all"];

/** @type {Partial<Record<NodeJS.Platform, string[]>>} Here the linker sets the stack's size: 256 MiB. */
const STACK_FLAGS = {
  darwin: ["-Wl,-stack_size,0x10000000"],
  win32: ["-Wl,--stack,0x10000000"],
};

const STANDARD_HEADERS = words(`
  algorithm array bit bitset cassert cctype cfloat chrono climits cmath complex cstdint cstdio cstdlib cstring
  ctime deque fstream functional iomanip iostream iterator limits list map memory numeric optional queue random
  ranges set span sstream stack string string_view tuple unordered_map unordered_set utility vector`);

/** Flags that supply GCC's `<bits/stdc++.h>` to a compiler that lacks it, as Apple's does. */
function supplyGccHeader() {
  const folder = scratchPath("include");
  const includes = STANDARD_HEADERS.map(
    (name) => `#if __has_include(<${name}>)\n#include <${name}>\n#endif\n`,
  );
  mkdirSync(join(folder, "bits"), { recursive: true });
  writeFileSync(join(folder, "bits", "stdc++.h"), includes.join(""));
  return ["-idirafter", folder];
}

/**
 * As for `make`, the variable may hold flags too.
 * @type {(variable: string, usual: string) => string[]}
 */
function compilerFrom(variable, usual) {
  const chosen = process.env[variable]?.trim() || usual;
  return existsSync(chosen) ? [chosen] : words(chosen);
}

/** @type {(compiler: string[], source: string) => Promise<Program>} */
async function buildPlainAndGuarded(compiler, source) {
  const plain = scratchPath("plain.exe");
  const guarded = scratchPath("guarded.exe");
  const common = [...compiler, ...JUDGE_FLAGS, ...(STACK_FLAGS[process.platform] ?? []), source, "-lm"];
  const [plainBuild, guardedBuild] = await Promise.allSettled([
    compile([...common, "-O2", "-o", plain]),
    compile([...common, ...GUARD_FLAGS, "-o", guarded]),
  ]);
  if (plainBuild.status === "rejected") {
    throw plainBuild.reason;
  }
  // Not every compiler can check bounds, and the verdict does without.
  const canGuard = guardedBuild.status === "fulfilled";
  return { command: [plain], isNative: true, guarded: canGuard ? [guarded] : undefined };
}

/** @type {(compiler: string[], standards: string[], source: string) => Promise<Program>} */
async function buildInAnyStandard(compiler, standards, source) {
  /** @type {Error[]} */
  const errors = [];
  for (const standard of standards) {
    try {
      return await buildPlainAndGuarded([...compiler, `-std=${standard}`], source);
    } catch (error) {
      if (!(error instanceof CompileError)) {
        throw error;
      }
      errors.push(error);
    }
  }
  // A compiler that does not know a standard says so, and nothing about the source.
  throw errors.find(({ message }) => message.includes(basename(source))) ?? errors[0];
}

/** @param {string} source */
export function buildCpp(source) {
  return buildInAnyStandard([...compilerFrom("CXX", "g++"), ...supplyGccHeader()], CPP_STANDARDS, source);
}

/** @param {string} source */
export function buildC(source) {
  return buildInAnyStandard(compilerFrom("CC", "gcc"), C_STANDARDS, source);
}
