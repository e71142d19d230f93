//! Ways to get Jailbreak wrong.

use super::{DOOR_REFUND, METHOD as RIGHT, cost, plain_sum};
use crate::bfs::{Method, Search, SlowSearch};
use crate::grid::Tile;
use crate::problems::Mistake;

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        id: "separate",
        summary: "each prisoner's best escape is added up",
        // Adding the two ways out is the same as meeting only outside.
        method: Method { candidates: |grid, _| vec![grid.corner()], ..RIGHT },
        example: "**#**\n*$.$*\n*****",
    },
    Mistake {
        id: "plain-queue",
        summary: "a plain queue takes the place of the deque",
        method: Method { slow_search: |_| Some(SlowSearch::PLAIN_QUEUE), ..RIGHT },
        example: "*******\n***...*\n*$#.#..\n*$..***\n*******",
    },
    Mistake {
        id: "door-sum",
        summary: "the meeting door is counted three times",
        method: Method { score: |_, distances| (RIGHT.score)(Tile::Floor, distances), ..RIGHT },
        example: "**#**\n*$#$*\n*****",
    },
    Mistake {
        id: "unreached",
        summary: "a cell that someone cannot reach is summed",
        method: Method {
            score: |tile, distances| {
                let sum = plain_sum(distances);
                Some(if tile == Tile::Door { sum - DOOR_REFUND } else { sum })
            },
            ..RIGHT
        },
        example: "*#****\n*$$*.*\n******",
    },
    Mistake {
        id: "no-ring",
        summary: "there is no ring, so the outside does not connect",
        // Without a ring, the outside search starts at every edge cell, which comes to the same
        // distances. What is lost is the prisoners' way round the outside.
        method: Method {
            cost: |search| match search {
                Search::Outside => cost,
                _ => |tile| if tile == Tile::Ring { None } else { cost(tile) },
            },
            ..RIGHT
        },
        example: "*******\n.#$*$#.\n*******",
    },
    Mistake {
        id: "door-only",
        summary: "the three may meet only on a door",
        method: Method {
            score: |tile, distances| match tile {
                Tile::Door => (RIGHT.score)(tile, distances),
                _ => None,
            },
            ..RIGHT
        },
        example: "*.***\n*$$#*\n*****",
    },
    Mistake {
        id: "floor-only",
        summary: "a door is never tried as the meeting cell",
        method: Method {
            score: |tile, distances| match tile {
                Tile::Door => None,
                _ => (RIGHT.score)(tile, distances),
            },
            ..RIGHT
        },
        // With two more doors on each side of the fork, this costs more than counting it three times.
        example: "****#****\n****#****\n*$#####$*\n*********",
    },
];
