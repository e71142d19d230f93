//! Jailbreak: the two ways out join somewhere and leave together, so the doors opened form three
//! routes to one meeting cell: from outside, and from each prisoner. Find the cheapest route from
//! each of the three to every cell, add them up, and keep the least sum.
//!
//! The ring round the map makes the whole outside one place, reached by one search.

mod mistakes;
mod narration;
mod quick;
mod shapes;
mod staging;
mod styles;
mod variants;

use super::{Judge, Rules};
use crate::bfs::{Answer, Distances, Lookup, Method, Search, Step, cheapest_route};
use crate::grid::{Cell, Grid, Point, Tile};
use crate::map::{Notation, Problem};

/// The places of the three searches in the method.
const OUTSIDE: usize = 0;
const PRISONERS: [usize; 2] = [1, 2];

const LARGEST_SIDE: usize = 100;

/// All three searches pay for a door that they meet on, and it is opened only once.
const DOOR_REFUND: i32 = 2;

pub static NOTATION: Notation = Notation {
    problem: Problem::Jailbreak,
    name: "Jailbreak",
    width_first: false,
    people: 2,
    allows_more_people: false,
    symbols: [('.', Tile::Floor), ('*', Tile::Wall), ('$', Tile::Person), ('#', Tile::Door)],
};

pub static RULES: Rules = Rules {
    id: "jailbreak",
    notation: &NOTATION,
    method: METHOD,
    quick_answer: quick::answer,
    narrate: |solution| Box::new(narration::Escape::new(solution)),
    stage: staging::stage,
    judge: Judge { sides: 2..=LARGEST_SIDE, always_has_answer: true },
    mistakes: mistakes::MISTAKES,
    variants: variants::variants,
    diagnostic: include_str!("diagnostic.in"),
    shapes: shapes::SHAPES,
    sample_densities: &[0, 15, 35, 55, 80, 100],
};

const METHOD: Method = Method {
    searches: &[Search::Outside, Search::Prisoner1, Search::Prisoner2],
    sources,
    cost: |_| cost,
    slow_search: |_| None,
    candidates: meeting_cells,
    score: doors_opened,
    travellers: &[OUTSIDE, PRISONERS[0], PRISONERS[1]],
    route: cheapest_route,
    report: Some(report),
};

fn cost(tile: Tile) -> Option<u32> {
    match tile {
        Tile::Floor | Tile::Person | Tile::Ring => Some(0),
        Tile::Door => Some(1),
        _ => None,
    }
}

fn sources(grid: &Grid, search: Search) -> Vec<Cell> {
    let prisoner = |index| grid.find(Tile::Person).into_iter().skip(index).take(1).collect();
    match search {
        Search::Prisoner1 => prisoner(0),
        Search::Prisoner2 => prisoner(1),
        _ => vec![grid.corner()],
    }
}

/// The ring is left out: meeting there costs the same as at the edge cell where either leaves.
fn meeting_cells(grid: &Grid, _: Lookup) -> Vec<Cell> {
    let mut cells = Vec::with_capacity(grid.width() * grid.height());
    cells.extend(grid.cells().filter(|&cell| grid[cell] != Tile::Wall));
    cells
}

fn doors_opened(tile: Tile, [outside, first, second]: Distances) -> Answer {
    let sum = (outside? + first? + second?) as i32;
    Some(if tile == Tile::Door { sum - DOOR_REFUND } else { sum })
}

/// The three distances added up, with -1 for any that is missing, as a mistaken program has it.
fn plain_sum(distances: Distances) -> i32 {
    distances.iter().map(|distance| distance.map_or(-1, |value| value as i32)).sum()
}

fn report(Point { row, col }: Point, distances: Distances, total: Answer) -> Step {
    Step::Combine { row, col, distances: distances.to_vec(), total: total.map(i32::unsigned_abs) }
}
