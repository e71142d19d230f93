//! Runs the known mistakes, in every way that learners write them, beside what a program printed.

use crate::bfs::{Answer, Sides, Solution, judge_line};
use crate::map::Map;
use crate::problems::{Mistake, Variant, rules, side_orders};

/// A map, and the word that the program printed for it.
#[derive(Clone, Copy)]
pub struct Reply<'a> {
    pub map: &'a Map,
    pub word: &'a str,
}

impl Reply<'_> {
    /// Whether `mistake` prints this when it is run just as the page shows it.
    pub fn is_shown_by(self, mistake: &Mistake) -> bool {
        let solution = Solution::new(self.map.grid.clone(), mistake.method);
        !solution.ran_out_of_memory() && self.is(solution.answer())
    }

    fn is(self, answer: Answer) -> bool {
        if answer.is_none() && rules(self.map.problem()).judge.always_has_answer {
            // A program that expects an answer prints whatever its minimum started as.
            return !self.word.parse().is_ok_and(|doors: usize| doors < self.cells());
        }
        judge_line(answer) == self.word
    }

    pub fn cells(self) -> usize {
        self.map.grid.width() * self.map.grid.height()
    }
}

/// One way to write a mistake.
#[derive(Clone, Copy)]
enum Writing<'a> {
    AsShown(&'a Mistake),
    Varied(&'a Variant, Sides),
}

impl Writing<'_> {
    fn prints(self, reply: Reply) -> bool {
        match self {
            Self::AsShown(mistake) => reply.is_shown_by(mistake),
            Self::Varied(variant, sides) => reply.is((variant.answer)(&reply.map.grid, sides)),
        }
    }
}

fn writings<'a>(mistake: &'a Mistake, variants: &'a [Variant]) -> Vec<Writing<'a>> {
    let mut writings = vec![Writing::AsShown(mistake)];
    for variant in variants.iter().filter(|variant| variant.mistake == mistake.id) {
        for sides in side_orders() {
            writings.push(Writing::Varied(variant, sides));
        }
    }
    writings
}

/// The mistakes that can print every one of `replies`. `wrong` is one of those that are wrong.
pub fn matching_mistakes(wrong: Reply, replies: &[Reply]) -> Vec<&'static Mistake> {
    let rules = rules(wrong.map.problem());
    let variants = (rules.variants)();
    // A wrong answer rules out most ways of writing at once, so it is tried first.
    let prints_all =
        |writing: Writing| writing.prints(wrong) && replies.iter().all(|&reply| writing.prints(reply));
    let matches = |mistake: &&Mistake| writings(mistake, &variants).into_iter().any(prints_all);
    rules.mistakes.iter().filter(matches).collect()
}
