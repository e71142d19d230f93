//! A maze is told on one view: the waves, the goals, and then the path traced back along the parents.

use super::SEARCH;
use crate::bfs::{Search, Solution};
use crate::grid::{Cell, Tile};
use crate::timeline::*;

pub struct Path {
    /// With no path, this is just the first start.
    routes: [Route; 1],
    /// One for each cell of the path.
    steps: u32,
    topic: Topic,
}

impl Path {
    pub fn new(solution: &Solution) -> Self {
        let grid = &solution.grid;
        let path = solution.routes().pop();
        let steps = path.as_ref().map_or(0, Vec::len) as u32;
        let cells = path.unwrap_or_else(|| grid.find(Tile::Person).into_iter().take(1).collect());
        let topic = if grid.find(Tile::Goal).is_empty() { Topic::Flood } else { Topic::Maze };
        Self { routes: [Route { search: Search::Person, cells }], steps, topic }
    }
}

impl Narration for Path {
    fn phase_names(&self) -> [&'static str; 2] {
        ["goal", "path"]
    }

    fn topic(&self) -> Topic {
        self.topic
    }

    fn routes(&self) -> &[Route] {
        &self.routes
    }

    fn progress(&self, route: &Route, step: u32) -> Progress {
        if step < self.steps {
            return Progress::traced_back(self.steps, step);
        }
        Progress::walked(route, step)
    }

    fn replay_steps(&self) -> u32 {
        self.steps
    }

    /// The first pop, and the second, which shows the queue's order.
    fn highlights(&self, _: &Solution) -> Vec<Position> {
        [1, 2].map(|pop| Position::after(PhaseKind::Search { search: SEARCH }, pop)).to_vec()
    }

    fn scoring_note(&self, solution: &Solution, cell: Cell, _: Option<Cell>) -> Note {
        let distance = solution.distances(cell)[SEARCH];
        Note::Exit {
            cell: solution.grid.point(cell),
            person: distance.unwrap_or_default(),
            fire: None,
            safe: distance.is_some(),
            least: solution.score(cell) == solution.answer(),
        }
    }

    fn replay_note(&self, solution: &Solution, step: u32) -> Note {
        let [distance, _] = Progress::traced_back(self.steps, step).trail;
        let cell = solution.grid.point(self.routes[0].cells[distance]);
        Note::TraceBack { cell, distance: distance as u32 }
    }

    fn outcome(&self, solution: &Solution) -> Outcome {
        match solution.best() {
            Some(cell) => Outcome::Reached { cell: solution.grid.point(cell) },
            None => Outcome::CutOff,
        }
    }

    /// With no path, all that the search reaches is shaded.
    fn overview<'a>(&'a self, solution: &'a Solution) -> Styles<'a> {
        Box::new(move |cell| {
            if self.steps == 0 && solution.traces[SEARCH].distance(cell).is_some() {
                return CellStyle::shaded(Hue::Person, FAINT);
            }
            CellStyle::bare(solution.grid[cell])
        })
    }

    fn styles<'a>(&'a self, solution: &'a Solution, _view: usize, at: Position) -> Styles<'a> {
        let tick = if matches!(at.phase, PhaseKind::Search { .. }) { at.tick } else { u32::MAX };
        let waves = search_styles(&solution.traces[SEARCH], Hue::Person, tick);
        Box::new(move |cell| waves(cell).unwrap_or(CellStyle::bare(solution.grid[cell])))
    }
}
