//! How long Play stays on each step. Time goes where the idea is: it lingers long enough for a
//! sentence to be read on a few steps, sweeps the ring, and fits all the others into a fixed time.

use super::{PhaseKind, Position, Run, Timeline, is_small};
use crate::bfs::{TICKS_PER_STEP, end_of_step};
use crate::grid::Tile;

// In seconds, at the pace that suits the map.
const START: f64 = 2.6;
const HIGHLIGHT: f64 = 3.7;
const RING_SWEEP: f64 = 0.7;
/// A small map spends the difference on its highlights.
const ALL_OTHER_STEPS_IF_SMALL: f64 = 10.5;
const ALL_OTHER_STEPS: f64 = 21.0;
const SLOWEST_STEP: f64 = 0.5;
const WHOLE_REPLAY: f64 = 4.5;
const SLOWEST_MOVE: f64 = 0.55;

/// The steps that show something new: the best verdict or else the first, and the problem's own.
pub fn highlights(run: &Run) -> Vec<Position> {
    let best = run.solution.improvements.last().copied().unwrap_or(0);
    let mut highlights = vec![Position::after(PhaseKind::Scoring, best as u32)];
    highlights.extend(run.narration.highlights(&run.solution));
    highlights
}

impl Timeline {
    /// The steps a second that suit this map.
    pub fn suited_rate(&self) -> f64 {
        let solution = &self.runs[0].solution;
        let swept = solution.traces.iter().filter(|trace| trace.distance(solution.grid.corner()).is_some());
        let ring_steps = swept.count() as u32 * self.ring_cells();
        let steps = self.phase(PhaseKind::Replay).first.saturating_sub(ring_steps);
        let seconds = if is_small(&solution.grid) { ALL_OTHER_STEPS_IF_SMALL } else { ALL_OTHER_STEPS };
        (f64::from(steps) / seconds).max(1.0 / SLOWEST_STEP)
    }

    fn ring_cells(&self) -> u32 {
        let grid = &self.runs[0].solution.grid;
        2 * (grid.width() + grid.height() + 2) as u32
    }

    /// Tells the seconds that Play gives to any step, at `speed` times the suited pace.
    pub fn durations(&self, speed: f64) -> impl Fn(u32) -> f64 + '_ {
        let solution = &self.runs[0].solution;
        let ordinary = 1.0 / (self.suited_rate() * speed);
        // A slower pace draws out the ordinary steps, but neither the reading time nor the ring.
        let hurried = move |seconds: f64| seconds / speed.max(1.0);
        let ring = hurried(RING_SWEEP / f64::from(self.ring_cells())).min(ordinary);
        let replay_steps = f64::from(self.phase(PhaseKind::Replay).steps);
        let replay = (WHOLE_REPLAY / replay_steps).min(SLOWEST_MOVE) / speed;
        move |step| {
            let at = self.locate(end_of_step(step));
            let is_on_ring = |search: usize| {
                solution.traces[search]
                    .popped_in(at.step())
                    .is_some_and(|entry| solution.grid[entry.cell] == Tile::Ring)
            };
            match at.phase {
                PhaseKind::Search { search } if solution.traces[search].pushes() == 0 => 0.0,
                PhaseKind::Search { .. } if at.step() == 0 => hurried(START).max(ordinary),
                PhaseKind::Search { search } if is_on_ring(search) => ring,
                PhaseKind::Replay => replay,
                _ if self.highlights.contains(&at) => hurried(HIGHLIGHT).max(ordinary),
                _ => ordinary,
            }
        }
    }

    /// Where Play is `seconds` after it came to `step`, and how long it has been there.
    pub fn play(&self, mut step: u32, mut seconds: f64, speed: f64) -> (u32, f64) {
        let duration = self.durations(speed);
        let last = self.last_moment() / TICKS_PER_STEP;
        while step < last && seconds >= duration(step) {
            seconds -= duration(step);
            step += 1;
        }
        (step, seconds)
    }
}
