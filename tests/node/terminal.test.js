import assert from "node:assert/strict";
import { test } from "node:test";
import { printedLines } from "../../www/classroom/check/terminal.js";

const INPUT = "2\n3 1\n#@#\n2 1\n@*\n";

test("prompts and typed input are dropped, wherever the answers fall among them", () => {
  const prompts = ["$", "kim@pc:~/bfs$", "(base) kim@mac bfs %", "[kim@pc bfs]$", "PS C:\\bfs>", "C:\\bfs>"];
  for (const prompt of prompts) {
    for (const run of ["1\n2\n", `${INPUT}1\n2\n`, "2\r\n3 1\r\n#@#\r\n1\r\n2 1\r\n@*\r\n2\r\n"]) {
      assert.deepEqual(printedLines(`${prompt} ./main\n${run}${prompt} `, INPUT), ["1", "2"], prompt);
    }
  }
});

test("what the program printed is kept, even where it looks like input or a prompt", () => {
  for (const printed of [
    ["2", "1"],
    ["#@#", ".@.#", "$.#$"],
    ["Enter the size:", "1"],
  ]) {
    assert.deepEqual(printedLines(printed.join("\n"), INPUT), printed);
  }
  assert.deepEqual(printedLines(`${INPUT}#@#\n`, INPUT), ["#@#"]);
});

test("the last answer is kept when a prompt follows it on the same line", () => {
  for (const prompt of ["%", "kim@pc:~/bfs$ ", "(base) kim@pc:~$", "[kim@pc bfs]$", "PS C:\\bfs>"]) {
    for (const last of ["15", "IMPOSSIBLE"]) {
      assert.deepEqual(printedLines(`1\n${last}${prompt}`, INPUT), ["1", last], prompt);
    }
  }
});

test("a program that prints only its input is not said to print nothing", () => {
  assert.equal(printedLines(INPUT, INPUT).length, 5);
});
