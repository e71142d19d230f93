// Builds Java, under any class and package name, with JDK 8 or later.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { scratchPath } from "../scratch.js";
import { compile, readSource } from "./compile.js";

const COMMENT = /\/\*[\s\S]*?\*\/|\/\/.*/g;
const PUBLIC_CLASS = /([ \t]*)\bpublic\s+(?:final\s+)?class\s+([\p{L}\p{N}_$]+)/gu;
/** A class file stores a name after its length. A class that only mentions `main` has it too. */
const MAIN_IN_CLASS_FILE = "\x00\x04main";

/**
 * The public class that is indented least. Java wants the file named after it.
 * @param {string} text
 */
function publicClassOf(text) {
  const declarations = [...text.replace(COMMENT, "").matchAll(PUBLIC_CLASS)];
  declarations.sort((a, b) => a[1].length - b[1].length);
  return declarations[0]?.[2];
}

/**
 * The class to run, among those that may have a main method: the expected one, or else the least nested.
 * @type {(folder: string, expected: string) => string | undefined}
 */
function findMainClass(folder, expected) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".class"))
    .filter((path) => readFileSync(join(folder, path)).includes(MAIN_IN_CLASS_FILE))
    .map((path) => path.slice(0, -".class".length));
  const depth = (/** @type {string} */ path) => path.split("$").length;
  paths.sort((a, b) => depth(a) - depth(b));
  const main = paths.find((path) => basename(path) === expected) ?? paths[0];
  return main?.replace(/[\\/]/g, ".");
}

/** @type {(source: string) => Promise<import("./index.js").Program>} */
export async function buildJava(source) {
  // Class names become file names, which are often Korean.
  process.env.LC_ALL = "C.UTF-8";
  const text = readSource(source);
  const name = publicClassOf(text) ?? "Main";
  const copy = scratchPath(`${name}.java`);
  const classes = scratchPath("classes");
  writeFileSync(copy, text);
  mkdirSync(classes);
  await compile(["javac", "-encoding", "UTF-8", "-nowarn", "-d", classes, copy]);

  const main = findMainClass(classes, name);
  if (!main) {
    throw new Error(`${source} has no class with a main method.`);
  }
  return {
    command: ["java", "-Xss64m", "-XX:+UseSerialGC", "-DONLINE_JUDGE=1", "-DBOJ=1", "-cp", classes, main],
  };
}
