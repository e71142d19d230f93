//! How a solution is told. The searches are told alike for every problem; each problem supplies
//! a [`Narration`] for what follows them: scoring the candidates, then a replay of the best one.

use crate::bfs::{Search, Solution};
use crate::grid::{Cell, Point};
use crate::timeline::{Position, Route, Styles};
use serde::Serialize;

/// What a map is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Topic {
    Fire,
    /// A Fire map with no fire.
    Fireless,
    Jailbreak,
    Maze,
    /// A maze with no goal.
    Flood,
}

/// How far along a route the replay is, in cells from its start.
pub struct Progress {
    pub figure: usize,
    /// The stretch that is drawn.
    pub trail: [usize; 2],
}

impl Progress {
    /// The figure has taken `step` steps, or come to the end.
    pub fn walked(route: &Route, step: u32) -> Self {
        let figure = (route.cells.len() - 1).min(step as usize);
        Self { figure, trail: [0, figure] }
    }

    /// The figure waits, while a path of this many `cells` is drawn from its far end.
    pub fn traced_back(cells: u32, step: u32) -> Self {
        let end = cells as usize - 1;
        Self { figure: 0, trail: [end - step as usize, end] }
    }
}

/// Makes a solution's narration.
pub type Narrate = fn(&Solution) -> Box<dyn Narration>;

pub trait Narration {
    /// The names of the scoring phase and the replay. Links hold them.
    fn phase_names(&self) -> [&'static str; 2];
    fn topic(&self) -> Topic;
    /// Whether any cell is striped, because the person reaches it too late.
    fn has_late_cell(&self, _solution: &Solution) -> bool {
        false
    }
    /// One for each person.
    fn routes(&self) -> &[Route];
    fn progress(&self, route: &Route, step: u32) -> Progress;
    /// The replay's steps before the last one, which states the outcome.
    fn replay_steps(&self) -> u32;
    /// The steps that show something particular to this problem.
    fn highlights(&self, solution: &Solution) -> Vec<Position>;
    /// The verdict on `cell`, when `best` is the best cell so far.
    fn scoring_note(&self, solution: &Solution, cell: Cell, best: Option<Cell>) -> Note;
    fn replay_note(&self, solution: &Solution, step: u32) -> Note;
    fn outcome(&self, solution: &Solution) -> Outcome;
    /// The cells before any step: what the way out takes, or why there is none.
    fn overview<'a>(&'a self, solution: &'a Solution) -> Styles<'a>;
    /// The cells in one of the problem's views of the map.
    fn styles<'a>(&'a self, solution: &'a Solution, view: usize, at: Position) -> Styles<'a>;
}

/// What a step did: the facts from which the page writes its sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Note {
    Overview,
    Start {
        search: Search,
        sources: u32,
    },
    Pop {
        search: Search,
        cell: Point,
        distance: u32,
        label: Option<char>,
        door: bool,
        outside: bool,
        repeat: bool,
        neighbours: Vec<Neighbour>,
    },
    /// An exit, or a maze's goal.
    Exit {
        cell: Point,
        person: u32,
        fire: Option<u32>,
        safe: bool,
        /// Its score is the answer.
        least: bool,
    },
    Sum {
        cell: Point,
        distances: Vec<Option<u32>>,
        door: bool,
        total: Option<i32>,
        refund: i32,
        best: Option<i32>,
        /// It is the best cell so far.
        record: bool,
        /// No cell of the whole map has a smaller sum.
        least: bool,
        shared: Vec<SharedDoor>,
    },
    NothingToScore,
    Race {
        second: u32,
        cell: Point,
        fire: Option<u32>,
    },
    TraceBack {
        cell: Point,
        distance: u32,
    },
    Walk {
        doors: u32,
    },
    Done {
        outcome: Outcome,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Neighbour {
    pub cell: Point,
    pub label: Option<char>,
    pub action: Action,
    pub door: bool,
    /// The distance it gets, or already has.
    pub distance: Option<u32>,
}

/// A door that a sum counts more than once, since several of its routes pass through it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SharedDoor {
    pub cell: Point,
    pub count: i32,
}

/// Which end a neighbour joined, or why it was passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Front,
    Back,
    Seen,
    Wall,
    OffMap,
}

/// Why the answer is what it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Outcome {
    Escaped {
        exit: Point,
        arrival: u32,
        fire: Option<u32>,
    },
    StoppedOnExit,
    WalledIn,
    FireFirst {
        exits: u32,
    },
    /// `apart` is what leaving separately would cost.
    Freed {
        meeting: Point,
        doors: u32,
        apart: Option<u32>,
    },
    Trapped {
        first: bool,
        second: bool,
    },
    NoMeeting,
    /// A maze's nearest goal, or its farthest cell.
    Reached {
        cell: Point,
    },
    CutOff,
    OutOfMemory {
        pushes: u32,
    },
}
