// The built page: opening it, and links into it.

import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { keepFile } from "./keep.js";

const PAGE = fileURLToPath(new URL("../dist/index.html", import.meta.url));
/** Some browsers may not read hidden or temporary folders. One that can read the page can read this. */
const FORWARDS = join(dirname(PAGE), "failures");
const OPENER_MILLISECONDS = 1500;
const ENCODED_NON_ASCII = /(%[89A-F][0-9A-F])+/g;

/** On Linux, a browser needs a display, unless Windows or BROWSER provides one. */
export function hasDisplay() {
  if (process.platform !== "linux") {
    return true;
  }
  return ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME", "BROWSER"].some((name) => process.env[name]);
}

/**
 * On WSL the browser runs in Windows, which knows the file by another path.
 * @param {string} path
 */
function fileUrlOf(path) {
  if (!process.env.WSL_DISTRO_NAME) {
    return pathToFileURL(path);
  }
  const { status, stdout } = spawnSync("wslpath", ["-aw", path], { encoding: "utf8" });
  return status === 0 ? pathToFileURL(stdout.trimEnd(), { windows: true }) : pathToFileURL(path);
}

/**
 * A file's address, to be printed. Windows does not open one whose Korean letters are percent-encoded.
 * @param {string} path
 */
export function addressOf(path) {
  return fileUrlOf(path).href.replace(ENCODED_NON_ASCII, decodeURIComponent);
}

/** Whether a browser was started. */
async function startBrowser() {
  try {
    const { default: open } = await import("open");
    // It gets a path, which it converts on WSL. It would pass an address on as it is.
    const opener = await open(PAGE);
    if (opener.exitCode === null) {
      // An opener that fails does so at once. One that works may last as long as the browser.
      await Promise.race([once(opener, "exit"), setTimeout(OPENER_MILLISECONDS)]);
    }
    return !opener.exitCode;
  } catch {
    return false;
  }
}

export async function openPage() {
  const address = addressOf(PAGE);
  const byHand = `Open this in a browser, or copy the file to one:\n${address}`;
  if (!hasDisplay()) {
    throw new Error(`There is no display here. ${byHand}`);
  }
  if (!(await startBrowser())) {
    throw new Error(`No browser could be started. ${byHand}`);
  }
  console.log(`Opening ${address}`);
  return 0;
}

/**
 * A version 1 link, which every release of the page opens. See docs/formats.md.
 * @type {(problem: string, text: string, mistake?: string) => string}
 */
export function linkTo(problem, text, mistake) {
  const fields = {
    v: "1",
    problem,
    ...(mistake && { mistake }),
    map: deflateSync(text).toString("base64url"),
  };
  return `${addressOf(PAGE)}#${new URLSearchParams(fields)}`;
}

/**
 * An address with no fragment that leads to `link`. System openers drop the fragment of a file's address.
 * @param {string} link
 */
export function forwardTo(link) {
  const target = `../index.html${new URL(link).hash}`.replaceAll("&", "&amp;");
  const path = keepFile(
    FORWARDS,
    `<!doctype html><meta http-equiv="refresh" content="0;url=${target}">\n`,
    "html",
  );
  return path && addressOf(path);
}
