//! Every problem is solved in the same three parts: choose the sources, run a search from each
//! set of them, then score some candidate cells by their distances and keep the least score.

use crate::bfs::{Cost, SlowSearch, Step, Trace};
use crate::grid::{Cell, Grid, Point, Tile};
use serde::Serialize;

/// One of the searches that a problem runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Search {
    /// Fire: from all fires at once.
    Fire,
    /// Fire: from the person, ignoring the fire.
    Person,
    /// Jailbreak: from the ring round the map.
    Outside,
    /// Jailbreak: from the first prisoner in reading order.
    Prisoner1,
    /// Jailbreak: from the other prisoner.
    Prisoner2,
    /// A maze: from all its starts at once.
    Maze,
}

impl Search {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Fire => "fire",
            Self::Person => "person",
            Self::Outside => "outside",
            Self::Prisoner1 => "prisoner1",
            Self::Prisoner2 => "prisoner2",
            Self::Maze => "maze",
        }
    }
}

/// A cell's distance in each of the problem's searches, in their order.
pub type Distances = [Option<u32>; 3];

/// Gives the distances of any cell, once the searches have run.
pub type Lookup<'a> = &'a dyn Fn(Cell) -> Distances;

/// Signed, because a mistaken method can arrive at a negative number.
pub type Answer = Option<i32>;

/// A way to solve a problem. A learner's mistake is the right method with one field replaced.
#[derive(Clone, Copy)]
pub struct Method {
    pub searches: &'static [Search],
    pub sources: fn(&Grid, Search) -> Vec<Cell>,
    pub cost: fn(Search) -> Cost,
    /// What runs in place of the walker. Only a mistake has one.
    pub slow_search: fn(Search) -> Option<SlowSearch<'static>>,
    pub candidates: fn(&Grid, Lookup) -> Vec<Cell>,
    pub score: fn(Tile, Distances) -> Answer,
    /// The searches whose sources walk to the best cell, by their places in `searches`.
    pub travellers: &'static [usize],
    /// The way that one of them takes.
    pub route: fn(&Grid, &Trace, Cell) -> Vec<Cell>,
    /// Turns a scored candidate into a step of the public iterator, if it has such steps.
    pub report: Option<fn(Point, Distances, Answer) -> Step>,
}

/// The line that the judge expects for `answer`.
pub fn judge_line(answer: Answer) -> String {
    answer.map_or_else(|| "IMPOSSIBLE".into(), |value| value.to_string())
}
