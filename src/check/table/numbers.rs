//! A printed table's numbers, once it is settled how it counts and how it writes "not reached".

use super::printed::Printed;
use super::report::{Reason, TableFault};
use super::subject::Subject;
use crate::bfs::Solution;
use crate::grid::{Cell, Tile};

pub struct Numbers<'a> {
    pub printed: &'a Printed,
    pub subject: Subject,
    /// The number of a source. It is 1 if the walls hold 0 and a source holds 1.
    pub start: u32,
    /// Whether 0 stands for "not reached", as it does where the walls hold it.
    pub zero_is_blank: bool,
    numbers: Vec<Option<u32>>,
}

impl<'a> Numbers<'a> {
    pub fn new(printed: &'a Printed, subject: Subject, solution: &Solution) -> Self {
        let grid = &solution.grid;
        let is_at_zero = |cell: Cell| subject.ours(solution, cell) == Some(0);
        let walls = grid.find(Tile::Wall);
        let walls_hold_zero = walls.iter().all(|&wall| printed.number(wall) == Some(0));
        let source_holds = |number: u32| {
            printed.cells.iter().any(|&cell| is_at_zero(cell) && printed.number(cell) == Some(number))
        };
        let counts_from_one =
            walls_hold_zero && source_holds(1) && !source_holds(0) && subject != Subject::Sums;
        let start = u32::from(counts_from_one);
        // With no wall to go by, a 0 on a source says that 0 is a distance.
        let zero_is_blank = if walls.is_empty() { !source_holds(0) } else { walls_hold_zero };

        let mut numbers = grid.layer(None);
        for &cell in &printed.cells {
            let is_true_zero = start == 0 && is_at_zero(cell);
            numbers[cell] = match printed.number(cell) {
                Some(0) if zero_is_blank && !is_true_zero => None,
                // A program may leave the map's own symbol on a source.
                None if is_at_zero(cell) && printed.values[cell].is_marker() => Some(start),
                number => number,
            };
        }
        Self { printed, subject, start, zero_is_blank, numbers }
    }

    /// A cell's number, as the learner counts.
    pub fn on(&self, cell: Cell) -> Option<u32> {
        self.numbers[cell]
    }

    /// A cell's number, counted from 0.
    pub fn distance(&self, cell: Cell) -> Option<u32> {
        self.on(cell)?.checked_sub(self.start)
    }

    /// Our own number for a cell, as the learner counts.
    pub fn expected(&self, cell: Cell, solution: &Solution) -> Option<u32> {
        Some(self.subject.ours(solution, cell)? + self.start)
    }

    pub fn fault(&self, cell: Cell, reason: Reason, solution: &Solution) -> TableFault {
        let (printed, expected) = (self.on(cell), self.expected(cell, solution));
        TableFault { cell: solution.grid.point(cell), printed, expected, reason }
    }
}
