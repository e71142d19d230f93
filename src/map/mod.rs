//! A map and its text: reading, writing, editing and generating.

mod edit;
mod generate;
mod notation;
mod read;
mod tiles;

pub use generate::{
    Layout, MIN_GENERATED_SIDE, Site, Staging, below, between, generate, one_in, percent_chance, pick,
};
pub use notation::{Notation, Problem};
pub use read::{Reader, find_grid};
pub use tiles::TileMap;

use crate::grid::{Cell, Grid, Tile};

/// One case of a problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    /// The one that it is written out in, whichever it was read from.
    pub notation: &'static Notation,
    pub grid: Grid,
}

impl Map {
    pub fn problem(&self) -> Problem {
        self.notation.problem
    }

    pub fn people(&self) -> Vec<Cell> {
        self.grid.find(Tile::Person)
    }

    /// The map as a whole input file for the judge.
    pub fn to_text(&self) -> String {
        write_input(std::slice::from_ref(self))
    }
}

/// The input file that holds `maps`, exactly as the judge's programs read it.
pub fn write_input(maps: &[Map]) -> String {
    let mut text = format!("{}\n", maps.len());
    for Map { notation, grid } in maps {
        let (first, second) = notation.ordered((grid.width(), grid.height()));
        text += &format!("{first} {second}\n");
        text.reserve((grid.width() + 1) * grid.height());
        let mut symbols = ['.'; Tile::Border as usize + 1];
        for (symbol, tile) in notation.symbols {
            symbols[tile as usize] = symbol;
        }
        for row in 0..grid.height() {
            text.extend(grid.row(row).iter().map(|&tile| symbols[tile as usize]));
            text.push('\n');
        }
    }
    text
}
