// The notices that the licences of the bundled code require.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { TARGET } from "../setup/rust.js";
import { ask, ROOT } from "../setup/shell.js";

/** @typedef {{ name: string, folder: string }} Package */

/** It is under the same MIT terms as this project, and no package lists it. */
const RUST = "The Rust standard library: Copyright (c) The Rust Project Contributors";
const COPYRIGHT = /^\s*(copyright (\(c\)|\d)|©).*/gim;
/** The first words of the MIT, ISC and BSD licences. */
const TERMS = /(Permission is hereby granted|Permission to use|Redistribution and use)[\s\S]*/;
const PACKAGE_NAME = /node_modules\/((@[^/]+\/)?[^/]+)/;

/**
 * The crates that are linked into the WebAssembly, ours among them.
 * @returns {Package[]}
 */
function linkedCrates() {
  const tree = ask("cargo", "tree", `--target=${TARGET}`, "--edges=normal,no-proc-macro", "--prefix=none");
  const metadata = ask("cargo", "metadata", "--format-version=1", `--filter-platform=${TARGET}`);
  /** @type {{ name: string, version: string, manifest_path: string }[]} */
  const crates = JSON.parse(metadata).packages;
  return crates
    .filter(({ name, version }) => `\n${tree}`.includes(`\n${name} v${version}`))
    .map(({ name, manifest_path }) => ({ name, folder: dirname(manifest_path) }));
}

/**
 * @param {Iterable<string>} files
 * @returns {Package[]}
 */
function bundledPackages(files) {
  const names = new Set([...files].flatMap((path) => PACKAGE_NAME.exec(path)?.[1] ?? []));
  return [...names].sort().map((name) => ({ name, folder: join(ROOT, "node_modules", name) }));
}

/** @type {(folder: string) => string} */
function licenceIn(folder) {
  const licences = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  const file = licences.find((other) => /mit/i.test(other)) ?? licences[0];
  if (file) {
    return readFileSync(join(folder, file), "utf8");
  }
  // A package may name its licence and ship no copy of it.
  const { license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return license === "MIT" ? licenceIn(ROOT).replace(COPYRIGHT, "") : "";
}

/** @param {Package} licensed */
function readNotice({ name, folder }) {
  const text = licenceIn(folder);
  const terms = TERMS.exec(text)?.[0].replace(/\s+/g, " ").trim();
  if (!terms) {
    throw new Error(`${name} has no MIT, ISC or BSD licence file, so its notice cannot be written.`);
  }
  const copyrights = (text.match(COPYRIGHT) ?? []).map((line) => line.trim());
  return { holder: [name, ...copyrights].join(": "), terms };
}

/**
 * Each licence's terms once, under the packages that have them.
 * @param {Iterable<string>} files the paths of the files that are bundled with the WebAssembly
 */
export function writeNotices(files = []) {
  const notices = [...linkedCrates(), ...bundledPackages(files)].map(readNotice);
  notices.push({ holder: RUST, terms: readNotice({ name: "", folder: ROOT }).terms });
  /** @type {Map<string, string>} */
  const holdersByTerms = new Map();
  for (const { holder, terms } of notices) {
    holdersByTerms.set(terms, `${holdersByTerms.get(terms) ?? ""}${holder}\n`);
  }
  return [...holdersByTerms].map(([terms, holders]) => `${holders}\n${terms}\n`).join("\n");
}
