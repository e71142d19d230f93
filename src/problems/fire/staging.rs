//! Stages a close race. Measured from one exit, the fires are only a second or two farther away
//! than the person; any other exit is one that the fire reaches first.

use super::cost;
use crate::bfs::Trace;
use crate::grid::{Cell, Grid, Tile};
use crate::map::{Site, between, pick};
use fastrand::Rng;

const FEWEST_FIRES: usize = 2;
const MOST_FIRES: usize = 3;
/// The most exits that are opened only to be lost to the fire.
const DECOYS: usize = 2;

pub fn stage(grid: &mut Grid, site: &Site, rng: &mut Rng) {
    let exit = site.open_gate(grid, Tile::Floor, rng);
    let from_exit = Trace::record(grid, &[exit], cost);
    let cells_at = |near: u32, far: u32| -> Vec<Cell> {
        let fits =
            |&cell: &Cell| from_exit.distance(cell).is_some_and(|distance| (near..=far).contains(&distance));
        site.inside.iter().copied().filter(fits).collect()
    };
    // The person starts two thirds of the way in, which leaves room for fires behind them.
    let arrival = from_exit.depth() * 2 / 3;
    let person = pick(rng, &cells_at(arrival, arrival)).unwrap_or(exit);
    let behind = cells_at(arrival + 1, arrival + 2);
    let mut fires = Vec::new();
    for _ in 0..between(rng, FEWEST_FIRES, MOST_FIRES) {
        if let Some(fire) = pick(rng, &behind) {
            grid[fire] = Tile::Fire;
            fires.push(fire);
        }
    }
    grid[person] = Tile::Person;
    open_decoys(grid, site, &fires, person, rng);
}

fn open_decoys(grid: &mut Grid, site: &Site, fires: &[Cell], person: Cell, rng: &mut Rng) {
    let flames = Trace::record(grid, fires, cost);
    let runner = Trace::record(grid, &[person], cost);
    let times = |cell: Cell| flames.distance(cell).zip(runner.distance(cell));
    let mut lost = Vec::new();
    for gate in &site.gates {
        // A gate with a second way in could join two routes, and so change the race.
        let ways_in: Vec<_> = grid.neighbours(gate[0]).into_iter().filter_map(times).collect();
        if let [(ignition, arrival)] = ways_in[..]
            && ignition <= arrival
        {
            lost.push(gate[0]);
        }
    }
    for _ in 0..DECOYS {
        if let Some(decoy) = pick(rng, &lost) {
            grid[decoy] = Tile::Floor;
        }
    }
}
