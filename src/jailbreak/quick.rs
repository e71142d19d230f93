//! The answer alone, with each search stopped as soon as it can no longer matter.
//!
//! Leaving separately costs the two ways out added up. A meeting can beat that only on a cell that
//! each prisoner sees before they see the ring; so their searches stop there, and the search from
//! outside is needed only if they have such a cell in common.

use super::{cost, doors_opened};
use crate::grid::{Cell, Grid, Tile};
use crate::method::Answer;
use crate::search::Walker;

pub fn answer(grid: &Grid) -> Answer {
    let prisoners = grid.find(Tile::Person);
    let (first, first_out) = escape(grid, *prisoners.first()?)?;
    let (second, second_out) = escape(grid, *prisoners.get(1)?)?;
    let mut best = (first_out + second_out) as i32;
    let cells = (0..grid.tiles().len() as u32).map(Cell);
    let Some(nearest) = cells.filter_map(|cell| Some(first.distance(cell)? + second.distance(cell)?)).min()
    else {
        return Some(best);
    };

    let mut outside = Walker::new(grid, &[grid.corner()], cost);
    // A cell's sum is at least its distance from outside, plus `nearest`, less 2 on a door.
    while let Some(pop) = outside.next(grid).filter(|pop| (pop.distance + nearest) as i32 - 2 < best) {
        let distances = [Some(pop.distance), first.distance(pop.cell), second.distance(pop.cell)];
        best = doors_opened(grid[pop.cell], distances).map_or(best, |total| best.min(total));
    }
    Some(best)
}

/// A prisoner's search up to the ring, and the doors on the way out.
fn escape(grid: &Grid, prisoner: Cell) -> Option<(Walker, u32)> {
    let mut walker = Walker::new(grid, &[prisoner], cost);
    loop {
        let pop = walker.next(grid)?;
        if grid[pop.cell] == Tile::Ring {
            return Some((walker, pop.distance));
        }
    }
}
