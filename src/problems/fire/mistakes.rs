//! Ways to get Fire wrong.

use super::{METHOD as RIGHT, cost};
use crate::bfs::{Clock, Container, Method, Search, SlowSearch};
use crate::grid::Tile;
use crate::problems::Mistake;

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        id: "tie",
        summary: "a tie with the fire counts as safe",
        method: Method {
            score: |_, [fire, person, _]| {
                let arrival = person?;
                let safe = fire.is_none_or(|ignition| arrival <= ignition);
                safe.then_some(arrival as i32 + 1)
            },
            ..RIGHT
        },
        example: "##.##\n#@.*#\n#####",
    },
    Mistake {
        id: "never-burns",
        summary: "never burning is read as time 0 or -1",
        method: Method {
            score: |tile, [fire, person, _]| (RIGHT.score)(tile, [fire.or(Some(0)), person, None]),
            ..RIGHT
        },
        example: "######\n#*#@..\n######",
    },
    Mistake {
        id: "one-fire",
        summary: "only one of the fires spreads",
        method: Method {
            sources: |grid, search| (RIGHT.sources)(grid, search).into_iter().take(1).collect(),
            ..RIGHT
        },
        example: "*#####*\n...@...\n#######",
    },
    Mistake {
        id: "edge-start",
        summary: "starting on the edge is missed",
        method: Method {
            candidates: |grid, distances| {
                let mut exits = (RIGHT.candidates)(grid, distances);
                exits.retain(|&cell| grid[cell] != Tile::Person);
                exits
            },
            ..RIGHT
        },
        example: "#@#\n#.#\n#*#",
    },
    Mistake {
        id: "step-out",
        summary: "the step out is not counted",
        method: Method { score: |tile, distances| Some((RIGHT.score)(tile, distances)? - 1), ..RIGHT },
        example: "#####\n#*@..\n#####",
    },
    Mistake {
        id: "through-walls",
        summary: "fire passes through walls",
        method: Method {
            cost: |search| match search {
                Search::Fire => |tile| if tile == Tile::Wall { Some(1) } else { cost(tile) },
                _ => cost,
            },
            ..RIGHT
        },
        example: "#######\n#@...#*\n####.##",
    },
    Mistake {
        id: "mark-on-pop",
        summary: "cells are marked visited when popped",
        method: Method {
            slow_search: |_| Some(SlowSearch { marks_on_pop: true, ..SlowSearch::PLAIN_QUEUE }),
            ..RIGHT
        },
        example: "########\n#@.....#\n#......#\n#......#\n#......#\n#.......\n########",
    },
    Mistake {
        id: "stack",
        summary: "a stack takes the place of the queue",
        method: Method {
            slow_search: |_| Some(SlowSearch { container: Container::Stack, ..SlowSearch::RIGHT }),
            ..RIGHT
        },
        example: "####.#\n#....#\n#.##.#\n#..@.#\n######",
    },
    Mistake {
        id: "slow-fire",
        summary: "only one burning cell spreads each second",
        method: Method {
            slow_search: |search| match search {
                Search::Fire => Some(SlowSearch { clock: Clock::Pops, ..SlowSearch::PLAIN_QUEUE }),
                _ => None,
            },
            ..RIGHT
        },
        example: "#####.#\n#..*..#\n#####.#\n#####@#\n#######",
    },
];
