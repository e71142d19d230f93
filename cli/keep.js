// Files that outlast the command.

import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const NAME_LENGTH = 10;

/**
 * Writes a file that is named after its text. Returns its path, or undefined if it cannot be written.
 * @type {(folder: string, text: string, extension: string) => string | undefined}
 */
export function keepFile(folder, text, extension) {
  const name = createHash("sha256").update(text).digest("hex").slice(0, NAME_LENGTH);
  const path = join(folder, `${name}.${extension}`);
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(path, text);
    return path;
  } catch {
    return undefined;
  }
}
