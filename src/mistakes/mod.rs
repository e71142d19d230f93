//! The usual mistakes, each really run: the right method with one of its stages replaced.

mod fire;
mod jailbreak;
mod queue;

use crate::method::{Answer, Method};
use crate::problem::{Map, Problem};
use crate::solution::Solution;

pub struct Mistake {
    /// Links hold it.
    pub id: &'static str,
    /// What the command calls it.
    pub summary: &'static str,
    pub method: Method,
    /// A small map that exposes it.
    pub example: &'static str,
}

/// What is known about getting one problem wrong, and about its judge.
pub struct Catalogue {
    pub mistakes: &'static [Mistake],
    /// Maps on which each mistake fails a set of its own, however a learner wrote it. Learners
    /// paste their output for these later, so the maps and their order are fixed.
    pub diagnostic: &'static [&'static str],
    /// The least and most cells that the judge puts on a side.
    pub sides: (usize, usize),
    /// Whether the judge's maps always have an answer.
    pub promises_escape: bool,
}

pub fn catalogue(problem: Problem) -> &'static Catalogue {
    match problem {
        Problem::Fire => &fire::CATALOGUE,
        Problem::Jailbreak => &jailbreak::CATALOGUE,
    }
}

pub fn find_mistake(problem: Problem, id: &str) -> Option<&'static Mistake> {
    catalogue(problem).mistakes.iter().find(|mistake| mistake.id == id)
}

impl Mistake {
    pub fn answer(&self, map: &Map) -> Answer {
        Solution::new(map.clone(), self.method).answer()
    }
}
