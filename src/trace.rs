//! A finished search, kept so that any moment of it can be read off without replaying it.
//!
//! Time is counted in ticks, five to a step. Step 0 pushes the sources. Step `n` makes the `n`th
//! pop at tick `5n`, and looks at the four neighbours at ticks `5n + 1` to `5n + 4`. The trace
//! lists the deque's entries in the order in which they are popped, each with the tick of its
//! push. So the deque at any tick is the entries not yet popped that were already pushed.

use crate::grid::{Cell, Grid};
use crate::search::{Cost, End, Walker};

pub const TICKS_PER_STEP: u32 = 5;
const NEVER: u32 = u32::MAX;

/// The tick at which `step` has looked at all four neighbours.
pub fn end_of_step(step: u32) -> u32 {
    step * TICKS_PER_STEP + TICKS_PER_STEP - 1
}

/// The tick at which `step` looks at neighbour number `side`.
pub fn tick_of_look(step: u32, side: usize) -> u32 {
    step * TICKS_PER_STEP + 1 + side as u32
}

/// One stay in the deque.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub cell: Cell,
    pub distance: u32,
    pub pushed_at: u32,
}

pub struct Trace {
    entries: Vec<Entry>,
    /// For each cell, its first place in `entries`.
    ranks: Vec<u32>,
    pops: u32,
    cost: Cost,
    free_steps_join: End,
}

impl Trace {
    /// Runs the walker to its end.
    pub fn record(grid: &Grid, sources: &[Cell], cost: Cost) -> Self {
        let mut walker = Walker::new(grid, sources, cost);
        let mut entries = Vec::with_capacity(grid.tiles().len());
        // Until a cell is popped, its slot holds the tick of its push.
        let mut ranks = grid.layer(NEVER);
        for &source in sources {
            ranks[source] = 0;
        }
        while let Some(pop) = walker.next(grid) {
            let rank = entries.len() as u32;
            let pushed_at = std::mem::replace(&mut ranks[pop.cell], rank);
            entries.push(Entry { cell: pop.cell, distance: pop.distance, pushed_at });
            for (side, neighbour) in grid.neighbours(pop.cell).into_iter().enumerate() {
                if pop.pushed[side].is_some() {
                    ranks[neighbour] = tick_of_look(rank + 1, side);
                }
            }
        }
        Self { pops: entries.len() as u32, entries, ranks, cost, free_steps_join: End::Front }
    }

    /// The trace of a plain queue that made `pops` pops. It may hold a cell more than once.
    pub fn of_queue(grid: &Grid, entries: Vec<Entry>, pops: u32, cost: Cost) -> Self {
        let mut ranks = grid.layer(NEVER);
        for (rank, entry) in entries.iter().enumerate().rev() {
            ranks[entry.cell] = rank as u32;
        }
        Self { entries, ranks, pops, cost, free_steps_join: End::Back }
    }

    pub fn cost(&self) -> Cost {
        self.cost
    }

    pub fn pops(&self) -> u32 {
        self.pops
    }

    pub fn pushes(&self) -> u32 {
        self.entries.len() as u32
    }

    /// Whether the search was stopped with cells still waiting.
    pub fn is_cut_short(&self) -> bool {
        self.pops < self.pushes()
    }

    /// Whether some cell was pushed more than once.
    pub fn repeats_a_cell(&self) -> bool {
        self.ranks.iter().filter(|&&rank| rank != NEVER).count() < self.entries.len()
    }

    /// The entry that `step` pops. Step 0 pops nothing.
    pub fn popped_in(&self, step: u32) -> Option<Entry> {
        (1..=self.pops).contains(&step).then(|| self.entries[step as usize - 1])
    }

    /// A cell's first stay in the deque, and the step that ends it.
    #[inline]
    pub fn visit(&self, cell: Cell) -> Option<(Entry, u32)> {
        let rank = self.ranks[cell];
        self.entries.get(rank as usize).map(|&entry| (entry, rank + 1))
    }

    #[inline]
    pub fn distance(&self, cell: Cell) -> Option<u32> {
        self.visit(cell).map(|(entry, _)| entry.distance)
    }

    /// The distance of the last cell pushed or popped.
    pub fn depth(&self) -> u32 {
        self.entries.last().map_or(0, |entry| entry.distance)
    }

    /// The entry that was being popped when `entry` was pushed. A source has none.
    pub fn parent(&self, entry: Entry) -> Option<Entry> {
        self.popped_in(entry.pushed_at / TICKS_PER_STEP)
    }

    pub fn end_joined(&self, entry: Entry) -> End {
        let free = self.parent(entry).is_some_and(|parent| parent.distance == entry.distance);
        if free { self.free_steps_join } else { End::Back }
    }

    /// The deque at `tick`, front to back.
    pub fn deque(&self, tick: u32) -> impl DoubleEndedIterator<Item = Entry> + Clone + '_ {
        let popped = (tick / TICKS_PER_STEP).min(self.pops) as usize;
        self.entries[popped..].iter().copied().filter(move |entry| entry.pushed_at <= tick)
    }

    /// The chain of pushes from a source to `cell`; empty if the search never saw it.
    pub fn route(&self, cell: Cell) -> Vec<Cell> {
        let last = self.visit(cell).map(|(entry, _)| entry);
        let chain = std::iter::successors(last, |&entry| self.parent(entry));
        let mut route: Vec<Cell> = chain.map(|entry| entry.cell).collect();
        route.reverse();
        route
    }
}
