// What another part of the page may add to Explore. With no guest, Explore is whole by itself.

/** @import { FunctionComponent } from "preact" */
/** @import { Decor, Display, Range, Refusal } from "../viewer/index.js" */
/** @import { OtherItem } from "./RecentDialog.jsx" */

/**
 * @typedef {object} Guest
 * @property {(text: string) => boolean} claims whether a text is the guest's own kind of file, and no map
 * @property {(text: string) => Refusal | undefined} open opens such a text, or reports and returns why not
 * @property {(text: string) => (() => string) | undefined} adviceFor what to say of a text that is nearly one
 * @property {() => OtherItem[]} listRecent
 * @property {() => Overlay} overlay
 * @property {FunctionComponent} [Buttons] for the side panel
 */
/** What the guest lays on Explore's board. */
/** @typedef {{ mistake?: string, decor?: Decor, display?: Display, range?: Range }} Overlay */

/** @type {Guest} */
export const NO_GUEST = {
  claims: () => false,
  open: () => undefined,
  adviceFor: () => undefined,
  listRecent: () => [],
  overlay: () => ({}),
};
