//! The walks that a finished search has found.

use crate::bfs::Trace;
use crate::grid::{Cell, Grid, Tile, opposite};
use std::collections::VecDeque;

/// The fewest steps from `start` to a goal, taking only the moves that `may_move` allows.
pub fn fewest_steps(
    grid: &Grid,
    start: Cell,
    is_goal: impl Fn(Cell) -> bool,
    may_move: impl Fn(Cell, Cell) -> bool,
) -> Option<Vec<Cell>> {
    // For each cell reached, the side by which it was entered.
    let mut way_back = grid.layer(None::<u8>);
    let mut queue = VecDeque::from([start]);
    let goal = loop {
        let cell = queue.pop_front()?;
        if is_goal(cell) {
            break cell;
        }
        for (side, &next) in grid.neighbours(cell).iter().enumerate() {
            if next != start && way_back[next].is_none() && may_move(cell, next) {
                way_back[next] = Some(opposite(side) as u8);
                queue.push_back(next);
            }
        }
    };
    let mut cells = vec![goal];
    let mut cell = goal;
    while let Some(side) = way_back[cell] {
        cell = grid.neighbours(cell)[usize::from(side)];
        cells.push(cell);
    }
    cells.reverse();
    Some(cells)
}

/// Of the cheapest routes from a search's source to `goal`, one with the fewest steps. The chain of
/// pushes is as cheap, but it wanders all over a room, since free steps are taken newest first.
/// It is empty if the search never came to `goal`.
pub fn cheapest_route(grid: &Grid, trace: &Trace, goal: Cell) -> Vec<Cell> {
    let Some(source) = trace.popped_in(1).map(|entry| entry.cell) else {
        return Vec::new();
    };
    let is_source = |cell: Cell| cell == source || (grid[source] == Tile::Ring && grid[cell] == Tile::Ring);
    let distance_before = |cell: Cell| {
        let cost = trace.cost()(grid[cell])?;
        trace.distance(cell)?.checked_sub(cost)
    };
    let may_precede =
        |cell, previous| distance_before(cell).is_some_and(|before| trace.distance(previous) == Some(before));
    let mut cells = fewest_steps(grid, goal, is_source, may_precede).unwrap_or_default();
    cells.reverse();
    cells
}

/// Each door on any of `routes`, once, in reading order.
pub fn doors_on(grid: &Grid, routes: &[Vec<Cell>]) -> Vec<Cell> {
    let mut doors: Vec<Cell> =
        routes.iter().flatten().copied().filter(|&cell| grid[cell] == Tile::Door).collect();
    doors.sort_unstable();
    doors.dedup();
    doors
}
