//! Where a mistaken run first parts from the right one.

use super::Timeline;
use crate::grid::{Cell, Point};
use crate::solution::Solution;
use crate::story::At;
use crate::trace::end_of_step;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Parting {
    pub over: Difference,
    pub moment: u32,
    /// The cell that each run is at, if it has not run out of steps.
    pub cells: Vec<Option<Point>>,
    /// Whether a judge would notice: the answer is wrong, or the queue swells.
    pub exposed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Difference {
    Pop,
    Score,
    Answer,
}

impl Timeline {
    /// The first differing pop, else the first differing exit or sum, else the answer.
    pub fn parting(&self) -> Option<Parting> {
        let [right, wrong] = [self.runs.first()?, self.runs.get(1)?].map(|run| &run.solution);
        let swells = wrong.traces.iter().any(|trace| trace.repeats_a_cell());
        let exposed = right.answer() != wrong.answer() || swells;
        let parting = |over, phase, step, cell_of: &dyn Fn(&Solution) -> Option<Cell>| Parting {
            over,
            moment: self.moment(At { phase, tick: end_of_step(step) }),
            cells: [right, wrong].iter().map(|run| Some(run.grid().point(cell_of(run)?))).collect(),
            exposed,
        };

        let searches = right.traces.len();
        for phase in 0..searches {
            let pop = |run: &Solution, step| {
                run.traces[phase].popped_in(step).map(|entry| (entry.cell, entry.distance))
            };
            if let Some(step) =
                (1..self.phases[phase].steps).find(|&step| pop(right, step) != pop(wrong, step))
            {
                return Some(parting(Difference::Pop, phase, step, &|run| Some(pop(run, step)?.0)));
            }
        }
        let differs = |&step: &u32| right.report(step as usize) != wrong.report(step as usize);
        if let Some(step) = (0..self.phases[searches].steps).find(differs) {
            return Some(parting(Difference::Score, searches, step, &|run| {
                run.candidates.get(step as usize).copied()
            }));
        }
        exposed.then(|| parting(Difference::Answer, searches + 2, 0, &Solution::best))
    }
}
