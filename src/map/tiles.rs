//! A map as programs are given it.

use crate::grid::Tile;
use crate::map::{Map, Problem};
use serde::Serialize;

/// What stands on each cell of one map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TileMap {
    /// Which problem's symbols it was written in.
    pub problem: Problem,
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// Row by row, so a cell is `tiles[row][col]`.
    pub tiles: Vec<Vec<Tile>>,
}

impl Map {
    pub fn to_tiles(&self) -> TileMap {
        let grid = &self.grid;
        let tiles = (0..grid.height()).map(|row| grid.row(row).to_vec()).collect();
        TileMap { problem: self.problem(), width: grid.width(), height: grid.height(), tiles }
    }
}
