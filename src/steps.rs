//! The public iterator. It does the work of a step only when that step is asked for.

use crate::grid::{Cell, Point};
use crate::method::{Answer, Distances};
use crate::problem::Map;
use crate::search::{End, Walker};
use crate::step::{Push, Step};
use std::fmt;
use std::iter::FusedIterator;

/// The steps that solve one map, from [`fire_steps`](crate::fire_steps) or
/// [`jailbreak_steps`](crate::jailbreak_steps).
pub struct Steps {
    map: Map,
    /// The searches begun so far. Only the last can be unfinished.
    walkers: Vec<Walker>,
    stage: Stage,
}

enum Stage {
    Searching,
    Scoring { candidates: std::vec::IntoIter<Cell>, best: Answer },
    Finished,
}

impl Steps {
    #[doc(hidden)]
    pub fn new(map: Map) -> Self {
        Self { map, walkers: Vec::new(), stage: Stage::Searching }
    }

    fn pop(&mut self) -> Option<Step> {
        let grid = &self.map.grid;
        let search = self.map.problem.rules().searches[self.walkers.len().checked_sub(1)?];
        let walker = self.walkers.last_mut()?;
        let pop = walker.next(grid)?;
        let pushes = grid.neighbours(pop.cell).into_iter().zip(pop.pushed);
        let pushed =
            pushes.filter_map(|(cell, end)| Some(push(grid.point(cell), walker.distance(cell)?, end?)));
        let Point { row, col } = grid.point(pop.cell);
        Some(Step::Pop { search, row, col, distance: pop.distance, pushed: pushed.collect() })
    }

    fn start_next_search(&mut self) -> Option<Step> {
        let (grid, rules) = (&self.map.grid, self.map.problem.rules());
        let search = *rules.searches.get(self.walkers.len())?;
        let sources = (rules.method.sources)(grid, search);
        self.walkers.push(Walker::new(grid, &sources, rules.cost));
        let pushed = sources.iter().map(|&cell| push(grid.point(cell), 0, End::Back)).collect();
        Some(Step::Start { search, pushed })
    }
}

fn push(Point { row, col }: Point, distance: u32, end: End) -> Push {
    Push { row, col, distance, end }
}

fn distances(walkers: &[Walker], cell: Cell) -> Distances {
    std::array::from_fn(|index| walkers.get(index)?.distance(cell))
}

impl Iterator for Steps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let rules = self.map.problem.rules();
        match &mut self.stage {
            Stage::Searching => self.pop().or_else(|| self.start_next_search()).or_else(|| {
                let candidates =
                    (rules.method.candidates)(&self.map.grid, &|cell| distances(&self.walkers, cell));
                self.stage = Stage::Scoring { candidates: candidates.into_iter(), best: None };
                self.next()
            }),
            Stage::Scoring { candidates, best } => {
                let Some(cell) = candidates.next() else {
                    let answer = best.map(i32::unsigned_abs);
                    self.stage = Stage::Finished;
                    return Some(Step::Done { answer });
                };
                let distances = distances(&self.walkers, cell);
                let score = (rules.method.score)(self.map.grid[cell], distances);
                *best = best.iter().copied().chain(score).min();
                Some((rules.report)(self.map.grid.point(cell), distances, score))
            }
            Stage::Finished => None,
        }
    }
}

impl FusedIterator for Steps {}

impl fmt::Debug for Steps {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Steps").field("problem", &self.map.problem).finish_non_exhaustive()
    }
}
