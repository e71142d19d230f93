//! Finding out why a learner's program is wrong, from nothing but its output.

mod diagnose;
mod sample;
mod shrink;

pub use diagnose::{Diagnosis, diagnose, diagnostic_maps, likely_mistake};
pub use sample::{largest_maps, sample_maps};
pub use shrink::Shrinker;

use crate::mistakes::catalogue;
use crate::problem::Map;

/// Whether the judge could give this map. A right program may do anything on one it could not.
pub fn keeps_promises(map: &Map) -> bool {
    let catalogue = catalogue(map.problem);
    let sides = catalogue.sides.0..=catalogue.sides.1;
    sides.contains(&map.grid.width())
        && sides.contains(&map.grid.height())
        && map.people().len() == map.problem.rules().people
        && (!catalogue.promises_escape || map.answer().is_some())
}
