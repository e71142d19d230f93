//! Fire is told on one view: the fire's forecast, the person's waves, the exits, then the race.
//! With no fire there is no race, and the path is traced back from the exit instead.

use super::{FIRE, PERSON, styles};
use crate::bfs::{Search, Solution};
use crate::grid::{Cell, Tile};
use crate::timeline::*;

pub struct Race {
    routes: [Route; 1],
    seconds: u32,
    topic: Topic,
}

/// Only a mistake stops counting on the exit itself.
fn steps_out(solution: &Solution, exit: Cell) -> bool {
    solution.score(exit) > solution.distances(exit)[PERSON].map(|arrival| arrival as i32)
}

impl Race {
    pub fn new(solution: &Solution) -> Self {
        let grid = &solution.grid;
        let fire = &solution.traces[FIRE];
        let person = &solution.traces[PERSON];
        let mut cells = grid.find(Tile::Person);
        let mut seconds = 0;
        if let (Some(exit), Some(route)) = (solution.best(), solution.routes().pop()) {
            cells = route;
            seconds = cells.len();
            if steps_out(solution, exit) {
                cells.extend(grid.neighbours(exit).into_iter().find(|&cell| grid[cell] == Tile::Ring));
            }
        } else if let Some(&nearest) = solution.candidates.first() {
            // With no safe exit, run for the nearest until the flames bar the way.
            cells.clear();
            for cell in person.route(nearest) {
                let second = cells.len() as u32;
                if fire.distance(cell).is_some_and(|ignition| ignition <= second) {
                    break;
                }
                cells.push(cell);
            }
            seconds = cells.len();
        }
        let topic = if fire.pushes() == 0 { Topic::Fireless } else { Topic::Fire };
        Self { topic, routes: [Route { search: Search::Person, cells }], seconds: seconds as u32 }
    }
}

impl Narration for Race {
    fn phase_names(&self) -> [&'static str; 2] {
        ["exits", "race"]
    }

    fn routes(&self) -> &[Route] {
        &self.routes
    }

    fn topic(&self) -> Topic {
        self.topic
    }

    fn has_late_cell(&self, solution: &Solution) -> bool {
        let is_reached = |cell: Cell| solution.traces[PERSON].distance(cell).is_some();
        let is_late = |cell: Cell| is_reached(cell) && solution.score(cell).is_none();
        self.topic == Topic::Fire && solution.grid.cells().any(is_late)
    }

    fn progress(&self, route: &Route, step: u32) -> Progress {
        if self.topic == Topic::Fireless && step < self.seconds {
            return Progress::traced_back(self.seconds, step);
        }
        Progress::walked(route, step)
    }

    /// The first pop, and the first tie.
    fn highlights(&self, solution: &Solution) -> Vec<Position> {
        let search = if self.topic == Topic::Fireless { PERSON } else { FIRE };
        let mut highlights = vec![Position::after(PhaseKind::Search { search }, 1)];
        if let Some(tie) = solution.candidates.iter().position(|&exit| styles::is_tie(solution, exit)) {
            highlights.push(Position::after(PhaseKind::Scoring, tie as u32));
        }
        highlights
    }

    fn replay_steps(&self) -> u32 {
        self.seconds
    }

    fn scoring_note(&self, solution: &Solution, cell: Cell, _: Option<Cell>) -> Note {
        let [fire, person, _] = solution.distances(cell);
        Note::Exit {
            cell: solution.grid.point(cell),
            person: person.unwrap_or_default(),
            fire,
            safe: solution.score(cell).is_some(),
            least: solution.score(cell) == solution.answer(),
        }
    }

    fn replay_note(&self, solution: &Solution, second: u32) -> Note {
        let route = &self.routes[0];
        if self.topic == Topic::Fireless {
            let [distance, _] = self.progress(route, second).trail;
            return Note::TraceBack {
                cell: solution.grid.point(route.cells[distance]),
                distance: distance as u32,
            };
        }
        let cell = route.cells[second as usize];
        Note::Race { second, cell: solution.grid.point(cell), fire: solution.traces[FIRE].distance(cell) }
    }

    fn outcome(&self, solution: &Solution) -> Outcome {
        match solution.best() {
            Some(exit) if !steps_out(solution, exit) => Outcome::StoppedOnExit,
            Some(exit) => {
                let [fire, person, _] = solution.distances(exit);
                Outcome::Escaped {
                    exit: solution.grid.point(exit),
                    arrival: person.unwrap_or_default(),
                    fire,
                }
            }
            None if solution.candidates.is_empty() => Outcome::WalledIn,
            None => Outcome::FireFirst { exits: solution.candidates.len() as u32 },
        }
    }

    fn overview<'a>(&'a self, solution: &'a Solution) -> Styles<'a> {
        Box::new(styles::overview(solution))
    }

    fn styles<'a>(&'a self, solution: &'a Solution, _view: usize, at: Position) -> Styles<'a> {
        match at.phase {
            PhaseKind::Search { search: FIRE } => Box::new(styles::forecast(solution, at.tick)),
            PhaseKind::Search { .. } => Box::new(styles::arrivals(solution, at.tick)),
            PhaseKind::Scoring => Box::new(styles::exits(solution, at.step() as usize + 1)),
            PhaseKind::Replay if self.topic == Topic::Fireless => Box::new(styles::exits(solution, 1)),
            PhaseKind::Replay => Box::new(styles::race(solution, at.step(), self.seconds)),
        }
    }
}
