// Outside test data, which a clone may not have.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const SHARED = fileURLToPath(new URL("../../shared/", import.meta.url));

export const hasShared = existsSync(SHARED);
export const NO_SHARED = "skipped: ../shared is not there";

export function sharedCases(folder) {
  const names = readdirSync(SHARED + folder).filter((name) => name.endsWith(".in"));
  return names.map((name) => {
    const path = `${SHARED}${folder}/${name}`;
    const answers = path.replace(/\.in$/, ".ans");
    return {
      name,
      path,
      answers: existsSync(answers) ? readFileSync(answers, "utf8").trim().split(/\s+/) : [],
    };
  });
}
