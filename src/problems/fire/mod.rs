//! Fire: search once from all the fires, once from the person, and compare the two at the exits.
//!
//! The exits are enough. Fire that caught the person on a shortest route would follow that same
//! route, and reach the exit no later than they do.

mod mistakes;
mod narration;
mod quick;
mod shapes;
mod staging;
mod styles;
mod variants;

use super::{Judge, Rules};
use crate::bfs::{Answer, Distances, Lookup, Method, Search, Step};
use crate::grid::{Cell, Grid, Point, Tile};
use crate::map::{Notation, Problem};

/// The places of the two searches in the method.
const FIRE: usize = 0;
const PERSON: usize = 1;

const LARGEST_SIDE: usize = 1000;

pub static NOTATION: Notation = Notation {
    problem: Problem::Fire,
    name: "Fire",
    width_first: true,
    people: 1,
    allows_more_people: false,
    symbols: [('.', Tile::Floor), ('#', Tile::Wall), ('@', Tile::Person), ('*', Tile::Fire)],
};

pub static BOJ_4179: Notation = Notation {
    name: "BOJ 4179",
    width_first: false,
    symbols: [('.', Tile::Floor), ('#', Tile::Wall), ('J', Tile::Person), ('F', Tile::Fire)],
    ..NOTATION
};

pub static RULES: Rules = Rules {
    id: "fire",
    notation: &NOTATION,
    method: METHOD,
    quick_answer: quick::answer,
    narrate: |solution| Box::new(narration::Race::new(solution)),
    stage: staging::stage,
    judge: Judge { sides: 1..=LARGEST_SIDE, always_has_answer: false },
    mistakes: mistakes::MISTAKES,
    variants: variants::variants,
    diagnostic: include_str!("diagnostic.in"),
    shapes: shapes::SHAPES,
    sample_densities: &[0, 3, 5, 8, 12, 25],
};

const METHOD: Method = Method {
    searches: &[Search::Fire, Search::Person],
    sources,
    cost: |_| cost,
    slow_search: |_| None,
    candidates: exits,
    score: escape_time,
    travellers: &[PERSON],
    route: |_, trace, exit| trace.route(exit),
    report: Some(report),
};

fn cost(tile: Tile) -> Option<u32> {
    matches!(tile, Tile::Floor | Tile::Fire | Tile::Person).then_some(1)
}

fn sources(grid: &Grid, search: Search) -> Vec<Cell> {
    grid.find(if search == Search::Fire { Tile::Fire } else { Tile::Person })
}

/// The edge cells that the person reaches, nearest first.
fn exits(grid: &Grid, distances: Lookup) -> Vec<Cell> {
    let arrival = |cell: Cell| distances(cell)[PERSON];
    let mut exits: Vec<Cell> = grid.edge().filter(|&cell| arrival(cell).is_some()).collect();
    // The sort is stable, so exits that are equally near stay in reading order.
    exits.sort_by_key(|&cell| arrival(cell));
    exits
}

fn escape_time(_: Tile, [fire, person, _]: Distances) -> Answer {
    let arrival = person?;
    let safe = fire.is_none_or(|ignition| arrival < ignition);
    // Stepping off the map takes one more second.
    safe.then_some(arrival as i32 + 1)
}

fn report(Point { row, col }: Point, [fire, person, _]: Distances, time: Answer) -> Step {
    Step::Exit { row, col, person: person.unwrap_or_default(), fire, safe: time.is_some() }
}
