//! What a table is a table of. The learner says, and until they do it has a preset.

use super::numbers::Numbers;
use super::printed::Printed;
use crate::bfs::{Search, Solution};
use crate::grid::{Cell, Tile};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// A search, by its place in the method.
    Search(usize),
    Sums,
}

impl Subject {
    pub fn all(solution: &Solution, has_sums: bool) -> Vec<Self> {
        let searches = (0..solution.traces.len()).map(Self::Search);
        searches.chain(has_sums.then_some(Self::Sums)).collect()
    }

    pub fn name(self, solution: &Solution) -> &'static str {
        match self {
            Self::Search(index) => solution.method.searches[index].name(),
            Self::Sums => "sum",
        }
    }

    /// The number that our own table has on a cell.
    pub fn ours(self, solution: &Solution, cell: Cell) -> Option<u32> {
        match self {
            Self::Search(index) => solution.traces[index].distance(cell),
            Self::Sums => u32::try_from(solution.score(cell)?).ok(),
        }
    }

    /// The cells at which the table starts. Those of the sums are where no door is needed.
    pub fn sources(self, solution: &Solution) -> Vec<Cell> {
        match self {
            Self::Search(index) => (solution.method.sources)(&solution.grid, solution.method.searches[index]),
            Self::Sums => solution.grid.cells().filter(|&cell| solution.score(cell) == Some(0)).collect(),
        }
    }
}

/// Reads each table as the subject that `names` gives it, or else as its preset.
pub fn assign<'a>(
    tables: &'a [Printed],
    choices: &[Subject],
    names: &[String],
    solution: &Solution,
) -> Vec<Numbers<'a>> {
    let mut assigned: Vec<Numbers> = Vec::new();
    for (index, table) in tables.iter().enumerate() {
        let readings = choices.iter().map(|&subject| Numbers::new(table, subject, solution));
        // A name comes first, then where the table starts, and then the order of the tables.
        let chosen = readings.min_by_key(|reading| {
            let is_named = names.get(index).is_some_and(|name| name == reading.subject.name(solution));
            let turns = assigned.iter().filter(|earlier| earlier.subject == reading.subject).count();
            (!is_named, start_of(reading, solution), turns)
        });
        assigned.extend(chosen);
    }
    assigned
}

/// Whether a table starts where its subject does.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Start {
    Here,
    /// A source has 0, but so has every cell that was not reached.
    Perhaps,
    Elsewhere,
}

fn start_of(numbers: &Numbers, solution: &Solution) -> Start {
    let grid = &solution.grid;
    let mut sources = numbers.subject.sources(solution);
    if numbers.subject.name(solution) == Search::Outside.name() && !numbers.printed.has_ring {
        sources = grid.edge().filter(|&cell| !matches!(grid[cell], Tile::Wall | Tile::Door)).collect();
    }
    sources.retain(|&source| numbers.distance(source) == Some(0));
    if sources.is_empty() {
        return Start::Elsewhere;
    }
    let is_plain = |&source: &Cell| !numbers.zero_is_blank && numbers.printed.number(source).is_some();
    let goes_on =
        |&source: &Cell| grid.neighbours(source).iter().any(|&next| numbers.distance(next) == Some(1));
    if sources.iter().any(|source| is_plain(source) || goes_on(source)) {
        Start::Here
    } else {
        Start::Perhaps
    }
}
