//! Routes to draw across a map.

use crate::bfs::Search;
use crate::grid::{Cell, Grid};

/// Someone's way out of the map, or as far as they get.
pub struct Route {
    pub search: Search,
    pub cells: Vec<Cell>,
}

/// The row and column of a route's ends and of each cell at which it turns.
pub fn corners(grid: &Grid, route: &[Cell]) -> Vec<i32> {
    let (Some(&first), Some(&last)) = (route.first(), route.last()) else {
        return Vec::new();
    };
    let mut numbers = Vec::new();
    let mut add = |cell: Cell| {
        let point = grid.point(cell);
        numbers.extend([point.row, point.col]);
    };
    add(first);
    for cells in route.windows(3) {
        // On a straight stretch, a cell lies halfway between the one before and the one after.
        let is_straight = cells[0].0 + cells[2].0 == 2 * cells[1].0;
        if !is_straight {
            add(cells[1]);
        }
    }
    add(last);
    numbers
}
