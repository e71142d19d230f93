// Builds a program as `check` does, and runs it once on standard input: node run-once.js FILE|COMMAND…

import { text } from "node:stream/consumers";
import { buildProgram } from "../../cli/check/build/index.js";
import { runProgram } from "../../cli/check/run.js";

const { command } = await buildProgram(process.argv.slice(2), false);
const { output, errors } = await runProgram(command, await text(process.stdin), {
  time: 600_000,
  memory: 512,
});
process.stdout.write(output);
process.stderr.write(errors);
