//! Changes to a map. None of them can leave it with the wrong number of people.

use crate::error::{Error, Fault};
use crate::grid::{Cell, Grid, MAX_SIDE, Point, Tile};
use crate::map::Map;

impl Map {
    fn own_cell(&self, point: Point) -> Option<Cell> {
        self.grid.cell(point).filter(|&cell| self.grid[cell] != Tile::Ring)
    }

    /// Paints along the lines between `points`, round any person that the map cannot do without.
    pub fn paint(&mut self, tile: Tile, points: &[Point]) {
        let is_one_too_many = tile == Tile::Person && !self.notation.allows_more_people;
        if is_one_too_many || self.notation.symbol(tile).is_none() {
            return;
        }
        let mut spare_people = self.people().len().saturating_sub(self.notation.people);
        let later_points = points.windows(2).flat_map(|ends| line(ends[0], ends[1]));
        for point in points.first().copied().into_iter().chain(later_points) {
            let Some(cell) = self.own_cell(point) else {
                continue;
            };
            if self.grid[cell] == Tile::Person {
                if spare_people == 0 {
                    continue;
                }
                spare_people -= 1;
            }
            self.grid[cell] = tile;
        }
    }

    /// Moves what stands on `from` to `to` and leaves floor, unless a person stands on `to`.
    pub fn move_tile(&mut self, from: Point, to: Point) {
        if let (Some(from), Some(to)) = (self.own_cell(from), self.own_cell(to))
            && self.grid[to] != Tile::Person
        {
            self.grid[to] = std::mem::replace(&mut self.grid[from], Tile::Floor);
        }
    }

    /// Leaves only the people and the goals.
    pub fn clear(&mut self) {
        let mut grid = Grid::new(self.grid.width(), self.grid.height());
        for tile in [Tile::Person, Tile::Goal] {
            for cell in self.grid.find(tile) {
                grid[cell] = tile;
            }
        }
        self.grid = grid;
    }

    /// Keeps the top left. Anyone who is cut off, and is needed, moves to the nearest cell that remains.
    pub fn resize(&mut self, width: usize, height: usize) -> Result<(), Error> {
        check_size(width, height)?;
        let old = &self.grid;
        let mut grid = Grid::new(width, height);
        let kept_cols = width.min(old.width());
        for row in 0..height.min(old.height()) {
            grid.row_mut(row)[..kept_cols].copy_from_slice(&old.row(row)[..kept_cols]);
        }
        let mut missing = self.notation.people.saturating_sub(grid.find(Tile::Person).len());
        for person in self.people() {
            let was = old.point(person);
            let is_cut_off = was.row >= height as i32 || was.col >= width as i32;
            if is_cut_off && missing > 0 {
                missing -= 1;
                let nearest =
                    nearest_free_edge(&grid, was).ok_or(Fault::NoRoom { people: self.notation.people })?;
                grid[nearest] = Tile::Person;
            }
        }
        self.grid = grid;
        Ok(())
    }
}

/// The cell of the edge that is nearest to `point` and has nobody on it.
fn nearest_free_edge(grid: &Grid, point: Point) -> Option<Cell> {
    let free = grid.edge().filter(|&cell| grid[cell] != Tile::Person);
    free.min_by_key(|&cell| {
        let Point { row, col } = grid.point(cell);
        row.abs_diff(point.row) + col.abs_diff(point.col)
    })
}

pub fn check_size(width: usize, height: usize) -> Result<(), Fault> {
    if width == 0 || height == 0 {
        return Err(Fault::ZeroSize);
    }
    if width > MAX_SIDE || height > MAX_SIDE {
        return Err(Fault::MapTooLarge);
    }
    Ok(())
}

/// The cells after `from` up to `to`. Each shares a side with the last, so that a painted
/// corridor can be walked.
fn line(from: Point, to: Point) -> impl Iterator<Item = Point> {
    // An end far off the map is pulled in, so that the line is short and nothing overflows.
    const REACH: i32 = 2 * MAX_SIDE as i32;
    let near = |value: i32| value.clamp(-REACH, REACH);
    let start = Point { row: near(from.row), col: near(from.col) };
    let rows = near(to.row) - start.row;
    let cols = near(to.col) - start.col;
    let length = rows.abs() + cols.abs();
    (1..=length).map(move |step| {
        // This is the rows' share of the steps so far, rounded to the nearest.
        let down = (2 * step * rows.abs() + length) / (2 * length);
        let across = step - down;
        Point { row: start.row + down * rows.signum(), col: start.col + across * cols.signum() }
    })
}
