//! A whole solution laid out in time. A moment is one number, five ticks to a step, and
//! everything shown at a moment is read from the traces, so forward, back and seek are all alike.
//!
//! A timeline can hold several runs of one map, the right method and a mistaken one. Each phase
//! is then as long as the longest run needs, and a run that finishes it early waits.

mod frame;
mod inspect;
mod parting;
mod stride;

pub use frame::{Chip, Frame};
pub use inspect::Visit;
pub use parting::{Difference, Parting};
pub use stride::Stride;

use crate::method::Method;
use crate::problem::Map;
use crate::solution::Solution;
use crate::story::{At, Looks, Outcome, Story};
use crate::trace::{TICKS_PER_STEP, end_of_step};
use serde::Serialize;

/// One method's solution and its telling.
pub struct Run {
    pub solution: Solution,
    pub story: Box<dyn Story>,
}

impl Run {
    fn steps_in(&self, phase: usize) -> u32 {
        match self.solution.traces.get(phase) {
            Some(trace) => trace.pops() + 1,
            None if phase == self.solution.traces.len() => self.solution.candidates.len().max(1) as u32,
            None => self.story.replay_steps() + 1,
        }
    }

    fn clamp(&self, at: At) -> At {
        At { tick: at.tick.min(end_of_step(self.steps_in(at.phase) - 1)), ..at }
    }

    pub fn outcome(&self) -> Outcome {
        if self.solution.ran_out_of_memory() {
            return Outcome::OutOfMemory { pushes: self.solution.pushes() };
        }
        self.story.outcome(&self.solution)
    }
}

/// The steps that a phase takes up.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Phase {
    pub name: &'static str,
    pub first: u32,
    pub steps: u32,
}

pub struct Timeline {
    runs: Vec<Run>,
    phases: Vec<Phase>,
}

impl Timeline {
    /// Solves `map` by the right method, and beside it by `other` if there is one.
    pub fn new(map: Map, other: Option<Method>) -> Self {
        let rules = map.problem.rules();
        let other = other.map(|method| (map.clone(), method));
        let solve = |(map, method)| {
            let solution = Solution::new(map, method);
            Run { story: (rules.story)(&solution), solution }
        };
        let runs: Vec<Run> = [(map, rules.method)].into_iter().chain(other).map(solve).collect();

        let names = rules.searches.iter().map(|search| search.name()).chain(runs[0].story.phase_names());
        let mut next = 0;
        let phases = names.enumerate().map(|(phase, name)| {
            let steps = runs.iter().map(|run| run.steps_in(phase)).max().unwrap_or(1);
            next += steps;
            Phase { name, first: next - steps, steps }
        });
        Self { phases: phases.collect(), runs }
    }

    pub fn phases(&self) -> &[Phase] {
        &self.phases
    }

    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// Run number `index`, or the last one.
    pub fn run(&self, index: usize) -> &Run {
        &self.runs[index.min(self.runs.len() - 1)]
    }

    pub fn last_moment(&self) -> u32 {
        end_of_step(self.phases.iter().map(|phase| phase.steps).sum::<u32>() - 1)
    }

    pub fn locate(&self, moment: u32) -> At {
        let moment = moment.min(self.last_moment());
        let phase = self.phases.partition_point(|phase| phase.first <= moment / TICKS_PER_STEP) - 1;
        At { phase, tick: moment - self.phases[phase].first * TICKS_PER_STEP }
    }

    /// The moment nearest to `at`. Only a pop has ticks of its own; any other step is whole.
    pub fn moment(&self, at: At) -> u32 {
        let Some(phase) = self.phases.get(at.phase) else {
            return self.last_moment();
        };
        let at = At { tick: at.tick.min(end_of_step(phase.steps - 1)), ..at };
        let is_pop = at.phase < self.runs[0].solution.traces.len() && at.step() > 0;
        phase.first * TICKS_PER_STEP + if is_pop { at.tick } else { end_of_step(at.step()) }
    }

    pub fn looks(&self, run: usize, view: usize, moment: u32) -> Looks<'_> {
        let run = self.run(run);
        run.story.looks(&run.solution, view, run.clamp(self.locate(moment)))
    }
}
