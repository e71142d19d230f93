//! The public iterator. It does the work of a step only when that step is asked for.

use crate::bfs::{Answer, Distances, End, Method, Pop, Push, Search, Step, Trace, Walker, doors_on};
use crate::grid::{Cell, Grid, Point, Tile};
use std::fmt;
use std::iter::FusedIterator;

/// The steps that solve one map, from [`fire_steps`](crate::fire_steps),
/// [`jailbreak_steps`](crate::jailbreak_steps) or [`maze_steps`](crate::maze_steps).
pub struct Steps {
    grid: Grid,
    method: Method,
    /// The searches begun so far. Only the last can be unfinished.
    walkers: Vec<Walker>,
    state: State,
}

enum State {
    Searching,
    Scoring { candidates: std::vec::IntoIter<Cell>, best: Option<(i32, Cell)> },
    Finished,
}

impl Steps {
    #[doc(hidden)]
    pub fn new(grid: Grid, method: Method) -> Self {
        Self { grid, method, walkers: Vec::new(), state: State::Searching }
    }

    #[doc(hidden)]
    pub fn searches(&self) -> &'static [Search] {
        self.method.searches
    }

    /// What the memory that is still to be needed depends on.
    #[doc(hidden)]
    pub fn cells_and_sources(&self) -> (usize, usize) {
        let tiles = self.grid.tiles();
        let sources = tiles.iter().filter(|&&tile| matches!(tile, Tile::Fire | Tile::Person)).count();
        (tiles.len(), sources)
    }

    #[inline]
    fn pop(&mut self) -> Option<Event> {
        let grid = &self.grid;
        let search = self.walkers.len().checked_sub(1)?;
        let walker = &mut self.walkers[search];
        let Pop { cell, distance, pushed } = walker.next(grid)?;
        Some(Event::Pop { search, point: grid.point(cell), distance, pushed })
    }

    fn start_next_search(&mut self) -> Option<Event> {
        let grid = &self.grid;
        let method = self.method;
        let search = self.walkers.len();
        let &name = method.searches.get(search)?;
        let sources = (method.sources)(grid, name);
        self.walkers.push(Walker::new(grid, &sources, (method.cost)(name)));
        Some(Event::Start { search, sources: sources.iter().map(|&cell| grid.point(cell)).collect() })
    }

    #[doc(hidden)]
    #[inline]
    pub fn next_event(&mut self) -> Option<Event> {
        match &mut self.state {
            State::Searching => {
                self.pop().or_else(|| self.start_next_search()).or_else(|| self.start_scoring())
            }
            State::Scoring { candidates, best } => {
                let Some(cell) = candidates.next() else {
                    let best = *best;
                    return Some(self.finish(best));
                };
                let distances = distances(&self.walkers, cell);
                let score = (self.method.score)(self.grid[cell], distances);
                if let Some(score) = score
                    && best.is_none_or(|(least, _)| score < least)
                {
                    *best = Some((score, cell));
                }
                Some(Event::Scored { point: self.grid.point(cell), distances, score })
            }
            State::Finished => None,
        }
    }

    #[cold]
    fn start_scoring(&mut self) -> Option<Event> {
        let candidates = (self.method.candidates)(&self.grid, &|cell| distances(&self.walkers, cell));
        if self.method.report.is_none() {
            // No step tells of a candidate, so all are scored at once.
            let scored = candidates.into_iter().filter_map(|cell| {
                let score = (self.method.score)(self.grid[cell], distances(&self.walkers, cell))?;
                Some((score, cell))
            });
            let best = scored.min_by_key(|&(score, _)| score);
            return Some(self.finish(best));
        }
        self.state = State::Scoring { candidates: candidates.into_iter(), best: None };
        self.next_event()
    }

    /// A walker keeps no parents, so each traveller's search is run once more, and recorded.
    #[cold]
    fn finish(&mut self, best: Option<(i32, Cell)>) -> Event {
        self.state = State::Finished;
        self.walkers.clear();
        let Self { grid, method, .. } = &*self;
        let mut routes = Vec::new();
        if let Some((_, goal)) = best {
            for &traveller in method.travellers {
                let search = method.searches[traveller];
                let trace = Trace::record(grid, &(method.sources)(grid, search), (method.cost)(search));
                routes.push((method.route)(grid, &trace, goal));
            }
        }
        let points = |cells: &Vec<Cell>| cells.iter().map(|&cell| grid.point(cell)).collect();
        Event::Done {
            answer: best.map(|(score, _)| score),
            doors: points(&doors_on(grid, &routes)),
            routes: routes.iter().map(points).collect(),
        }
    }
}

/// A step in a form that, but for a start and the last, allocates nothing. `search` counts from 0.
pub enum Event {
    Start { search: usize, sources: Vec<Point> },
    Pop { search: usize, point: Point, distance: u32, pushed: [Option<End>; 4] },
    Scored { point: Point, distances: Distances, score: Answer },
    Done { answer: Answer, routes: Vec<Vec<Point>>, doors: Vec<Point> },
}

/// What a pop at `point` pushed, given the end that each neighbour joined.
#[inline]
pub fn pushes_of(
    Point { row, col }: Point,
    distance: u32,
    ends: [Option<End>; 4],
) -> impl Iterator<Item = Push> {
    let neighbours = [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)];
    neighbours.into_iter().zip(ends).filter_map(move |((row, col), end)| {
        let end = end?;
        let cost = u32::from(end == End::Back);
        Some(Push { row, col, distance: distance + cost, end })
    })
}

fn distances(walkers: &[Walker], cell: Cell) -> Distances {
    std::array::from_fn(|index| walkers.get(index)?.distance(cell))
}

impl Iterator for Steps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let Method { searches, report, .. } = self.method;
        Some(match self.next_event()? {
            Event::Start { search, sources } => {
                let push = |Point { row, col }| Push { row, col, distance: 0, end: End::Back };
                Step::Start { search: searches[search], pushed: sources.into_iter().map(push).collect() }
            }
            Event::Pop { search, point, distance, pushed } => {
                let pushed = pushes_of(point, distance, pushed).collect();
                Step::Pop { search: searches[search], row: point.row, col: point.col, distance, pushed }
            }
            Event::Scored { point, distances, score } => report?(point, distances, score),
            Event::Done { answer, routes, doors } => {
                Step::Done { answer: answer.map(i32::unsigned_abs), routes, doors }
            }
        })
    }
}

impl FusedIterator for Steps {}

impl fmt::Debug for Steps {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Steps").field("searches", &self.method.searches).finish_non_exhaustive()
    }
}
