//! Jailbreak is told on four views: one for each search, and one where they are added and the
//! prisoners walk out.

use super::styles::{self, HUES, is_trapped};
use super::{OUTSIDE, PRISONERS, plain_sum};
use crate::bfs::{Solution, TICKS_PER_STEP, cheapest_route, fewest_steps};
use crate::grid::{Cell, Grid, Tile};
use crate::timeline::*;
use std::collections::BTreeMap;

/// The judge's largest map. On a larger one, three routes for every note would drop frames.
const SHARED_DOORS_UP_TO: usize = 100 * 100;

pub struct Escape {
    routes: Vec<Route>,
    /// The length of the longest route to the meeting cell. Links hold steps, so the walk out is
    /// spread over this many. A shorter walk takes only its own, so that someone moves in every step.
    steps: u32,
}

struct Opened {
    layer: Vec<bool>,
    count: u32,
}

impl Escape {
    pub fn new(solution: &Solution) -> Self {
        let grid = &solution.grid;
        let mut is_on_route = grid.layer(false);
        let mut steps = 0;
        for route in solution.routes() {
            steps = steps.max(route.len().saturating_sub(1) as u32);
            for cell in route {
                is_on_route[cell] = true;
            }
        }
        // With those doors to open, each takes their shortest walk, and not a detour to the meeting cell.
        let is_open = |_, cell: Cell| is_on_route[cell] || !matches!(grid[cell], Tile::Wall | Tile::Door);
        let mut routes = Vec::new();
        for (index, start) in PRISONERS.into_iter().zip(grid.find(Tile::Person)) {
            let mut cells = vec![start];
            if steps > 0
                && let Some(way_out) = fewest_steps(grid, start, |cell| grid[cell] == Tile::Ring, is_open)
            {
                cells = way_out;
            }
            routes.push(Route { search: solution.method.searches[index], cells });
        }
        Self { steps: steps.min(longest_walk(&routes)), routes }
    }

    /// The doors that someone has reached by `step`.
    fn opened(&self, grid: &Grid, step: u32) -> Opened {
        let mut opened = Opened { layer: grid.layer(false), count: 0 };
        for route in &self.routes {
            let walked = self.progress(route, step).figure;
            for &cell in &route.cells[..=walked] {
                if grid[cell] == Tile::Door && !opened.layer[cell] {
                    opened.layer[cell] = true;
                    opened.count += 1;
                }
            }
        }
        opened
    }
}

fn longest_walk(routes: &[Route]) -> u32 {
    routes.iter().map(|route| route.cells.len() as u32 - 1).max().unwrap_or(0)
}

/// The doors that the sum at `meeting` still counts more than once, after its `refund`.
fn shared_doors(solution: &Solution, meeting: Cell, refund: i32) -> Vec<SharedDoor> {
    let grid = &solution.grid;
    if solution.score(meeting).is_none() || grid.width() * grid.height() > SHARED_DOORS_UP_TO {
        return Vec::new();
    }
    let mut counts = BTreeMap::from([(meeting, -refund)]);
    for trace in &solution.traces {
        let route = cheapest_route(grid, trace, meeting);
        for door in route.into_iter().filter(|&cell| grid[cell] == Tile::Door) {
            *counts.entry(door).or_default() += 1;
        }
    }
    counts.retain(|_, count| *count > 1);
    counts.into_iter().map(|(door, count)| SharedDoor { cell: grid.point(door), count }).collect()
}

impl Narration for Escape {
    fn phase_names(&self) -> [&'static str; 2] {
        ["sum", "routes"]
    }

    fn routes(&self) -> &[Route] {
        &self.routes
    }

    fn topic(&self) -> Topic {
        Topic::Jailbreak
    }

    fn progress(&self, route: &Route, step: u32) -> Progress {
        let longest = u64::from(longest_walk(&self.routes));
        let walked = (u64::from(step) * longest).div_ceil(self.steps.max(1).into());
        let figure = (route.cells.len() - 1).min(walked as usize);
        Progress { figure, trail: [0, figure] }
    }

    fn replay_steps(&self) -> u32 {
        self.steps
    }

    /// The first door that a cell of the map pushes.
    fn highlights(&self, solution: &Solution) -> Vec<Position> {
        let grid = &solution.grid;
        let trace = &solution.traces[OUTSIDE];
        let doors = trace.entries().filter(|entry| grid[entry.cell] == Tile::Door);
        let from_inside =
            doors.filter(|&door| trace.parent(door).is_some_and(|parent| grid[parent.cell] != Tile::Ring));
        let first = from_inside.map(|door| door.pushed_at / TICKS_PER_STEP).min();
        Vec::from_iter(first.map(|step| Position::after(PhaseKind::Search { search: OUTSIDE }, step)))
    }

    fn scoring_note(&self, solution: &Solution, cell: Cell, best: Option<Cell>) -> Note {
        let distances = solution.distances(cell);
        let total = solution.score(cell);
        let refund = total.map_or(0, |total| plain_sum(distances) - total);
        Note::Sum {
            cell: solution.grid.point(cell),
            distances: distances.to_vec(),
            door: solution.grid[cell] == Tile::Door,
            total,
            refund,
            best: best.and_then(|best| solution.score(best)),
            record: best == Some(cell),
            least: total.is_some() && total == solution.answer(),
            shared: shared_doors(solution, cell, refund),
        }
    }

    fn replay_note(&self, solution: &Solution, step: u32) -> Note {
        Note::Walk { doors: self.opened(&solution.grid, step).count }
    }

    fn outcome(&self, solution: &Solution) -> Outcome {
        let grid = &solution.grid;
        let [first, second] = PRISONERS.map(|search| is_trapped(solution, search));
        if first || second {
            return Outcome::Trapped { first, second };
        }
        let [_, first_out, second_out] = solution.distances(grid.corner());
        match solution.best() {
            Some(cell) if self.steps > 0 => Outcome::Freed {
                meeting: grid.point(cell),
                doors: self.opened(grid, self.steps).count,
                apart: first_out.zip(second_out).map(|(first, second)| first + second),
            },
            _ => Outcome::NoMeeting,
        }
    }

    fn overview<'a>(&'a self, solution: &'a Solution) -> Styles<'a> {
        let grid = &solution.grid;
        Box::new(styles::escape(solution, self.opened(grid, self.steps).layer, grid.layer(false)))
    }

    fn styles<'a>(&'a self, solution: &'a Solution, view: usize, at: Position) -> Styles<'a> {
        let is_search_view = view < HUES.len();
        let shown = if is_search_view { PhaseKind::Search { search: view } } else { PhaseKind::Scoring };
        if at.phase < shown {
            return Box::new(|cell| CellStyle::bare(solution.grid[cell]));
        }
        if is_search_view {
            // A finished search stays on its view.
            let tick = if at.phase == shown { at.tick } else { u32::MAX };
            return Box::new(styles::distances(solution, view, tick));
        }
        if at.phase == PhaseKind::Scoring {
            return Box::new(styles::sums(solution, at.step() as usize + 1));
        }
        let needed = self.opened(&solution.grid, self.steps).layer;
        Box::new(styles::escape(solution, needed, self.opened(&solution.grid, at.step()).layer))
    }
}
