use escape_bfs::{End, Search, Step, fire_steps, jailbreak_steps};

#[test]
fn a_search_with_no_sources_still_starts() {
    let steps: Vec<Step> = fire_steps("@").unwrap().collect();
    assert!(matches!(&steps[0], Step::Start { search: Search::Fire, pushed, .. } if pushed.is_empty()));
    assert!(matches!(&steps[1], Step::Start { search: Search::Person, pushed, .. } if pushed.len() == 1));
    assert!(matches!(steps[2], Step::Pop { row: 0, col: 0, distance: 0, .. }));
    assert!(matches!(steps[3], Step::Exit { person: 0, fire: None, safe: true, .. }));
    assert!(matches!(steps[4..], [Step::Done { answer: Some(1), .. }]));
}

#[test]
fn each_edge_cell_reached_is_one_exit_even_if_it_starts_on_fire() {
    let exits = fire_steps("..\n@*").unwrap().filter_map(|step| match step {
        Step::Exit { row, col, safe, .. } => Some((row, col, safe)),
        _ => None,
    });
    assert_eq!(exits.collect::<Vec<_>>(), [(1, 0, true), (0, 0, true), (1, 1, false), (0, 1, false)]);
}

#[test]
fn a_door_joins_the_back_and_floor_the_front() {
    let first_pop = jailbreak_steps("*#*\n*$$\n***").unwrap().find_map(|step| match step {
        Step::Pop { search: Search::Prisoner1, pushed, .. } => Some(pushed),
        _ => None,
    });
    let pushed: Vec<_> =
        first_pop.unwrap().iter().map(|push| (push.row, push.col, push.distance, push.end)).collect();
    assert_eq!(pushed, [(0, 1, 1, End::Back), (1, 2, 0, End::Front)]);
}

#[test]
fn the_outside_search_starts_on_the_ring() {
    let first = jailbreak_steps("$$").unwrap().next();
    assert!(
        matches!(first, Some(Step::Start { search: Search::Outside, pushed, .. }) if (pushed[0].row, pushed[0].col) == (-1, -1))
    );
}

#[test]
fn a_finished_iterator_stays_finished() {
    let mut steps = fire_steps("@").unwrap();
    assert_eq!(steps.by_ref().count(), 5);
    assert_eq!(steps.next(), None);
}

#[test]
fn steps_need_one_map_of_their_own_problem() {
    assert_eq!(fire_steps("$$").unwrap_err().kind(), "wrong-problem");
    let error = fire_steps("@\n\n@").unwrap_err();
    assert_eq!((error.kind(), error.line()), ("several-maps", Some(3)));
}
