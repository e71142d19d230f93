//! Plain mazes, and the grids of other problems.

use crate::support::{Rows, answer, map, mazes, seeded, shared_inputs, solution, text};
use escape_bfs::internal::{Point, find_grid};
use escape_bfs::{Problem, Step, Tile, maze_steps, read_map, solve};
use proptest::prelude::*;

/// By lowering each cell's distance until none changes, with no queue.
fn slow_answer(rows: &Rows) -> Option<u32> {
    let places: Vec<_> =
        (0..rows.len()).flat_map(|row| (0..rows[0].len()).map(move |col| (row, col))).collect();
    let mut distances: Vec<_> =
        places.iter().map(|&(row, col)| (rows[row][col] == b'S').then_some(0)).collect();
    for distance in 0..places.len() as u32 {
        let wave: Vec<_> = (0..places.len()).filter(|&index| distances[index] == Some(distance)).collect();
        for (index, &(row, col)) in places.iter().enumerate() {
            let is_beside =
                |&other: &usize| places[other].0.abs_diff(row) + places[other].1.abs_diff(col) == 1;
            if rows[row][col] != b'#' && distances[index].is_none() && wave.iter().any(is_beside) {
                distances[index] = Some(distance + 1);
            }
        }
    }
    let of_goals: Vec<_> =
        places.iter().zip(&distances).filter(|&(&(row, col), _)| rows[row][col] == b'G').collect();
    if of_goals.is_empty() {
        return distances.into_iter().flatten().max();
    }
    of_goals.into_iter().filter_map(|(_, &distance)| distance).min()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_way_to_the_answer_agrees_and_the_route_is_that_long(rows in mazes()) {
        let text = text(&rows);
        let expected = slow_answer(&rows);
        prop_assert_eq!(answer(&text), expected.map_or("IMPOSSIBLE".into(), |steps| steps.to_string()));
        prop_assert_eq!(solution(&map(&text)).answer(), expected.map(|steps| steps as i32));
        let steps: Vec<_> = maze_steps(&text).unwrap().collect();
        let [Step::Start { .. }, pops @ .., Step::Done { answer, routes, .. }] = &steps[..] else {
            panic!("{steps:?}");
        };
        let are_pops = pops.iter().all(|step| matches!(step, Step::Pop { .. }));
        prop_assert!(are_pops);
        prop_assert_eq!(*answer, expected);
        prop_assert_eq!(routes.first().map(|route| route.len() as u32 - 1), expected);
    }
}

#[test]
fn of_equally_good_ends_the_first_in_reading_order_is_taken() {
    for text in ["G.S.G\n#####", "..S..\n#####"] {
        let Some(Step::Done { routes, .. }) = maze_steps(text).unwrap().last() else {
            panic!("{text}");
        };
        assert_eq!(routes[0].last(), Some(&Point { row: 0, col: 0 }));
    }
}

#[test]
fn a_maze_is_read_as_people_save_it() {
    let texts = [
        "2 3\ns#g\n...\n",
        "\u{feff}1\r\n2 3\r\nS#G\r\n...\r\n",
        "My maze. Go!\n```\n  S # G\n  . . .\n```\n4",
        "// S#G\n// ...",
        "maze = [\"S#G\", \"...\"]",
        "maze = [\n  ['S', '#', 'G'],\n  ['.', '.', '.'],\n]",
    ];
    for text in texts {
        assert_eq!(solve(text, None).as_deref(), Ok("4\n"), "{text}");
    }
    assert_eq!(answer("S#G\n...\n\n1 2\nSG"), "4 1");
    assert_eq!(read_map("[['#', '@'], ['.', '*'], ['.', '.'], ['.', '.']]").unwrap().problem, Problem::Fire);
}

#[test]
fn beside_a_map_of_another_problem_a_maze_is_not_looked_for() {
    assert_eq!(answer("1\n2 1\n@.\n\nS.G\n.S."), "1");
    assert_eq!(
        solve("S..\n.@.\n..G", None).unwrap_err().to_string(),
        "Line 1, column 1: S is not a Fire symbol. The symbols are . # @ *"
    );
}

#[test]
fn a_doubtful_maze_is_refused_with_its_cause() {
    let refusals = [
        ("S..G", "no-person"),
        ("S...\n.x.G", "symbol"),
        ("S...\n..G", "uneven-rows"),
        ("S...\n....\n\n..G.", "leftover-rows"),
        ("S...\n....\n\n.SG.", "leftover-rows"),
        ("4 2\nS...\n...G", "size-swapped"),
        ("3 4\n1011\n1110\n0011", "other-symbols"),
        ("@@@@\n@..@\n@@.@", "other-symbols"),
        ("%%%%%\n%P  %\n%%%%%", "other-symbols"),
    ];
    for (text, kind) in refusals {
        assert_eq!(solve(text, None).map_err(|error| error.kind()), Err(kind), "{text}");
    }
    assert_eq!(solve("@.", Some(Problem::Maze)).unwrap_err().kind(), "wrong-problem");
}

#[test]
fn no_row_of_a_list_of_cells_is_dropped() {
    let whole = "[['S', '.', '.'],\n['.', '.', '.']";
    assert_eq!(answer(&format!("{whole}]")), "3");
    for rest in [", ['.']]", ",\n\n['#', '#', 'G']]", "]\n\n####\n#@x#"] {
        assert!(solve(&format!("{whole}{rest}"), None).is_err(), "{rest}");
    }
}

#[test]
fn any_grid_is_found_whole_or_not_at_all() {
    let grids = [
        ("2 2\n1 0\n0 1", "1 0/0 1"),
        ("Input:\r\n  101\r\n  111\r\n\r\n3", "1 0 1/1 1 1"),
        ("int a[2][3] = {\n  {0, -1, 0},\n  {0, 0, 0}\n};", "0 -1 0/0 0 0"),
        ("rows = ['101', '111']", "1 0 1/1 1 1"),
        ("XXXX\nX X\nXXXX", "X X X X/X   X  /X X X X"),
    ];
    for (text, cells) in grids {
        let rows: Vec<_> = find_grid(text).expect(text).rows.iter().map(|row| row.join(" ")).collect();
        assert_eq!(rows.join("/"), cells);
    }
    for text in ["1011\n1110\n011", "one line\ntwo line", "10110"] {
        assert!(find_grid(text).is_none(), "{text}");
    }
}

#[test]
fn starts_can_be_drawn_and_erased_but_one_stays() {
    let mut maze = map("S..\n..G");
    let top = [Point { row: 0, col: 0 }, Point { row: 0, col: 2 }];
    maze.paint(Tile::Person, &top);
    assert_eq!(maze.to_text(), "1\n2 3\nSSS\n..G\n");
    maze.paint(Tile::Wall, &top);
    assert_eq!(maze.to_text(), "1\n2 3\n##S\n..G\n");
}

#[test]
#[ignore = "reads ../shared; npm test runs it where that exists"]
fn the_shared_mazes_are_solved_and_the_other_grids_are_named() {
    for path in shared_inputs("cases/mazes") {
        let [input, expected] =
            ["in", "ans"].map(|end| std::fs::read_to_string(path.with_extension(end)).unwrap());
        assert_eq!(solve(&input, None), Ok(expected), "{path:?}");
    }
    for path in shared_inputs("cases/other-grids") {
        let [input, why] =
            ["in", "why"].map(|end| std::fs::read_to_string(path.with_extension(end)).unwrap());
        let grid = find_grid(&input).unwrap();
        assert!(
            why.contains(&format!("{} rows, {} columns", grid.rows.len(), grid.rows[0].len())),
            "{path:?}"
        );
        assert_eq!(solve(&input, None).unwrap_err().kind(), "other-symbols", "{path:?}");
    }
}
