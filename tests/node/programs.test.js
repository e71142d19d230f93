// The code panel's programs, run as the judge would run them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { solve } from "../../cli/api.js";
import { Check, sampleInput } from "../../pkg/escape_bfs_internal.js";
import { BUILDS } from "../programs.js";
import { hasShared, NO_SHARED, sharedCases } from "../shared.js";
import { fromRoot, isInstalled, run, scratch } from "./support.js";

const STEP_TAGS = { fire: ["neighbours", "exit", "safe", "nothing"], jailbreak: ["front", "sum"] };

for (const problem of ["fire", "jailbreak"]) {
  for (const [file, { needs, build, start }] of Object.entries(BUILDS)) {
    const [source, out] = [fromRoot(`www/code/${problem}/${file}`), join(scratch, `${problem}-${file}.out`)];

    test(`${problem}/${file} has a line for every step and every mistake`, () => {
      const tags = [...readFileSync(source, "utf8").matchAll(/ @ (.+)/g)].flatMap((match) =>
        match[1].split(" "),
      );
      const common = ["start", "pop", "offMap", "wall", "seen", "back", "answer", "impossible"];
      assert.deepEqual(
        tags.sort(),
        [...common, ...STEP_TAGS[problem], ...Check.mistakes(problem).map(({ id }) => id)].sort(),
      );
    });

    test(`${problem}/${file} gives the right answers`, {
      skip: !isInstalled(needs) && `skipped: no ${needs}`,
    }, async (t) => {
      if (build) {
        assert.equal(run(build(source, out)).stderr, "");
      }
      for (const input of [Check.diagnosticInput(problem), sampleInput(problem, 1, 50)]) {
        assert.equal(run(start(source, out), input).stdout, solve(input));
      }
      await t.test("on the outside data too", { skip: !hasShared && NO_SHARED }, () => {
        const judged = sharedCases("judge-data").filter(
          ({ name }) => needs === "g++" || name.includes("sample"),
        );
        for (const { name, path, answers } of [...judged, ...sharedCases("cases/clean")].filter(({ name }) =>
          name.startsWith(problem),
        )) {
          assert.deepEqual(
            run(start(source, out), readFileSync(path)).stdout.trim().split(/\s+/),
            answers,
            name,
          );
        }
      });
    });
  }
}
