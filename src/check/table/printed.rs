//! One table's values, each on its cell of the map.

use super::value::Value;
use crate::grid::{Cell, Grid, Point, Tile};

/// What programs take for infinity, besides the huge numbers.
const SMALL_INFINITIES: [u32; 10] = [99, 100, 127, 255, 999, 1000, 9999, 10_000, 10_001, 20_000];
/// A smaller number is always taken for a distance.
const LEAST_INFINITY: u32 = 9;

pub struct Printed {
    pub line: usize,
    pub has_ring: bool,
    /// The table was cut from an array that is larger than the map and its ring.
    pub is_cropped: bool,
    /// The cells that were printed, in reading order.
    pub cells: Vec<Cell>,
    /// One for every cell of the grid.
    pub values: Vec<Value>,
}

/// An array as it was printed.
#[derive(Clone, Copy)]
struct Array<'a> {
    line: usize,
    values: &'a [Value],
    cols: usize,
}

impl Printed {
    /// A table of the map's size, with or without the ring.
    pub fn of_its_size(grid: &Grid, line: usize, values: &[Value], cols: usize) -> Self {
        let array = Array { line, values, cols };
        if cols == grid.width() {
            return array.lay(grid, 0, false);
        }
        // An array with room to spare may have just the size that a ring would give it.
        if array.holds_map_at(grid, 0, false) && !array.holds_map_at(grid, 1, true) {
            return array.lay(grid, 0, false);
        }
        array.lay(grid, 1, true)
    }

    /// An array of a fixed size, if its numbers leave only one place for the map.
    pub fn of_larger(grid: &Grid, line: usize, values: &[Value], cols: usize) -> Option<Self> {
        let array = Array { line, values, cols };
        let has_room_for_ring = cols > grid.width() + 1 && values.len() / cols > grid.height() + 1;
        let table = match (array.holds_map_at(grid, 0, false), array.holds_map_at(grid, 1, has_room_for_ring))
        {
            (true, false) => array.lay(grid, 0, false),
            (false, true) => array.lay(grid, 1, has_room_for_ring),
            _ => return None,
        };
        Some(Self { is_cropped: true, ..table })
    }

    pub fn number(&self, cell: Cell) -> Option<u32> {
        self.values[cell].number()
    }

    pub fn has_number_on(&self, grid: &Grid, tile: Tile) -> bool {
        self.cells.iter().any(|&cell| grid[cell] == tile && self.number(cell).is_some())
    }

    pub fn drop_ring(&mut self, grid: &Grid) {
        self.cells.retain(|&cell| grid[cell] != Tile::Ring);
        self.has_ring = false;
    }

    /// Blanks a number such as 99 that stands for infinity. No search counted up to it.
    fn blank_small_infinity(&mut self, grid: &Grid) {
        let numbers = || self.cells.iter().filter_map(|&cell| self.number(cell));
        let Some(largest) = numbers().max() else {
            return;
        };
        if largest < LEAST_INFINITY || numbers().any(|number| number == largest - 1) {
            return;
        }
        let walls = grid.find(Tile::Wall);
        let fills_walls = !walls.is_empty() && walls.iter().all(|&wall| self.number(wall) == Some(largest));
        let is_repeated = numbers().filter(|&number| number == largest).count() > 1;
        let is_out_of_reach = largest as usize >= grid.width() * grid.height();
        if fills_walls || SMALL_INFINITIES.contains(&largest) || (is_repeated && is_out_of_reach) {
            for value in &mut self.values {
                if *value == Value::Number(largest) {
                    *value = Value::Blank;
                }
            }
        }
    }
}

impl Array<'_> {
    /// The cell that value number `index` is for, if the map begins at row and column `offset`.
    fn cell(self, grid: &Grid, index: usize, offset: i32, has_ring: bool) -> Option<Cell> {
        let point =
            Point { row: (index / self.cols) as i32 - offset, col: (index % self.cols) as i32 - offset };
        grid.cell(point).filter(|&cell| has_ring || grid[cell] != Tile::Ring)
    }

    /// Whether that gives every wall the same value, and leaves no distance off the map.
    fn holds_map_at(self, grid: &Grid, offset: i32, has_ring: bool) -> bool {
        let unused = self.values.last().copied();
        let mut wall = None;
        self.values.iter().enumerate().all(|(index, &value)| match self.cell(grid, index, offset, has_ring) {
            Some(cell) if grid[cell] == Tile::Wall => {
                *wall.get_or_insert(value) == value && !matches!(value, Value::Number(1..LEAST_INFINITY))
            }
            Some(_) => true,
            None => !matches!(value, Value::Number(1..)) || Some(value) == unused,
        })
    }

    fn lay(self, grid: &Grid, offset: i32, has_ring: bool) -> Printed {
        let values = grid.layer(Value::Blank);
        let mut table = Printed { line: self.line, has_ring, is_cropped: false, cells: Vec::new(), values };
        for (index, &value) in self.values.iter().enumerate() {
            if let Some(cell) = self.cell(grid, index, offset, has_ring) {
                table.cells.push(cell);
                table.values[cell] = value;
            }
        }
        table.blank_small_infinity(grid);
        table
    }
}
