// The engine gives each cell a slot: one for each tile, and then a run of levels for each hue.
// A palette gives each slot a colour.

import { HUES, LEVELS, TILE_SLOTS, TILES } from "../../../pkg/escape_bfs_constants.js";
import { between } from "./geometry.js";

/** @import { Colours } from "../../common/theme.js" */
/** @import { Palette } from "./types.js" */

/** @typedef {{ red: number, green: number, blue: number }} Rgb */

/** The levels from `oldest` to `newest` are those of popped cells. */
const LEVEL = { faint: 0, door: 1, oldest: 2, newest: LEVELS - 2, front: LEVELS - 1 };
/** How much of a search's hue is mixed into the floor, or into a door. */
const TINT = { faint: 0.09, door: 0.15 };

/** Cells large enough to carry shapes have quiet grounds: a tile or a door is drawn on them. */
const NEAR = {
  tiles: {
    floor: "floor",
    wall: "wall",
    door: "floor",
    fire: "floor",
    person: "floor",
    goal: "floor",
    ring: "ring",
  },
  tint: { oldest: 0.14, newest: 0.22 },
  isNear: true,
};
/** On smaller cells, colour alone must tell a door, a fire or a search's front. */
const FAR = {
  tiles: { ...NEAR.tiles, door: "door", fire: "fire", goal: "good" },
  tint: { oldest: 0.16, newest: 0.4 },
  isNear: false,
};

/** @typedef {{ tiles: Record<string, string>, tint: typeof NEAR.tint, isNear: boolean }} Scheme */

/** @type {(hex: string) => Rgb} */
function parseColour(hex) {
  const [red, green, blue] = (hex.match(/\w\w/g) ?? []).map((digits) => Number.parseInt(digits, 16));
  return { red, green, blue };
}

/** @type {(fromHex: string, toHex: string, share: number) => Rgb} */
function mix(fromHex, toHex, share) {
  const from = parseColour(fromHex);
  const to = parseColour(toHex);
  return {
    red: Math.round(between(from.red, to.red, share)),
    green: Math.round(between(from.green, to.green, share)),
    blue: Math.round(between(from.blue, to.blue, share)),
  };
}

/** @type {(colours: Palette["colours"], hue: string, level: number, scheme: Scheme) => Rgb} */
function levelColour(colours, hue, level, { tint, isNear }) {
  const freshness = Math.max(0, level - LEVEL.oldest) / (LEVEL.newest - LEVEL.oldest);
  const isBurning = hue === "blaze" || (hue === "fire" && !isNear);
  if (level === LEVEL.faint) {
    return mix(colours.floor, colours[hue], TINT.faint);
  }
  if (level === LEVEL.front) {
    const front = isBurning ? { near: "flare", far: "front" } : { near: "floor", far: hue };
    return parseColour(colours[isNear ? front.near : front.far]);
  }
  if (isBurning) {
    return mix(colours.ember, colours.blaze, freshness);
  }
  if (level === LEVEL.door && !isNear) {
    return mix(colours.door, colours[hue], TINT.door);
  }
  return mix(colours.floor, colours[hue], between(tint.oldest, tint.newest, freshness));
}

/**
 * The colour of each slot, or null where nothing is drawn.
 * @type {(colours: Palette["colours"], scheme: Scheme) => (Rgb | null)[]}
 */
function slotColours(colours, scheme) {
  const tiles = Array.from({ length: TILE_SLOTS }, (_, slot) => {
    const name = scheme.tiles[TILES[slot]];
    return name ? parseColour(colours[name]) : null;
  });
  const levels = HUES.flatMap((hue) =>
    Array.from({ length: LEVELS }, (_, level) => levelColour(colours, hue, level, scheme)),
  );
  return [...tiles, ...levels];
}

/** @param {Rgb | null} colour */
function toCss(colour) {
  return colour ? `rgb(${colour.red} ${colour.green} ${colour.blue})` : "transparent";
}

/**
 * The four bytes of an `ImageData` pixel, as one number.
 * @param {Rgb | null} colour
 */
function toPixel(colour) {
  return colour ? 0xff000000 | (colour.blue << 16) | (colour.green << 8) | colour.red : 0;
}

/** @type {(colours: Colours) => Palette} */
export function makePalette(colours) {
  return {
    colours,
    near: slotColours(colours, NEAR).map(toCss),
    far: Uint32Array.from(slotColours(colours, FAR), toPixel),
    tintOf: (hue) => toCss(levelColour(colours, hue, LEVEL.oldest, NEAR)),
  };
}
