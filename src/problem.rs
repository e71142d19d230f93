//! Everything that differs between the problems is reached through one table of [`Rules`].

use crate::generate::Site;
use crate::grid::{Cell, Grid, Point, Tile};
use crate::method::{Answer, Distances, Method, Search};
use crate::search::Cost;
use crate::solution::Solution;
use crate::step::Step;
use crate::story::Story;
use crate::{fire, jailbreak};
use serde::Serialize;

/// One of the contest problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Problem {
    /// BOJ 5427: outrun a spreading fire.
    Fire,
    /// BOJ 9376: free two prisoners by opening the fewest doors.
    Jailbreak,
}

impl Problem {
    pub(crate) const ALL: [Self; 2] = [Self::Fire, Self::Jailbreak];

    pub(crate) fn rules(self) -> &'static Rules {
        match self {
            Self::Fire => &fire::RULES,
            Self::Jailbreak => &jailbreak::RULES,
        }
    }
}

pub struct Rules {
    /// The name in the JavaScript API and on the command line.
    pub id: &'static str,
    /// The ways in which judges write the problem. Maps are written out in the first.
    pub notations: &'static [Notation],
    /// How many [`Tile::Person`] a map holds.
    pub people: usize,
    pub searches: &'static [Search],
    pub cost: Cost,
    pub method: Method,
    /// The method's answer by a faster way, for when no steps are wanted.
    pub quick_answer: fn(&Grid) -> Answer,
    /// Turns a scored candidate into a step of the public iterator.
    pub report: fn(Point, Distances, Answer) -> Step,
    pub story: fn(&Solution) -> Box<dyn Story>,
    /// Puts the people, and whatever else the problem has, into a generated layout.
    pub stage: fn(&mut Grid, &Site, &mut fastrand::Rng),
}

/// How one judge writes a map.
#[derive(Debug)]
pub struct Notation {
    pub problem: Problem,
    pub name: &'static str,
    pub width_first: bool,
    /// Floor, wall, person, then the problem's own tile. Letters are read in either case.
    pub symbols: [(char, Tile); 4],
}

impl Notation {
    pub fn tile(&self, symbol: char) -> Option<Tile> {
        self.symbols.iter().find(|(other, _)| other.eq_ignore_ascii_case(&symbol)).map(|&(_, tile)| tile)
    }

    pub fn symbol(&self, tile: Tile) -> Option<char> {
        self.symbols.iter().find(|&&(_, other)| other == tile).map(|&(symbol, _)| symbol)
    }

    /// Turns `(width, height)` into the order of the size line, or back.
    pub fn ordered(&self, (first, second): (usize, usize)) -> (usize, usize) {
        if self.width_first { (first, second) } else { (second, first) }
    }
}

/// One case of a problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub problem: Problem,
    pub grid: Grid,
}

impl Map {
    pub fn people(&self) -> Vec<Cell> {
        self.grid.find(Tile::Person)
    }

    pub fn solution(&self) -> Solution {
        Solution::new(self.clone(), self.problem.rules().method)
    }

    pub fn answer(&self) -> Answer {
        (self.problem.rules().quick_answer)(&self.grid)
    }

    /// The map as a whole input file for the judge.
    pub fn to_text(&self) -> String {
        write_input(std::slice::from_ref(self))
    }
}

/// The input file that holds `maps`, exactly as the judge's programs read it.
pub fn write_input(maps: &[Map]) -> String {
    let mut text = format!("{}\n", maps.len());
    for Map { problem, grid } in maps {
        let notation = &problem.rules().notations[0];
        let (first, second) = notation.ordered((grid.width(), grid.height()));
        text += &format!("{first} {second}\n");
        text.reserve((grid.width() + 1) * grid.height());
        let mut symbols = ['.'; Tile::Border as usize + 1];
        for (symbol, tile) in notation.symbols {
            symbols[tile as usize] = symbol;
        }
        for row in 0..grid.height() {
            text.extend(grid.row(row).iter().map(|&tile| symbols[tile as usize]));
            text.push('\n');
        }
    }
    text
}
