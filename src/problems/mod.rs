//! The registry of problems. Code above this module reaches one only through its [`Rules`], and
//! code below it is handed the parts that it needs.

mod fire;
mod jailbreak;
mod maze;
mod shape;
mod variant;

pub use shape::{MAX_CASES, Shape};
pub use variant::{Variant, side_orders};

use crate::bfs::{Answer, Method, Solution, Steps};
use crate::error::Error;
use crate::grid::{Grid, Point};
use crate::map::{self, Layout, Map, Notation, Problem, Reader, Staging};
use crate::timeline::{Narrate, Timeline};
use std::ops::RangeInclusive;

pub static PROBLEMS: [&Rules; 3] = [&maze::RULES, &fire::RULES, &jailbreak::RULES];
static NOTATIONS: [&Notation; 3] = [&fire::NOTATION, &fire::BOJ_4179, &jailbreak::NOTATION];
static MAZES: [&Notation; 1] = [&maze::NOTATION];

pub fn rules(problem: Problem) -> &'static Rules {
    match problem {
        Problem::Fire => &fire::RULES,
        Problem::Jailbreak => &jailbreak::RULES,
        Problem::Maze => &maze::RULES,
    }
}

/// A reader of every notation, which refuses other problems if one is `wanted`.
pub fn reader(wanted: Option<Problem>) -> Reader {
    Reader::new(&NOTATIONS, &MAZES, wanted)
}

/// The answer alone, by the fastest way.
pub fn quick_answer(map: &Map) -> Answer {
    (rules(map.problem()).quick_answer)(&map.grid)
}

pub fn steps(map: Map) -> Steps {
    let method = rules(map.problem()).method;
    Steps::new(map.grid, method)
}

/// The right method's timeline, with `mistake` run beside it if there is one.
pub fn timeline(map: Map, mistake: Option<&Mistake>) -> Timeline {
    let rules = rules(map.problem());
    let other = mistake.map(|mistake| Solution::new(map.grid.clone(), mistake.method));
    Timeline::new(Solution::new(map.grid, rules.method), other, rules.narrate)
}

/// The timeline on which a student, who has made these pushes in each search, goes on.
pub fn exercise(map: Map, pushes: &[(usize, Point)]) -> Timeline {
    let rules = rules(map.problem());
    let mut orders = vec![Vec::new(); rules.method.searches.len()];
    for &(search, point) in pushes {
        if let Some(order) = orders.get_mut(search)
            && let Some(cell) = map.grid.cell(point)
        {
            order.push(cell);
        }
    }
    Timeline::new(Solution::in_order(map.grid, rules.method, &orders), None, rules.narrate)
}

pub struct Rules {
    /// The name in the JavaScript API and on the command line.
    pub id: &'static str,
    pub notation: &'static Notation,
    pub method: Method,
    /// The method's answer by a faster way, for when no steps are wanted.
    pub quick_answer: fn(&Grid) -> Answer,
    pub narrate: Narrate,
    pub stage: Staging,
    pub judge: Judge,
    pub mistakes: &'static [Mistake],
    pub variants: fn() -> Vec<Variant>,
    /// The input that the page has learners run. They paste their output later, so its maps and
    /// their order are fixed.
    pub diagnostic: &'static str,
    pub shapes: &'static [Shape],
    /// The percentages of floor that sampled maps turn into the problem's own tile.
    pub sample_densities: &'static [usize],
}

impl Rules {
    pub fn mistake(&self, id: &str) -> Option<&'static Mistake> {
        self.mistakes.iter().find(|mistake| mistake.id == id)
    }

    /// The cases of the shape `id`, at the size nearest to `size` that it can have.
    pub fn shape(&self, id: &str, size: usize) -> Option<Vec<Map>> {
        let shape = self.shapes.iter().find(|shape| shape.id == id)?;
        let (grid, copies) = (shape.draw)(size.clamp(Shape::SMALLEST, shape.largest));
        Some(vec![Map { notation: self.notation, grid }; copies])
    }

    pub fn generate(&self, layout: Layout, width: usize, height: usize, seed: u32) -> Result<Map, Error> {
        map::generate(self.notation, self.stage, layout, width, height, seed)
    }
}

/// What the judge promises about its maps.
pub struct Judge {
    pub sides: RangeInclusive<usize>,
    pub always_has_answer: bool,
}

/// A usual mistake, really run: the right method with one field replaced.
pub struct Mistake {
    /// Links hold it.
    pub id: &'static str,
    /// What the page and the command call it.
    pub summary: &'static str,
    pub method: Method,
    /// A small map that exposes it.
    pub example: &'static str,
}
