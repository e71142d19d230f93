//! A plain maze: one search from all the starts at once, and the nearest goal is the answer.

mod narration;

use super::{Judge, Rules};
use crate::bfs::{Answer, Distances, Lookup, Method, Search, Trace, Walker};
use crate::grid::{Cell, Grid, MAX_SIDE, Tile};
use crate::map::{Notation, Problem, Site};
use fastrand::Rng;

/// The place of the one search in the method.
const SEARCH: usize = 0;

pub static NOTATION: Notation = Notation {
    problem: Problem::Maze,
    name: "Maze",
    width_first: false,
    people: 1,
    allows_more_people: true,
    symbols: [('.', Tile::Floor), ('#', Tile::Wall), ('S', Tile::Person), ('G', Tile::Goal)],
};

/// No judge sets this problem, so there is nothing with which to check a program.
pub static RULES: Rules = Rules {
    id: "maze",
    notation: &NOTATION,
    method: METHOD,
    quick_answer: answer,
    narrate: |solution| Box::new(narration::Path::new(solution)),
    stage,
    judge: Judge { sides: 2..=MAX_SIDE, always_has_answer: false },
    mistakes: &[],
    variants: Vec::new,
    diagnostic: "",
    shapes: &[],
    sample_densities: &[0],
};

const METHOD: Method = Method {
    searches: &[Search::Maze],
    sources: |grid, _| grid.find(Tile::Person),
    cost: |_| cost,
    slow_search: |_| None,
    candidates: goals,
    score: steps,
    travellers: &[SEARCH],
    route: |_, trace, goal| trace.route(goal),
    report: None,
};

fn cost(tile: Tile) -> Option<u32> {
    matches!(tile, Tile::Floor | Tile::Person | Tile::Goal).then_some(1)
}

/// The goals that are reached, nearest first. In a maze with none, the farthest cell stands in.
fn goals(grid: &Grid, distances: Lookup) -> Vec<Cell> {
    let distance = |cell: Cell| distances(cell)[SEARCH];
    let mut goals = grid.find(Tile::Goal);
    if goals.is_empty() {
        // Of equally far cells, this takes the first in reading order.
        return Vec::from_iter(grid.cells().min_by_key(|&cell| std::cmp::Reverse(distance(cell))));
    }
    goals.retain(|&goal| distance(goal).is_some());
    goals.sort_by_key(|&goal| distance(goal));
    goals
}

fn steps(_: Tile, distances: Distances) -> Answer {
    distances[SEARCH].map(|distance| distance as i32)
}

fn answer(grid: &Grid) -> Answer {
    let mut walker = Walker::new(grid, &grid.find(Tile::Person), cost);
    let mut farthest = 0;
    while let Some(pop) = walker.next(grid) {
        farthest = pop.distance as i32;
        if grid[pop.cell] == Tile::Goal {
            return Some(farthest);
        }
    }
    grid.find(Tile::Goal).is_empty().then_some(farthest)
}

/// The start is at the top left, and the goal is as far from it as can be.
fn stage(grid: &mut Grid, site: &Site, _: &mut Rng) {
    let start = site.inside.first().copied().unwrap_or(grid.at(0, 0));
    if let Some(farthest) = Trace::record(grid, &[start], cost).entries().last() {
        grid[farthest.cell] = Tile::Goal;
    }
    grid[start] = Tile::Person;
}
