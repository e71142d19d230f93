//! A map is one flat array with two extra cells on every side: a ring that stands for the
//! outside, and round it a border that nothing enters. So no search needs a bounds check.

use serde::Serialize;
use std::ops::{Index, IndexMut};

/// The most cells a map may have on one side.
pub const MAX_SIDE: usize = 2000;
/// The ring and the border.
const MARGIN: usize = 2;

/// The side that faces `side`. Both are places in [`Grid::neighbours`].
pub fn opposite(side: usize) -> usize {
    (side + 2) % 4
}

/// What stands on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, strum::EnumString, strum::VariantNames)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
#[repr(u8)]
#[non_exhaustive]
pub enum Tile {
    /// Open ground.
    Floor,
    /// Nothing enters it.
    Wall,
    /// Jailbreak: entering it costs 1.
    Door,
    /// Fire: it burns from the start.
    Fire,
    /// Fire's person, one of Jailbreak's prisoners, or a maze's start.
    Person,
    /// Where a maze's path may end.
    Goal,
    #[doc(hidden)]
    Ring,
    #[doc(hidden)]
    Border,
}

/// A position in the flat array. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(pub u32);

/// A position as people count it: from 0 at the map's top left, so the ring is at -1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Point {
    /// From the top.
    pub row: i32,
    /// From the left.
    pub col: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    width: usize,
    height: usize,
    tiles: Vec<Tile>,
}

impl Grid {
    /// A map of floor only.
    pub fn new(width: usize, height: usize) -> Self {
        let padded_width = width + 2 * MARGIN;
        let padded_height = height + 2 * MARGIN;
        let mut tiles = vec![Tile::Border; padded_width * padded_height];
        for (index, row) in tiles.chunks_mut(padded_width).enumerate() {
            let is_border = index == 0 || index == padded_height - 1;
            if !is_border {
                row[1..padded_width - 1].fill(Tile::Ring);
            }
            if (MARGIN..MARGIN + height).contains(&index) {
                row[MARGIN..MARGIN + width].fill(Tile::Floor);
            }
        }
        Self { width, height, tiles }
    }

    pub fn from_fn(width: usize, height: usize, mut tile: impl FnMut(usize, usize) -> Tile) -> Self {
        let mut grid = Self::new(width, height);
        for row in 0..height {
            for (col, slot) in grid.row_mut(row).iter_mut().enumerate() {
                *slot = tile(row, col);
            }
        }
        grid
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    /// How far apart a cell and the one below it are in the flat array.
    pub fn padded_width(&self) -> usize {
        self.width + 2 * MARGIN
    }

    /// The flat array, ring and border included.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn row(&self, row: usize) -> &[Tile] {
        let start = self.at(row, 0).0 as usize;
        &self.tiles[start..][..self.width]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [Tile] {
        let start = self.at(row, 0).0 as usize;
        &mut self.tiles[start..][..self.width]
    }

    /// The cell at a row and column known to be on the map.
    pub fn at(&self, row: usize, col: usize) -> Cell {
        Cell(((row + MARGIN) * self.padded_width() + col + MARGIN) as u32)
    }

    /// The cell at `point`, if that is on the map or its ring.
    pub fn cell(&self, Point { row, col }: Point) -> Option<Cell> {
        let within = |value: i32, size: usize| (-1..=size as i32).contains(&value);
        if !within(row, self.height) || !within(col, self.width) {
            return None;
        }
        let index = (row + MARGIN as i32) * self.padded_width() as i32 + col + MARGIN as i32;
        Some(Cell(index as u32))
    }

    pub fn point(&self, cell: Cell) -> Point {
        let padded_width = self.padded_width() as u32;
        let row = (cell.0 / padded_width) as i32 - MARGIN as i32;
        let col = (cell.0 % padded_width) as i32 - MARGIN as i32;
        Point { row, col }
    }

    /// The ring's top left corner.
    pub fn corner(&self) -> Cell {
        Cell(self.padded_width() as u32 + 1)
    }

    /// Up, right, down, left. Links name a step by its number, so this order is fixed.
    pub fn neighbours(&self, Cell(index): Cell) -> [Cell; 4] {
        let padded_width = self.padded_width() as u32;
        [Cell(index - padded_width), Cell(index + 1), Cell(index + padded_width), Cell(index - 1)]
    }

    /// The map's own cells in reading order, without the ring.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.height).flat_map(|row| {
            let start = self.at(row, 0).0;
            (start..start + self.width as u32).map(Cell)
        })
    }

    /// The cells of the first and last row and column, in reading order.
    pub fn edge(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.height).flat_map(move |row| {
            let whole = row == 0 || row == self.height - 1;
            let step = if whole { 1 } else { (self.width - 1).max(1) };
            (0..self.width).step_by(step).map(move |col| self.at(row, col))
        })
    }

    /// Every cell that holds `tile`, in reading order.
    pub fn find(&self, tile: Tile) -> Vec<Cell> {
        const BLOCK: usize = 64;
        let mut found = Vec::new();
        for (block, tiles) in self.tiles.chunks(BLOCK).enumerate() {
            // With no early exit this test compiles to SIMD, and it rules out nearly every block.
            if tiles.iter().fold(false, |any, &other| any | (other == tile)) {
                let hits = tiles.iter().enumerate().filter(|&(_, &other)| other == tile);
                found.extend(hits.map(|(offset, _)| Cell((block * BLOCK + offset) as u32)));
            }
        }
        found
    }

    /// One value for each cell, to be indexed by [`Cell`].
    pub fn layer<T: Clone>(&self, value: T) -> Vec<T> {
        vec![value; self.tiles.len()]
    }
}

impl<T> Index<Cell> for Vec<T> {
    type Output = T;
    fn index(&self, cell: Cell) -> &T {
        &self[cell.0 as usize]
    }
}

impl<T> IndexMut<Cell> for Vec<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self[cell.0 as usize]
    }
}

impl Index<Cell> for Grid {
    type Output = Tile;
    fn index(&self, cell: Cell) -> &Tile {
        &self.tiles[cell]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut Tile {
        &mut self.tiles[cell]
    }
}
