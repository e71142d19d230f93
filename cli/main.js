#!/usr/bin/env node
// The command: arguments in, exit status out.

import { createReadStream, readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { MAX_TEXT } from "../pkg/escape_bfs_constants.js";
import { CaseReader } from "../pkg/escape_bfs_internal.js";
import "./api.js";
import { check } from "./check/index.js";
import { LAYOUTS } from "./check/layout.js";
import { openPage } from "./page.js";

const HELP = `Usage:
  escape-bfs                  open the page in a browser
  escape-bfs solve [FILE]     print the judge's output for FILE, or for standard input
  escape-bfs check fire|jailbreak [OPTIONS] FILE
  escape-bfs check fire|jailbreak [OPTIONS] [--] COMMAND...
                              find an input on which a program is wrong, slow or out of memory
                              FILE is C, C++, Python, Java or JavaScript, or an executable

Options for check:
  --save FILE         write the failing input to FILE
  --seed N            which small maps are tried (default 1)
  --rounds N          how many inputs of up to 100 small maps (default 200 for machine code, otherwise 50)
  --timeout SECONDS   CPU time after which a run is ended (default 3 for machine code, otherwise 10)
  --memory MIB        the memory limit, on Linux (default 256 for machine code, otherwise 512)
  --layout NAME       Fire's input: ${Object.keys(LAYOUTS).join(", ")} (default: the one that it reads)

  -h, --help          show this text
  -v, --version       show the version

check exits 0 if it finds no failing input, 1 if it does, and 2 if it could not run or finish.
Example: escape-bfs check fire sol.cpp`;

const OPTIONS = /** @type {const} */ ({
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
  save: { type: "string" },
  seed: { type: "string" },
  rounds: { type: "string" },
  timeout: { type: "string" },
  memory: { type: "string" },
  layout: { type: "string" },
});

const UINT32_MAX = 2 ** 32 - 1;

/** @param {string | undefined} file */
async function solveFile(file) {
  const chunks = [];
  let size = 0;
  for await (const chunk of file === undefined || file === "-" ? process.stdin : createReadStream(file)) {
    size += chunk.length;
    chunks.push(chunk);
    // Enough for the reader to refuse it.
    if (size > MAX_TEXT) {
      break;
    }
  }
  const reader = new CaseReader(Buffer.concat(chunks).toString());
  let answers = "";
  for (let found = reader.nextCase(); found; found = reader.nextCase()) {
    answers += `${found.answer}\n`;
  }
  if (reader.ignoredCount() > 0) {
    console.error(`escape-bfs: ignored lines that are not part of a map: ${reader.ignoredLines()}`);
  }
  process.stdout.write(answers);
  return 0;
}

/** @type {(name: string, text: string | undefined, isValid: (value: number) => boolean) => number | undefined} */
function numberOption(name, text, isValid) {
  if (text === undefined) {
    return;
  }
  if (text.trim() && isValid(Number(text))) {
    return Number(text);
  }
  throw new Error(`"${text}" will not do for --${name}. See escape-bfs --help.`);
}

/**
 * Parts our arguments from the program's. PowerShell swallows `--`, so without one the program
 * starts at the third plain word, and only our own long options may follow it.
 * @param {string[]} argv
 */
function splitArguments(argv) {
  const { tokens } = parseArgs({ args: argv, options: OPTIONS, strict: false, tokens: true });
  const start = tokens.filter(({ kind }) => kind === "positional")[2]?.index ?? argv.length;
  const dashes = argv.indexOf("--");
  if (dashes >= 0 && dashes < start) {
    return { own: argv.slice(0, dashes), words: argv.slice(dashes + 1), isCommand: true };
  }
  const [own, words] = [argv.slice(0, start), argv.slice(start)];
  for (let index = 1; index < words.length; ) {
    const [, name = "", equals] = /^--(\w+)(=|$)/.exec(words[index]) ?? [];
    if (Object.entries(OPTIONS).some(([known, { type }]) => known === name && type === "string")) {
      own.push(...words.splice(index, equals ? 1 : 2));
    } else {
      index++;
    }
  }
  return { own, words, isCommand: false };
}

/**
 * @param {string} problem
 * @param {Partial<Record<"save" | "layout" | "seed" | "rounds" | "timeout" | "memory", string>>} values
 */
function checkOptions(problem, values) {
  const { save, layout } = values;
  if (layout !== undefined && (problem !== "fire" || !Object.hasOwn(LAYOUTS, layout))) {
    throw new Error(`--layout is for Fire, and is one of ${Object.keys(LAYOUTS).join(", ")}.`);
  }
  const isCount = (/** @type {number} */ value) =>
    Number.isInteger(value) && value >= 0 && value <= UINT32_MAX;
  const seconds = numberOption("timeout", values.timeout, (value) => value > 0 && value <= 86_400);
  return {
    save,
    layout,
    seed: numberOption("seed", values.seed, isCount) ?? 1,
    rounds: numberOption("rounds", values.rounds, (value) => isCount(value) && value > 0),
    timeout: seconds && seconds * 1000,
    memory: numberOption("memory", values.memory, (value) => isCount(value) && value > 0),
  };
}

/** @param {string[]} argv */
async function main(argv) {
  const { own, words, isCommand } = splitArguments(argv);
  const { values, positionals } = parseArgs({ args: own, allowPositionals: true, options: OPTIONS });
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  if (values.version) {
    console.log(JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")).version);
    return 0;
  }
  const [verb, subject] = positionals;
  if (argv.length === 0) {
    return openPage();
  }
  if (verb === "solve" && positionals.length + words.length <= 2) {
    return solveFile(subject ?? words[0]);
  }
  if (verb !== "check" || (subject !== "fire" && subject !== "jailbreak") || !words[0]) {
    throw new Error(`These arguments are not understood.\n\n${HELP}`);
  }
  return check(subject, { words, isCommand }, checkOptions(subject, values));
}

// A reader that has seen enough, such as `head`, is no fault.
process.stdout.on("error", (error) => process.exit(error.code === "EPIPE" ? process.exitCode : 2));
process.exitCode = await main(process.argv.slice(2)).catch((error) => {
  console.error(`escape-bfs: ${error.message}`);
  return "kind" in error ? 1 : 2;
});
