//! Finding out why a learner's program is wrong, from nothing but its output.

mod diagnose;
mod known;
mod output;
mod sample;
mod shrink;
mod table;

pub use diagnose::{Diagnosis, Pattern, diagnose};
pub use output::Finding;
pub use sample::sample_maps;
pub use shrink::Shrinker;
pub use table::{
    ComparedExit, Given, LastStep, MAX_OUTPUT, Reason, Table, TableFault, TableReport, Unread, judge_tables,
};

use crate::map::Map;
use crate::problems::{quick_answer, rules};

/// Whether the judge could give this map. A right program may do anything on one it could not.
pub fn keeps_promises(map: &Map) -> bool {
    let judge = &rules(map.problem()).judge;
    judge.sides.contains(&map.grid.width())
        && judge.sides.contains(&map.grid.height())
        && map.people().len() == map.notation.people
        && (!judge.always_has_answer || quick_answer(map).is_some())
}
