// Opening the page and the command's links. Shell scripts stand in for other systems' programs.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { fromRoot, run, scratch } from "./support.js";

const onLinux = { skip: process.platform !== "linux" && "skipped: the stand-ins are for Linux" };
const NO_DISPLAY = { DISPLAY: "", WAYLAND_DISPLAY: "", WSL_DISTRO_NAME: "", BROWSER: "" };

/** The package, in a folder whose name an address would have to encode. */
const installed = join(scratch, "탈출 100%");
cpSync(fromRoot("cli"), join(installed, "cli"), { recursive: true });
cpSync(fromRoot("package.json"), join(installed, "package.json"));
cpSync(fromRoot("dist/index.html"), join(installed, "dist/index.html"));
symlinkSync(fromRoot("pkg"), join(installed, "pkg"), "junction");
const command = [process.execPath, join(installed, "cli/main.js")];

/** An opener that notes what it was handed, and then runs `script`. */
function installOpener(script) {
  const folder = join(installed, "node_modules/open");
  mkdirSync(folder, { recursive: true });
  const source = `module.exports = async (target) => {
    console.error(target);
    return require("node:child_process").spawn("sh", ["-c", "${script}"]);
  };`;
  writeFileSync(join(folder, "index.js"), source);
}

test("with no display, the command gives the page's address and exits 2", onLinux, () => {
  const { status, stdout, stderr } = run(command, "", NO_DISPLAY);
  assert.deepEqual([status, stdout], [2, ""]);
  assert.match(stderr, /no display.*\nfile:.*\/탈출%20100%25\/dist\/index\.html\n$/);
});

test("the opener is handed a path, and one that fails is reported", onLinux, () => {
  installOpener("exit 0");
  const opened = run(command, "", { DISPLAY: ":0" });
  assert.deepEqual([opened.status, opened.stderr], [0, `${installed}/dist/index.html\n`]);
  installOpener("exit 3");
  const failed = run(command, "", { DISPLAY: ":0" });
  assert.equal(failed.status, 2);
  assert.match(failed.stderr, /No browser could be started/);
});

test("with no display, npm start serves the page on the loopback address", onLinux, async () => {
  const options = { env: { ...process.env, ...NO_DISPLAY } };
  const server = spawn(process.execPath, [fromRoot("scripts/start.js")], options);
  try {
    let printed = "";
    for await (const chunk of server.stdout) {
      printed += chunk;
      if (printed.endsWith("/\n")) {
        break;
      }
    }
    const [address] = /^http:\/\/127\.0\.0\.1:\d+\/$/m.exec(printed);
    const response = await fetch(address);
    assert.equal(await response.text(), readFileSync(fromRoot("dist/index.html"), "utf8"));
  } finally {
    server.kill();
    await once(server, "exit");
  }
});

function linkOfFailure(variables) {
  const wrong = ["sh", "-c", "wc -c"];
  const { stdout } = run([...command, "check", "jailbreak", "--", ...wrong], "", variables);
  return /^Step through it: (.*)/m.exec(stdout)[1];
}

test("check's link is beside the page, where any browser that shows the page can read it", onLinux, () => {
  const link = linkOfFailure(NO_DISPLAY);
  assert.match(link, /\/탈출%20100%25\/dist\/failures\/\w+\.html$/);
  assert.match(readFileSync(new URL(link), "utf8"), /url=\.\.\/index\.html#v=1/);
});

test("on WSL, check's link names the file as Windows knows it", onLinux, () => {
  const wslpath = String.raw`#!/bin/sh
printf '%s\n' "//wsl.localhost/Ubuntu$2" | tr / '\\'`;
  writeFileSync(join(scratch, "wslpath"), wslpath, { mode: 0o755 });
  const link = linkOfFailure({ WSL_DISTRO_NAME: "Ubuntu", PATH: scratch + delimiter + process.env.PATH });
  assert.match(link, /^file:\/\/wsl\.localhost\/Ubuntu\/.*\/탈출%20100%25\/dist\/failures\/\w+\.html$/);
});
