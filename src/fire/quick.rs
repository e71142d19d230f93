//! The answer alone, visiting each cell at most once.
//!
//! The fire and the person spread together, the fire first, and a cell belongs to whichever takes
//! it first. The fire need not follow into the person's cells: wherever that could lead, the
//! person would be there sooner.

use crate::grid::{Cell, Grid, Tile};
use crate::method::Answer;

pub fn answer(grid: &Grid) -> Answer {
    let mut tiles = grid.tiles().to_vec();
    let (mut flames, mut runners) = (grid.find(Tile::Fire), grid.find(Tile::Person));
    let mut spare = Vec::new();
    let mut second = 0;
    while !runners.is_empty() {
        second += 1;
        spread(grid, &mut tiles, &mut flames, &mut spare);
        if spread(grid, &mut tiles, &mut runners, &mut spare) {
            return Some(second);
        }
    }
    None
}

/// Moves `wave` on by a second, walling up the cells it takes. Says whether it touched the ring.
#[inline(always)]
fn spread(grid: &Grid, tiles: &mut [Tile], wave: &mut Vec<Cell>, next: &mut Vec<Cell>) -> bool {
    let mut is_out = false;
    next.clear();
    for &cell in wave.iter() {
        for neighbour in grid.neighbours(cell) {
            let tile = &mut tiles[neighbour.0 as usize];
            is_out |= *tile == Tile::Ring;
            if *tile == Tile::Floor {
                *tile = Tile::Wall;
                next.push(neighbour);
            }
        }
    }
    std::mem::swap(wave, next);
    is_out
}
