// All that the shell knows of a tab, and all that a tab knows of the shell.

import type { ReadonlySignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Delivery } from "../common/files.js";
import type { KeyActions } from "../common/keys.js";
import type { Link } from "../share/link.js";
import type { Problem, Viewer } from "../viewer/index.js";

export type { Shell } from "./shell.js";

export interface Tab {
  /** Also the id of its button in the header. */
  id: string;
  /** A tab with no button of its own names the one that stays pressed. */
  button: { name: () => string; onClick: () => void } | { under: string };
  viewer: ReadonlySignal<Viewer>;
  layout: () => Layout;

  Toolbar: FunctionComponent;
  /** With this at the top of the side panel, the answer is shown under it. */
  Question?: FunctionComponent;
  Panels?: FunctionComponent;
  /** In place of the viewer's own. */
  Heading?: FunctionComponent;
  /** Takes the sentence's place before the first step. */
  Invitation?: FunctionComponent;

  /** These are added to the viewer's, or take their place. */
  keys?: KeyActions;
  /** Takes what is pasted or dropped outside any field. */
  receive: (delivery: Delivery) => Promise<void>;

  /** What is on show, but for the step. */
  link: () => Link;
  /** Of the tabs that take a link, the last in the list opens it. */
  takesLink: (link: Link) => boolean;
  /** Throws a refusal if it cannot. */
  openLink: (link: Link) => void;
}

export interface Layout {
  /** A slide fills one screen, and the page does not scroll. */
  isSlide?: boolean;
  /** The viewer is out of sight. */
  isWordsOnly?: boolean;
  /** The side panel needs more room than the board. */
  isWordy?: boolean;
  /** The tab puts a title of its own in the slim header. */
  hasTitle?: boolean;
}

/** For each problem, the record to come back to, or null for its example. */
export type Homes = Partial<Record<Problem, string | null>>;

/** The first tab, which holds the user's own maps. */
export interface Home extends Tab {
  problem: ReadonlySignal<Problem>;
  homes: ReadonlySignal<Homes>;
  /** The record of the map on its board, unless that is somebody else's. */
  record: ReadonlySignal<string | null>;
  /** Whether the next visit would find the map that is on its board. */
  comesBack: () => boolean;
  showProblem: (problem: Problem) => void;
  /** Puts a stored map on its board and gives a link to it, unless the record is gone. */
  reopen: (record: string) => Link | undefined;
  /** Comes last on arrival, and brings back text that was not opened. Under a link, that stays out of view. */
  resume: (how: { isInView: boolean; isFirstVisit: boolean }) => Promise<void>;
  /** Shown on every tab. */
  Notices: FunctionComponent;
}
