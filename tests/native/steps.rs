use crate::support::{buildings, map, prisons, seeded, solution, text};
use escape_bfs::{Cell, End, Search, Step, Steps, Tile, TileMap, fire_steps, jailbreak_steps, read_map};
use proptest::prelude::*;
use std::collections::{HashMap, HashSet};

fn ending(steps: Steps) -> (Option<u32>, Vec<Vec<Cell>>, Vec<Cell>) {
    match steps.last() {
        Some(Step::Done { answer, routes, doors, .. }) => (answer, routes, doors),
        other => panic!("the last step is {other:?}"),
    }
}

/// There is none on the ring.
fn tile_at(map: &TileMap, cell: Cell) -> Option<Tile> {
    map.tiles.get(usize::try_from(cell.row).ok()?)?.get(usize::try_from(cell.col).ok()?).copied()
}

fn can_be_walked(map: &TileMap, route: &[Cell]) -> bool {
    let are_neighbours =
        |pair: &[Cell]| pair[0].row.abs_diff(pair[1].row) + pair[0].col.abs_diff(pair[1].col) == 1;
    route.windows(2).all(are_neighbours) && route.iter().all(|&cell| tile_at(map, cell) != Some(Tile::Wall))
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_route_out_of_a_building_can_be_walked_and_beats_the_fire(rows in buildings()) {
        let text = text(&rows);
        let tiles = read_map(&text).unwrap();
        let (answer, routes, doors) = ending(fire_steps(&text).unwrap());
        prop_assert_eq!((routes.len(), doors.len()), (usize::from(answer.is_some()), 0));
        let mut ignitions = HashMap::new();
        for step in fire_steps(&text).unwrap() {
            if let Step::Pop { search: Search::Fire, row, col, distance, .. } = step {
                ignitions.insert(Cell { row, col }, distance as usize);
            }
        }
        for route in routes {
            prop_assert!(can_be_walked(&tiles, &route));
            prop_assert_eq!(Some(route.len() as u32), answer);
            prop_assert_eq!(tile_at(&tiles, route[0]), Some(Tile::Person));
            let Cell { row, col } = route[route.len() - 1];
            prop_assert!(row == 0 || col == 0 || row == tiles.height as i32 - 1 || col == tiles.width as i32 - 1);
            for (second, &cell) in route.iter().enumerate() {
                prop_assert!(tile_at(&tiles, cell).is_some());
                prop_assert!(ignitions.get(&cell).is_none_or(|&ignition| second < ignition));
            }
        }
    }

    #[test]
    fn the_routes_of_a_prison_meet_and_open_exactly_the_answers_doors(rows in prisons()) {
        let text = text(&rows);
        let tiles = read_map(&text).unwrap();
        let (answer, routes, doors) = ending(jailbreak_steps(&text).unwrap());
        prop_assert_eq!(routes.len(), if answer.is_some() { 3 } else { 0 });
        prop_assert_eq!(doors.len() as u32, answer.unwrap_or(0));
        let passed = routes.iter().flatten().filter(|&&cell| tile_at(&tiles, cell) == Some(Tile::Door));
        prop_assert_eq!(passed.collect::<HashSet<_>>(), doors.iter().collect());
        for (route, start) in routes.iter().zip([None, Some(Tile::Person), Some(Tile::Person)]) {
            prop_assert!(can_be_walked(&tiles, route));
            prop_assert_eq!((tile_at(&tiles, route[0]), route.last()), (start, routes[0].last()));
        }

        let page = solution(&map(&text));
        let points = |route: Vec<_>| route.into_iter().map(|cell| page.grid.point(cell)).collect::<Vec<_>>();
        prop_assert_eq!(page.routes().into_iter().map(points).collect::<Vec<_>>(), routes);
    }
}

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
