//! What the public iterators yield.

use crate::bfs::{End, Search};
use crate::grid::Point;
use serde::Serialize;

/// A cell joining the deque.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Push {
    /// The cell's row.
    pub row: i32,
    /// The cell's column.
    pub col: i32,
    /// Its distance, which is final.
    pub distance: u32,
    /// The end it joins.
    pub end: End,
}

/// One step of a solution. Rows and columns count from 0 at the map's top left, so Jailbreak's
/// ring is at -1, `h` and `w`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Step {
    /// A search begins.
    #[non_exhaustive]
    Start {
        /// Which search.
        search: Search,
        /// Its sources; none on a map without fire.
        pushed: Vec<Push>,
    },
    /// The front cell leaves the deque and its new neighbours join.
    #[non_exhaustive]
    Pop {
        /// Which search.
        search: Search,
        /// The cell's row.
        row: i32,
        /// The cell's column.
        col: i32,
        /// The cell's distance.
        distance: u32,
        /// The new neighbours, in the order of pushing.
        pushed: Vec<Push>,
    },
    /// Fire: an edge cell that the person reaches is compared with the fire.
    #[non_exhaustive]
    Exit {
        /// The cell's row.
        row: i32,
        /// The cell's column.
        col: i32,
        /// When the person arrives.
        person: u32,
        /// When the cell ignites, if ever.
        fire: Option<u32>,
        /// Whether the person is strictly first.
        safe: bool,
    },
    /// Jailbreak: a cell's three distances are added.
    #[non_exhaustive]
    Combine {
        /// The cell's row.
        row: i32,
        /// The cell's column.
        col: i32,
        /// From outside, prisoner 1 and prisoner 2.
        distances: Vec<Option<u32>>,
        /// The doors opened if all meet here; none if someone cannot come.
        total: Option<u32>,
    },
    /// The last step.
    #[non_exhaustive]
    Done {
        /// The judge's answer; none for `IMPOSSIBLE`.
        answer: Option<u32>,
        /// Walks of neighbouring cells, or none with no answer. Fire has one, from the person to the
        /// exit. Jailbreak has one for each search, and they end on the meeting cell. A maze has one, from a
        /// start to the goal or to the farthest cell.
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Cell[][]"))]
        routes: Vec<Vec<Point>>,
        /// Jailbreak's opened doors, in reading order.
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Cell[]"))]
        doors: Vec<Point>,
    },
}
