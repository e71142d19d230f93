import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { escapeBfs, scratch } from "./support.js";

test("solve reads a file or standard input", () => {
  const path = join(scratch, "two cases.in");
  writeFileSync(path, "\ufeff2\r\n1 1\r\n@\r\n3 3\r\n###\r\n#@#\r\n###\r\n");
  assert.equal(escapeBfs(["solve", path]).stdout, "1\nIMPOSSIBLE\n");
  assert.equal(escapeBfs(["solve"], "$$").stdout, "0\n");
});

test("solve lists the lines that it ignored on standard error", () => {
  const { status, stdout, stderr } = escapeBfs(["solve"], "### Input\n```\n1 1\n@\n```\n");
  assert.deepEqual([status, stdout], [0, "1\n"]);
  assert.match(stderr, /not part of a map: 1–2, 5\n$/);
  assert.equal(escapeBfs(["solve"], "@").stderr, "");
});

test("solve sends bad input to standard error, with its line", () => {
  const { status, stdout, stderr } = escapeBfs(["solve"], "@.\n.X");
  assert.deepEqual([status, stdout], [1, ""]);
  assert.match(stderr, /Line 2, column 2/);
  assert.match(escapeBfs(["solve"], Buffer.from("\ufeff1\r\n1 1\r\n@\r\n", "utf16le")).stderr, /UTF-16/);
  assert.match(escapeBfs(["solve"], Buffer.alloc(2 ** 27 + 1, " ")).stderr, /128 MiB/);
});

test("help and version are printed, and anything unknown exits 2", () => {
  assert.match(escapeBfs(["--help"]).stdout, /escape-bfs check fire\|jailbreak/);
  assert.match(escapeBfs(["--version"]).stdout, /^\d+\.\d+\.\d+\n$/);
  for (const args of [
    ["dance"],
    ["check", "fire"],
    ["check", "flood", "--", "x"],
    ["check", "fire", "--seed", "x", "--", "x"],
    ["solve", join(scratch, "none")],
  ]) {
    assert.equal(escapeBfs(args).status, 2, args.join(" "));
  }
});
