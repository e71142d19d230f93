// The link format, described in docs/formats.md.

import { MAX_SIDE } from "../../pkg/escape_bfs_constants.js";
import { nextTask } from "../common/tasks.js";
import { holdsMap, mistakesOf, readCase, refusalError } from "../viewer/index.js";
import { V1_SLIDES } from "./v1-slides.js";

/**
 * @typedef {object} Link
 * @property {string} [problem]
 * @property {string} [map] the judge's text
 * @property {string} [slide] in place of a map
 * @property {string} [lesson] the text of a teacher's own
 * @property {string} [mistake]
 * @property {string} [phase]
 * @property {number} [tick]
 * @property {boolean} [turn] the map is to be solved by hand
 * @property {boolean} [embed]
 * @property {string} [view] a part of a tab. An address can only name one alone, as in `#check`.
 */

/** A map's link is still written as version 1, which every release opens. */
const VERSION = 2;
const BARE_VIEWS = ["lesson", "check", "table"];
/** Under what every current browser accepts in an address. */
const MAX_PACKED = 64_000;
/** The browser compresses on the main thread, and would take half a second over a large maze. */
const PACK_AT_ONCE = 2 ** 17;
/** A kilobyte can unpack to a megabyte. */
const UNPACK_AT_ONCE = 2 ** 10;
/** The text of the largest map: its rows with their line ends, and its two short first lines. */
const MAX_UNPACKED = MAX_SIDE * (MAX_SIDE + 2) + 64;

export function damagedLink() {
  return refusalError({ kind: "link-damaged" });
}

/**
 * The fragment of a link somewhere in `text`. Whatever stands before it is of no interest.
 * @param {string} text
 */
export function findLink(text) {
  return /#(v=\d+&[\w&=%.-]*[\w=%-]|(?:lesson|check|table)(?=\s*$))/.exec(text)?.[1];
}

/**
 * Passes bytes through a transform a piece at a time, and gives up once it has made more than `limit`.
 * @param {Uint8Array} bytes
 * @param {GenericTransformStream} transform
 * @param {{ piece: number, limit: number, between?: () => Promise<unknown> }} pace
 */
async function transformUpTo(bytes, transform, { piece, limit, between }) {
  let offset = 0;
  const pieces = new ReadableStream({
    async pull(controller) {
      if (offset >= bytes.length) {
        controller.close();
        return;
      }
      if (offset > 0) {
        await between?.();
      }
      controller.enqueue(bytes.subarray(offset, offset + piece));
      offset += piece;
    },
  });
  const reader = pieces.pipeThrough(transform).getReader();
  const chunks = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    size += chunk.value.length;
    if (size > limit) {
      await reader.cancel();
      return null;
    }
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/**
 * A text as a link holds it, or null if that would be too long.
 * @param {string} text
 */
export async function pack(text) {
  // Base64 takes four characters for three bytes.
  const pace = { piece: PACK_AT_ONCE, limit: (MAX_PACKED * 3) / 4, between: nextTask };
  const bytes = await transformUpTo(new TextEncoder().encode(text), new CompressionStream("deflate"), pace);
  if (!bytes) {
    return null;
  }
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} packed */
async function unpack(packed) {
  let bytes;
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const compressed = Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
    bytes = await transformUpTo(compressed, new DecompressionStream("deflate"), {
      piece: UNPACK_AT_ONCE,
      limit: MAX_UNPACKED,
    });
  } catch {
    throw damagedLink();
  }
  if (!bytes) {
    throw refusalError({ kind: "link-too-large" });
  }
  return new TextDecoder().decode(bytes);
}

/**
 * @param {Link} link
 * @param {string} [packed] its map or lesson. It goes last, so that a link cut short fails its checksum
 */
export function writeLink({ problem, slide, mistake, phase, tick, turn, embed }, packed) {
  const fields = {
    v: slide ? VERSION : 1,
    problem,
    slide,
    mistake,
    phase,
    tick,
    turn: turn ? 1 : undefined,
    embed: embed ? 1 : undefined,
    [slide ? "lesson" : "map"]: packed,
  };
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return given.map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`).join("&");
}

/**
 * A version 1 link to a slide opens that slide's map, outside the lesson.
 * @type {(slide: string, link: Link) => Link}
 */
function fromFirstLesson(slide, { phase, tick, embed }) {
  if (!Object.hasOwn(V1_SLIDES, slide)) {
    throw damagedLink();
  }
  const opening = V1_SLIDES[slide];
  const problem = readCase(opening.map).problem;
  return phase ? { ...opening, problem, embed, phase, tick } : { ...opening, problem, embed };
}

/**
 * @param {string} fragment
 * @returns {Promise<Link>}
 */
export async function readLink(fragment) {
  if (BARE_VIEWS.includes(fragment)) {
    return { view: fragment };
  }
  const { v, map, slide, lesson, tick = "0", ...others } = Object.fromEntries(new URLSearchParams(fragment));
  const version = Number(v);
  if (version > VERSION) {
    throw refusalError({ kind: "link-newer" });
  }
  if (!(version >= 1) || !(map || slide) || !/^\d+$/.test(tick)) {
    throw damagedLink();
  }
  const { problem, mistake, phase, turn, embed } = others;
  const link = { problem, mistake, phase, tick: Number(tick), turn: turn === "1", embed: embed === "1" };
  if (map) {
    return { ...link, map: await unpack(map) };
  }
  if (version === 1) {
    return fromFirstLesson(slide, link);
  }
  return { ...link, slide, lesson: lesson ? await unpack(lesson) : undefined };
}

/**
 * A link's map. Throws if the link's other fields do not go with it.
 * @param {Link} link
 */
export function mapIn({ map = "", problem, mistake }) {
  const found = readCase(map);
  if (problem !== found.problem || (mistake && !mistakesOf(found.problem).includes(mistake))) {
    throw damagedLink();
  }
  return found;
}

/**
 * The fragment that a pasted text stands for. A post whose link was cut short may still hold the case.
 * @param {string} text
 */
export async function linkMeantBy(text) {
  const fragment = findLink(text);
  if (!fragment || !holdsMap(text)) {
    return fragment;
  }
  return readLink(fragment).then(
    () => fragment,
    () => undefined,
  );
}
