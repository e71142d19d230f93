//! How judges write maps.

use crate::grid::Tile;
use serde::Serialize;

/// What a map asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Problem {
    /// BOJ 5427: outrun a spreading fire.
    Fire,
    /// BOJ 9376: free two prisoners by opening the fewest doors.
    Jailbreak,
    /// The fewest steps from a start to a goal.
    Maze,
}

impl Problem {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Fire => "Fire",
            Self::Jailbreak => "Jailbreak",
            Self::Maze => "Maze",
        }
    }
}

/// How one judge writes a map.
#[derive(Debug, PartialEq, Eq)]
pub struct Notation {
    pub problem: Problem,
    pub name: &'static str,
    pub width_first: bool,
    /// How many [`Tile::Person`] a map holds.
    pub people: usize,
    pub allows_more_people: bool,
    /// Floor, wall, person, then the problem's own tile. Letters are read in either case.
    pub symbols: [(char, Tile); 4],
}

impl Notation {
    pub fn tile(&self, symbol: char) -> Option<Tile> {
        let &(_, tile) = self.symbols.iter().find(|(other, _)| other.eq_ignore_ascii_case(&symbol))?;
        Some(tile)
    }

    pub fn symbol(&self, tile: Tile) -> Option<char> {
        let &(symbol, _) = self.symbols.iter().find(|(_, other)| *other == tile)?;
        Some(symbol)
    }

    /// The problem's own tile: fire, a door or a goal.
    pub fn own_tile(&self) -> Tile {
        let [.., (_, tile)] = self.symbols;
        tile
    }

    /// Turns `(width, height)` into the order of the size line, or back.
    pub fn ordered(&self, (first, second): (usize, usize)) -> (usize, usize) {
        if self.width_first { (first, second) } else { (second, first) }
    }
}
