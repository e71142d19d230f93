// The viewer's shared types. Those of the engine's own data come from the Rust.

import type { ReadonlySignal } from "@preact/signals";
import type { MARKS, STRIDES, TILES, VERDICTS } from "../../pkg/escape_bfs_constants.js";
import type { Note, Point } from "../../pkg/escape_bfs_internal.js";
import type { Language } from "../common/phrases.js";
import type { Colours } from "../common/theme.js";
import type { Pen, Scene, Snapshot } from "./picture/types.js";

export type {
  Case,
  Chip,
  Frame,
  Neighbour,
  Note,
  Outcome,
  Phase,
  Point,
  Problem,
  Topic,
} from "../../pkg/escape_bfs_internal.js";
export type { Timeline } from "./timeline.js";
export type { Viewer } from "./viewer.js";

export type PopNote = Extract<Note, { kind: "pop" }>;
export type ExitNote = Extract<Note, { kind: "exit" }>;
export type SumNote = Extract<Note, { kind: "sum" }>;
export type Tile = (typeof TILES)[number];
export type Stride = (typeof STRIDES)[number];
export type Paint = "wall" | "floor" | "fire" | "door" | "person" | "goal";
export type Tool = Paint | "move";

/** What a viewer's owner decides.  */
export interface Options {
  /** One case, as the judge's text. */
  map: ReadonlySignal<string>;
  language: ReadonlySignal<Language>;
  colours: ReadonlySignal<Colours>;
  /** The id of a mistake of the map's problem, to run beside the right method. */
  mistake?: ReadonlySignal<string | undefined>;
  /** For a search made by hand: the search, row and column of each push so far. */
  pushes?: ReadonlySignal<number[] | undefined>;
  /** The moments that may be shown. By default, all of them. */
  range?: ReadonlySignal<Range | undefined>;
  display?: ReadonlySignal<Display>;
  /** A cell to mark with a dashed outline. */
  marked?: ReadonlySignal<Point | null>;
  decor?: ReadonlySignal<Decor>;
  /** While this is false, the viewer neither draws nor plays. */
  isOnScreen?: ReadonlySignal<boolean>;
  /** Takes the map as a stroke has left it. The board changes only if `map` then does. */
  onEdit?: (text: string) => void;
  /** Says whether it took a click on a cell or a chip. One that it leaves opens the cell's card. */
  onCellClick?: (cell: Point) => boolean;
}

/** What is added to the usual picture, or taken from it. */
export interface Display {
  isEditable?: boolean;
  /** No way out, stripes, cards, tried sums or answer are shown or handed out. */
  hidesAnswer?: boolean;
  hidesTransport?: boolean;
  hidesDeque?: boolean;
  /** The map takes the room of the deque, for an owner that shows no step which needs it. */
  hidesStrip?: boolean;
  hidesThumbnails?: boolean;
  showsParents?: boolean;
  /** The viewer is part of a longer page, so the wheel always scrolls. */
  isFigure?: boolean;
}

/** What an owner adds to the picture, and to any that is saved of it. */
export interface Decor {
  /** These take the place of the viewer's own. */
  words?: { title: string; sentence: string; hue: string };
  /** Changes a scene's cells before they are drawn. */
  adjust?: (scene: Scene) => void;
  /** Draws under all that stands on the cells. The overview then has no way out over it. */
  drawOnFloor?: (pen: Pen, map: Snapshot) => void;
  /** Draws over the numbers, and under the people. */
  drawOnCells?: (pen: Pen, map: Snapshot) => void;
}

export interface Range {
  first: number;
  last: number;
}

/** A phase and a tick mean much the same on an edited map, where a step's number would not. */
export interface Position {
  phase: string;
  tick: number;
}

/** A rectangle of the map. Each sample stands for a square of `zoomOut` cells a side. */
export interface Samples {
  row: number;
  col: number;
  rows: number;
  cols: number;
  zoomOut: number;
}

/** How one cell appears at one moment. */
export interface Detail {
  tile: Tile;
  mark: (typeof MARKS)[number];
  verdict: (typeof VERDICTS)[number];
  number: number | null;
  /** A smaller number, left from an earlier phase. */
  aside: number | null;
  /** A slot of the palette. */
  shade: number;
}

/** Why input was refused, and where. */
export interface Refusal {
  kind: string;
  line?: number;
  column?: number;
  /** In English, if the engine refused it. */
  reason?: string;
  details?: Record<string, unknown> | null;
}
