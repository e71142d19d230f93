// The picture's shared types. Lengths are in CSS pixels, and a colour is its name in `common/theme.js`.

import type { Translate } from "../../common/phrases.js";
import type {
  Chip,
  Decor,
  Detail,
  Display,
  Frame,
  Note,
  Point,
  Samples,
  Stride,
  Timeline,
} from "../types.js";

export type { Pen } from "./pen.js";

export type Spot = [x: number, y: number];

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

/** Where the map's top left corner is, and the side of a cell. */
export interface Camera {
  x: number;
  y: number;
  cell: number;
}

/** The sizes that follow from a canvas, whatever map is on it. */
export interface Metrics extends Size {
  chipSide: number;
  fontSize: number;
  stripHeight: number;
}

export interface Arrangement {
  /** The place of the large map. */
  box: Box;
  /** It shows the whole map in `box`. */
  camera: Camera;
  /** The place of the deque, the arithmetic or the status. */
  strip: Box;
  thumbnails: Box[];
}

/** Where things go on one run's canvas. */
export interface Layout extends Metrics, Arrangement {
  /** How many runs stand side by side. */
  columns: number;
}

export interface Palette {
  colours: Record<string, string>;
  /** The CSS colour of each slot, for cells large enough to carry shapes. */
  near: string[];
  /** The pixel of each slot, for smaller cells. */
  far: Uint32Array;
  /** The fill of a cell that a search popped long ago. */
  tintOf(hue: string): string;
}

export interface Ink {
  fill?: string;
  stroke?: string;
  width?: number;
  dash?: number[];
}

export interface Layer {
  /** An SVG path. */
  outline: string;
  colour: string;
}

/** What is slow to make, and so is kept from one frame to the next. */
export interface PenCache {
  paths: Map<string, Path2D>;
  scratches: Map<string, CanvasRenderingContext2D>;
}

/** Where and how a map is shown. */
export interface Framing {
  box: Box;
  camera: Camera;
  isThumbnail?: boolean;
  isSketch?: boolean;
}

export interface DrawnCell extends Point, Detail {
  /** Its ground, as a CSS colour. */
  fill: string;
  /** Its centre. */
  at: Spot;
}

/** The part of one map that is in view at one moment. Its width and height are the whole map's, in cells. */
export interface Snapshot extends Size, Framing {
  showsRing: boolean;
  /** The width of the band round the map, in cells. */
  band: number;
  samples: Samples;
  /** A near map has `cells`. Any other has `image` instead. */
  isNear: boolean;
  cells: DrawnCell[];
  image: ImageData | null;
  /** On such an image, the fires and goals would be too small to find. */
  landmarks: { shape: string; at: Spot }[];
  hasManyStarts: boolean;
  centre(cell: Point): Spot;
  cellAt(cell: Point): DrawnCell | undefined;
}

/** All that a scene depends on besides its timeline, run and moment. */
export interface Look {
  layout: Layout;
  camera: Camera;
  palette: Palette;
  t: Translate;
  stride: Stride;
  display: Display;
  /** A meeting cell to add up in place of the step's own. */
  tried?: Point | null;
  decor: Decor;
  /** A sketch is quicker: tiny cells are sampled sparsely. */
  isSketch?: boolean;
}

/** All that one run's canvas shows at one moment. */
export interface Scene extends Look {
  timeline: Timeline;
  run: number;
  moment: number;
  frame: Frame;
  /** The frame's note, or that of the tried cell. */
  note: Note;
  map: Snapshot;
  thumbnails: Snapshot[];
  hue: string;
  /** A bare scene is the map alone, with no way out and no status. */
  isBare: boolean;
  isReplay: boolean;
  isTried: boolean;
  byNeighbour: boolean;
  showsParents: boolean;
  /** Each search's route to the cell that is being added up. */
  routesToSum: Corners[];
  /** From `Timeline.pushes`, if parents or repeated pushes are drawn. */
  pushes: Int32Array | null;
}

/** How far the step from `before` has come, from 0 to 1. */
export interface Motion {
  before: Scene;
  progress: number;
}

/** The row and column of each corner in turn. They are packed, since a large maze has a million. */
export type Corners = ArrayLike<number>;

export interface Route {
  corners: Corners;
  colour: string;
  /** In cells. */
  width: number;
  /** An offset that lets routes through the same cells run side by side. */
  lane?: Point;
  isDotted?: boolean;
}

export interface Outline {
  cell: Point;
  colour: string;
  isDashed?: boolean;
}

/** What the user has added to the picture. */
export interface Overlay {
  outlines?: Outline[];
  routes?: Route[];
  showsWayOut?: boolean;
  /** Steps are going by too fast to be read. */
  isHurried?: boolean;
  hint?: string;
}

/** A person on the map, who may stand between two cells. */
export interface DrawnFigure {
  search: string;
  cell: Point;
  badge?: "safe" | "lost";
}

export interface PlacedChip {
  chip: Chip;
  at: Spot;
}

/** The shape of a chip, or of a solid cell. */
export interface Tile extends Size {
  /** Its centre. */
  at: Spot;
  isDoor: boolean;
}

export interface Track {
  left: number;
  width: number;
  /** Its middle. */
  y: number;
  /** Whether there is room beside it for the popped chip. */
  showsPopped: boolean;
}

/** The deque as it stands on the track. */
export interface ChipRow {
  places: PlacedChip[];
  /** Of one chip. */
  width: number;
  pitch: number;
  /** What stands for the middle of a deque that is too long. */
  fold: { hidden: number; at: Spot; width: number } | null;
}

/** One value in the arithmetic under the map. */
export interface Term {
  /** What stands before it. */
  sign?: string;
  value?: string | number;
  name: string;
  colour: string;
  /** Where it flies in from. Without that, it appears once the others have landed. */
  from?: Spot;
  /** It is drawn in place of a chip. */
  shape?: string;
  isOutlined?: boolean;
}
