//! A table of Jailbreak is compared with our own. A right program may count in another way, so a
//! difference comes with the reason for our number, and is no verdict on the program.

use super::numbers::Numbers;
use super::report::{LastStep, Reason, TableFault};
use super::subject::Subject;
use crate::bfs::{Search, Solution, Trace};
use crate::grid::{Cell, Tile};

/// The first cell to differ, in the order in which our search pops them. So the cell that pushed it agrees.
pub fn first_difference(table: &Numbers, solution: &Solution) -> Option<TableFault> {
    let step_of = |cell: Cell| match table.subject {
        Subject::Search(index) => solution.traces[index].visit(cell).map_or(u32::MAX, |(_, step)| step),
        Subject::Sums => 0,
    };
    // The lesson's method adds up no cell of the ring.
    let is_compared = |cell: Cell| table.subject != Subject::Sums || solution.grid[cell] != Tile::Ring;
    let differs = |&cell: &Cell| is_compared(cell) && table.on(cell) != table.expected(cell, solution);
    let cell = table.printed.cells.iter().copied().filter(differs).min_by_key(|&cell| step_of(cell))?;
    Some(table.fault(cell, reason_for_ours(table, cell, solution), solution))
}

fn reason_for_ours(table: &Numbers, cell: Cell, solution: &Solution) -> Reason {
    if solution.grid[cell] == Tile::Wall {
        return Reason::OnWall;
    }
    let reason = match table.subject {
        Subject::Search(index) => reason_for_distance(table, cell, &solution.traces[index], solution),
        Subject::Sums => {
            working_at(cell, solution).map(|(distances, refund)| Reason::Sum { distances, refund })
        }
    };
    reason.unwrap_or(Reason::Unreachable)
}

fn reason_for_distance(table: &Numbers, cell: Cell, trace: &Trace, solution: &Solution) -> Option<Reason> {
    let grid = &solution.grid;
    let (entry, _) = trace.visit(cell)?;
    let Some(parent) = trace.parent(entry) else {
        return Some(Reason::Source);
    };
    let has = parent.distance + table.start;
    let is_door = grid[cell] == Tile::Door;
    if grid[parent.cell] != Tile::Ring || table.printed.has_ring {
        return Some(Reason::Step { beside: grid.point(parent.cell), has, is_door });
    }
    if table.subject.name(solution) == Search::Outside.name() {
        return Some(Reason::Entrance { is_door });
    }
    Some(Reason::RoundOutside { has, is_door })
}

/// A cell's three distances, and what is taken off their sum.
fn working_at(cell: Cell, solution: &Solution) -> Option<([u32; 3], u32)> {
    let [outside, first, second] = solution.distances(cell);
    let distances = [outside?, first?, second?];
    let refund = distances.iter().sum::<u32>() - Subject::Sums.ours(solution, cell)?;
    Some((distances, refund))
}

/// The smallest sum. The learner's tables equal ours, so it can be read from ours.
pub fn last_step(tables: &[&Numbers], solution: &Solution) -> Option<LastStep> {
    let has_sums = tables.iter().any(|table| table.subject == Subject::Sums);
    if !has_sums && tables.len() < solution.traces.len() {
        return None;
    }
    let Some(cell) = solution.best() else {
        return Some(LastStep::NoSum);
    };
    let (distances, refund) = working_at(cell, solution)?;
    let answer = solution.answer()?;
    Some(LastStep::SmallestSum { cell: solution.grid.point(cell), distances, refund, answer })
}
