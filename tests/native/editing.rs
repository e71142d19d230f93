use crate::support::*;
use escape_bfs::Problem;
use escape_bfs::internal::*;
use proptest::prelude::*;

const LAYOUTS: [Layout; 3] = [Layout::Rooms, Layout::Maze, Layout::Rubble];

fn at(row: i32, col: i32) -> Point {
    Point { row, col }
}

#[test]
fn a_fast_stroke_leaves_a_corridor_that_can_be_walked() {
    let mut building = map("#####\n#@###\n#####\n#####");
    building.paint(Tile::Floor, &[at(1, 1), at(2, 4)]);
    assert_eq!(building, map("#####\n#@.##\n##...\n#####"));
}

#[test]
fn paint_goes_round_people_and_knows_only_its_own_problems_tiles() {
    let mut building = map(".@.");
    building.paint(Tile::Wall, &[at(0, -5), at(0, 9)]);
    building.paint(Tile::Door, &[at(0, 0)]);
    assert_eq!(building, map("#@#"));
}

#[test]
fn one_prisoner_cannot_be_dropped_on_the_other() {
    let mut prison = map("$*$");
    prison.move_tile(at(0, 0), at(0, 2));
    assert_eq!(prison, map("$*$"));
    prison.move_tile(at(0, 0), at(0, 1));
    assert_eq!(prison, map(".$$"));
}

#[test]
fn resizing_keeps_the_drawing_and_brings_people_along() {
    let mut prison = map("#*.\n..$\n..$");
    prison.resize(2, 2).unwrap();
    assert_eq!(prison, map("#$\n.$"));
    prison.resize(3, 2).unwrap();
    assert_eq!(prison, map("#$.\n.$."));
    assert!(
        prison.resize(1, 1).is_err_and(|error| error.kind() == "no-room")
            && prison.resize(2001, 2).is_err()
            && prison.resize(0, 2).is_err()
    );
    prison.clear();
    assert_eq!(prison, map(".$.\n.$."));
}

#[test]
fn a_seed_gives_one_map() {
    for layout in LAYOUTS {
        let made = |seed| rules(Problem::Fire).generate(layout, 21, 13, seed).unwrap();
        assert_eq!(made(7), made(7));
        assert_ne!(made(7), made(8));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_edit_makes_an_invalid_map(rows in any_map(), places in prop::array::uniform4(prop_oneof![-2..9, any::<i32>()]), size in (1..6_usize, 2..6_usize)) {
        let mut edited = map(&text(&rows));
        let (from, to) = (at(places[0], places[1]), at(places[2], places[3]));
        edited.move_tile(from, to);
        for tile in [Tile::Wall, Tile::Door, Tile::Fire, Tile::Person, Tile::Ring] {
            edited.paint(tile, &[from, to]);
        }
        edited.resize(size.0, size.1).unwrap();
        prop_assert_eq!(map(&edited.to_text()), edited);
    }

    #[test]
    fn a_generated_fire_is_won_by_a_second_or_two(layout in prop::sample::select(&LAYOUTS), width in 5..30_usize, height in 5..30_usize, seed: u32) {
        let solution = solution(&map(&rules(Problem::Fire).generate(layout, width, height, seed).unwrap().to_text()));
        let [Some(fire), Some(person), _] = solution.distances(solution.best().unwrap()) else { panic!("no race") };
        prop_assert!((1..=2).contains(&(fire - person)));
    }

    #[test]
    fn a_generated_maze_has_a_path(layout in prop::sample::select(&LAYOUTS), width in 5..30_usize, height in 5..30_usize, seed: u32) {
        let maze = map(&rules(Problem::Maze).generate(layout, width, height, seed).unwrap().to_text());
        prop_assert!(maze.grid.find(Tile::Goal).len() == 1 && quick_answer(&maze) > Some(1));
    }

    #[test]
    fn generated_prisoners_share_a_door(layout in prop::sample::select(&LAYOUTS), width in 5..30_usize, height in 5..30_usize, seed: u32) {
        let prison = map(&rules(Problem::Jailbreak).generate(layout, width, height, seed).unwrap().to_text());
        let [_, first, second] = solution(&prison).distances(prison.grid.corner());
        prop_assert!(quick_answer(&prison).unwrap() < (first.unwrap() + second.unwrap()) as i32);
    }
}
