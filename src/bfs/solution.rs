//! A method run to its end on one map, with every search recorded.

use crate::bfs::{Answer, Distances, Method, Order, SlowSearch, Step, Trace};
use crate::grid::{Cell, Grid};

pub struct Solution {
    pub grid: Grid,
    pub method: Method,
    /// One for each of the problem's searches.
    pub traces: Vec<Trace>,
    pub candidates: Vec<Cell>,
    /// The places in `candidates` at which the best score so far improved.
    pub improvements: Vec<usize>,
}

impl Solution {
    pub fn new(grid: Grid, method: Method) -> Self {
        let mut traces = Vec::new();
        for &search in method.searches {
            let sources = (method.sources)(&grid, search);
            let cost = (method.cost)(search);
            let trace = match (method.slow_search)(search) {
                Some(slow) => slow.run(&grid, &sources, cost),
                None => Trace::record(&grid, &sources, cost),
            };
            traces.push(trace);
        }
        Self::of_traces(grid, method, traces)
    }

    /// `orders` has, for each search, the cells that a student has pushed so far.
    pub fn in_order(grid: Grid, method: Method, orders: &[Vec<Cell>]) -> Self {
        let mut traces = Vec::new();
        for (&search, pushed) in method.searches.iter().zip(orders) {
            let sources = (method.sources)(&grid, search);
            let student = SlowSearch { order: Order::Student(pushed), ..SlowSearch::RIGHT };
            traces.push(student.run(&grid, &sources, (method.cost)(search)));
        }
        Self::of_traces(grid, method, traces)
    }

    fn of_traces(grid: Grid, method: Method, traces: Vec<Trace>) -> Self {
        let mut solution = Self { grid, traces, candidates: Vec::new(), method, improvements: Vec::new() };
        if solution.ran_out_of_memory() {
            return solution;
        }
        solution.candidates = (method.candidates)(&solution.grid, &|cell| solution.distances(cell));
        let mut best = i32::MAX;
        for (index, &cell) in solution.candidates.iter().enumerate() {
            if let Some(score) = solution.score(cell)
                && score < best
            {
                best = score;
                solution.improvements.push(index);
            }
        }
        solution
    }

    /// Only a mistaken search can, and then there is nothing to score.
    pub fn ran_out_of_memory(&self) -> bool {
        self.traces.iter().any(Trace::is_cut_short)
    }

    #[inline(always)]
    pub fn distances(&self, cell: Cell) -> Distances {
        let of = |index: usize| self.traces.get(index)?.distance(cell);
        [of(0), of(1), of(2)]
    }

    #[inline(always)]
    pub fn score(&self, cell: Cell) -> Answer {
        (self.method.score)(self.grid[cell], self.distances(cell))
    }

    /// The first of the best cells among the first `count` candidates.
    pub fn best_of(&self, count: usize) -> Option<Cell> {
        let known = self.improvements.partition_point(|&index| index < count);
        let &latest = self.improvements[..known].last()?;
        Some(self.candidates[latest])
    }

    pub fn best(&self) -> Option<Cell> {
        self.best_of(self.candidates.len())
    }

    pub fn answer(&self) -> Answer {
        self.score(self.best()?)
    }

    /// Each traveller's way to the best cell. With no answer there are none.
    pub fn routes(&self) -> Vec<Vec<Cell>> {
        let Some(best) = self.best() else {
            return Vec::new();
        };
        let route_of = |&search: &usize| (self.method.route)(&self.grid, &self.traces[search], best);
        self.method.travellers.iter().map(route_of).collect()
    }

    pub fn pushes(&self) -> u32 {
        self.traces.iter().map(Trace::pushes).sum()
    }

    /// The verdict on candidate number `index`, as the public iterator gives it.
    pub fn report(&self, index: usize) -> Option<Step> {
        let cell = *self.candidates.get(index)?;
        Some(self.method.report?(self.grid.point(cell), self.distances(cell), self.score(cell)))
    }
}
