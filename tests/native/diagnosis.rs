//! What is said when several known mistakes match a program's output, or none does.

use crate::learners::{Learner, learners};
use crate::support::*;
use escape_bfs::Problem;
use escape_bfs::internal::*;

fn learner(mistake: &'static str) -> Learner {
    learners(mistake)[0]
}

fn diagnosis_of(maps: &[Map], program: impl Fn(&Map) -> String) -> Diagnosis {
    let output: String = maps.iter().map(|map| program(map) + "\n").collect();
    diagnose(maps, &output)
}

#[test]
fn one_map_names_no_mistake() {
    let tie = [map("##.##\n#@.*#\n#####")];
    let found = diagnose(&tie, "3");
    assert_eq!((found.mistake, found.case), (None, Some(0)));
}

#[test]
fn a_program_with_two_mistakes_is_told_of_neither() {
    let maps = diagnostic_maps(Problem::Fire);
    for [first, second] in [["tie", "edge-start"], ["never-burns", "one-fire"], ["through-walls", "tie"]] {
        let found = diagnosis_of(&maps, |map| {
            let printed = learner(first).run(&rows_of(map));
            if printed == judge_line(quick_answer(map)) {
                learner(second).run(&rows_of(map))
            } else {
                printed
            }
        });
        assert_eq!(found.mistake, None);
    }
}

#[test]
fn mistakes_that_print_the_same_are_all_told() {
    let skips_doors = |map: &Map| learner("floor-only").run(&rows_of(map));
    let short_arms = [map("**#**\n*$#$*\n*****"), map("***#***\n*$###$*\n*******")];
    let found = diagnosis_of(&short_arms, skips_doors);
    let told: Vec<_> = found.mistake.into_iter().chain(found.alike).collect();
    assert!(told.contains(&"door-sum") && told.contains(&"floor-only"), "{told:?}");

    let found = diagnosis_of(&diagnostic_maps(Problem::Jailbreak), skips_doors);
    assert_eq!((found.mistake, found.alike), (Some("floor-only"), vec![]));
}

#[test]
fn a_named_mistake_is_shown_on_a_map_where_it_prints_what_the_program_did() {
    let maps = diagnostic_maps(Problem::Fire);
    let keeps_last_fire = Learner { keeps_last: true, ..learner("one-fire") };
    let found = diagnosis_of(&maps, |map| keeps_last_fire.run(&rows_of(map)));
    let mistake = rules(Problem::Fire).mistake(found.mistake.unwrap()).unwrap();
    let shown = Solution::new(maps[found.case.unwrap()].grid.clone(), mistake.method);
    assert_eq!(judge_line(shown.answer()), found.quote);
}
