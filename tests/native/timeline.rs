use crate::oracles::{Place, around, both_get_out, places, spread, symbol};
use crate::support::*;
use escape_bfs::internal::*;
use escape_bfs::{End, Step};
use proptest::prelude::*;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

fn timeline(input: &str) -> Timeline {
    escape_bfs::internal::timeline(map(input), None)
}

fn shown_deque(timeline: &Timeline, moment: u32) -> Vec<(Place, u32)> {
    let chips = timeline.frame(0, moment, usize::MAX).chips;
    chips.iter().map(|chip| ((chip.cell.row, chip.cell.col), chip.distance)).collect()
}

fn routes(timeline: &Timeline) -> Vec<Vec<Place>> {
    let run = timeline.run(0);
    let place = |&cell: &Cell| run.solution.grid.point(cell);
    run.narration
        .routes()
        .iter()
        .map(|route| route.cells.iter().map(place).map(|at| (at.row, at.col)).collect())
        .collect()
}

fn is_connected(route: &[Place]) -> bool {
    route.windows(2).all(|pair| around(pair[0]).contains(&pair[1]))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_timeline_at_every_tick_equals_a_real_deque(rows in any_map()) {
        let timeline = timeline(&text(&rows));
        let grid = &timeline.run(0).solution.grid;
        let mut deque = VecDeque::new();
        for (number, step) in (0..).zip(steps(map(&text(&rows)))) {
            let (popped, pushed) = match step {
                Step::Start { pushed, .. } => (None, pushed),
                Step::Pop { row, col, distance, pushed, .. } => (Some(((row, col), distance)), pushed),
                _ => break,
            };
            prop_assert_eq!(deque.pop_front(), popped);
            let (row, col) = popped.map_or((0, 0), |(place, _)| place);
            for (tick, side) in (0..).zip([None, Some((row - 1, col)), Some((row, col + 1)), Some((row + 1, col)), Some((row, col - 1))]) {
                let due = |place| if popped.is_some() { side == Some(place) } else { tick == 0 };
                for push in pushed.iter().filter(|push| due((push.row, push.col))) {
                    match push.end {
                        End::Front => deque.push_front(((push.row, push.col), push.distance)),
                        End::Back => deque.push_back(((push.row, push.col), push.distance)),
                    }
                }
                if number * 5 + tick != OVERVIEW {
                    prop_assert_eq!(&deque, &shown_deque(&timeline, number * 5 + tick));
                }
            }
            let view = timeline.frame(0, end_of_step(number), 0).phase;
            let styles = timeline.styles(0, view, end_of_step(number));
            let marked = grid.cells().filter(|&cell| styles.of(cell).mark == Mark::Waiting).map(|cell| grid.point(cell));
            let on_map = deque.iter().map(|&(place, _)| place).filter(|&place| symbol(&rows, place).is_some());
            prop_assert_eq!(marked.map(|at| (at.row, at.col)).collect::<BTreeSet<_>>(), on_map.collect());
        }
    }

    #[test]
    fn the_person_runs_a_legal_route_that_takes_the_answer(rows in buildings()) {
        let timeline = timeline(&text(&rows));
        let route = &routes(&timeline)[0];
        prop_assert!(is_connected(route) && symbol(&rows, route[0]) == Some(b'@'));
        let mut burning = places(&rows, b'*');
        for &place in route {
            prop_assert!(symbol(&rows, place) != Some(b'#') && !burning.contains(&place));
            burning = spread(&rows, &burning);
        }
        let is_out = symbol(&rows, route[route.len() - 1]).is_none();
        prop_assert_eq!(is_out.then_some(route.len() as i32 - 1), timeline.run(0).solution.answer());
    }

    #[test]
    fn three_cheapest_routes_meet_and_hold_exactly_the_answers_doors(rows in prisons()) {
        let solution = solution(&map(&text(&rows)));
        let (grid, Some(best)) = (&solution.grid, solution.best()) else { return Ok(()) };
        let place = |cell: Cell| (grid.point(cell).row, grid.point(cell).col);
        let routes: Vec<Vec<Place>> = solution.traces.iter().map(|trace| cheapest_route(grid, trace, best).into_iter().map(place).collect()).collect();
        prop_assert_eq!(routes.iter().map(|route| symbol(&rows, route[0])).collect::<Vec<_>>(), [None, Some(b'$'), Some(b'$')]);
        prop_assert!(routes.iter().all(|route| is_connected(route) && route.last() == Some(&place(best))));
        let doors = routes.concat().into_iter().filter(|&place| symbol(&rows, place) == Some(b'#'));
        prop_assert_eq!(Some(doors.collect::<BTreeSet<_>>().len() as i32), solution.answer());
    }

    #[test]
    fn waiting_cells_have_letters_of_their_own_and_keep_them(rows in any_map()) {
        let timeline = timeline(&text(&rows));
        let mut letters = BTreeMap::new();
        for step in 0..=timeline.last_moment() / 5 {
            let frame = timeline.frame(0, end_of_step(step), usize::MAX);
            let chips: Vec<_> = frame.chips.iter().filter(|chip| symbol(&rows, (chip.cell.row, chip.cell.col)).is_some()).collect();
            let distinct: BTreeSet<char> = chips.iter().filter_map(|chip| chip.label).collect();
            prop_assert_eq!(distinct.len(), chips.iter().filter(|chip| chip.label.is_some()).count());
            for chip in &chips {
                let first = *letters.entry((frame.phase, chip.cell.row, chip.cell.col)).or_insert_with(|| (chip.label, chips.len()));
                prop_assert!(first.0 == chip.label && (chip.label.is_some() || first.1 >= 24));
            }
        }
    }

    #[test]
    fn the_prisoners_walk_out_and_open_exactly_the_answer(rows in prisons()) {
        let timeline = timeline(&text(&rows));
        let routes = routes(&timeline);
        let Some(answer) = timeline.run(0).solution.answer() else {
            prop_assert!(routes.iter().all(|route| route.len() == 1));
            return Ok(());
        };
        prop_assert!(routes.iter().all(|route| is_connected(route) && symbol(&rows, route[0]) == Some(b'$')));
        let figures = timeline.frame(0, timeline.last_moment(), 0).figures;
        prop_assert_eq!(figures.iter().map(|figure| symbol(&rows, (figure.cell.row, figure.cell.col))).collect::<Vec<_>>(), [None, None]);
        let walked: BTreeSet<Place> = routes.concat().into_iter().collect();
        prop_assert!(walked.is_disjoint(&places(&rows, b'*')));
        let doors: Vec<Place> = walked.intersection(&places(&rows, b'#')).copied().collect();
        prop_assert!(doors.len() as i32 == answer && both_get_out(&rows, &doors));
        let styles = timeline.styles(0, 3, timeline.last_moment());
        let opened = timeline.run(0).solution.grid.cells().filter(|&cell| styles.of(cell).mark == Mark::Opened);
        prop_assert_eq!(opened.count(), doors.len());
    }

    #[test]
    fn every_stride_goes_to_the_end_and_comes_back_the_same_way(rows in any_map()) {
        let timeline = timeline(&text(&rows));
        for stride in [Stride::Neighbour, Stride::Cell, Stride::Wave, Stride::Phase] {
            let mut moment = OVERVIEW;
            while moment < timeline.last_moment() {
                let next = timeline.advance(moment, stride, 1);
                prop_assert!(next > moment);
                prop_assert_eq!(timeline.advance(next, stride, -1), moment);
                moment = next;
            }
            prop_assert_eq!(timeline.advance(moment, stride, 1), moment);
        }
    }
}

#[test]
fn a_long_deque_shows_both_ends_and_a_count() {
    let frame = timeline("*******@").frame(0, end_of_step(0), 2);
    assert_eq!(frame.chips.iter().map(|chip| chip.cell.col).collect::<Vec<_>>(), [0, 1, 5, 6]);
    assert_eq!(frame.waiting, 7);
}

#[test]
fn each_neighbour_has_its_reason() {
    let Note::Pop { neighbours, .. } = timeline("**.\n@##").frame(0, end_of_step(2), 0).note else {
        panic!()
    };
    let actions: Vec<Action> = neighbours.iter().map(|neighbour| neighbour.action).collect();
    assert_eq!(actions, [Action::OffMap, Action::Back, Action::Wall, Action::Seen]);
}

#[test]
fn a_failed_escape_says_why() {
    let outcome = |input| timeline(input).run(0).outcome();
    assert_eq!(outcome("###\n#@#\n###"), Outcome::WalledIn);
    assert_eq!(outcome("##.##\n#@.*#\n#####"), Outcome::FireFirst { exits: 1 });
    assert_eq!(outcome("*****\n#$*$*\n*****"), Outcome::Trapped { first: false, second: true });
}

#[test]
fn a_cell_knows_who_pushed_it_and_when() {
    let timeline = timeline("@..");
    let [visit] = timeline.visits(0, Point { row: 0, col: 2 })[..] else { panic!() };
    assert_eq!((visit.distance, visit.parent), (2, Some(Point { row: 0, col: 1 })));
    assert_eq!(shown_deque(&timeline, visit.pushed), [((0, 2), 2)]);
    assert_eq!(shown_deque(&timeline, visit.pushed - 1), []);
    assert!(matches!(
        timeline.frame(0, visit.popped, 0).note,
        Note::Pop { cell: Point { row: 0, col: 2 }, .. }
    ));
}

#[test]
fn zoomed_out_each_pixel_comes_from_its_own_square_and_a_maze_keeps_its_floor() {
    // Walls on every even row and column of the left half; open floor on the right.
    let wall = |row: usize, col: usize| col < 8 && (row.is_multiple_of(2) || col.is_multiple_of(2));
    let mut rows: Rows =
        (0..16).map(|row| (0..16).map(|col| b".#"[usize::from(wall(row, col))]).collect()).collect();
    rows[0][15] = b'@';
    let timeline = timeline(&text(&rows));
    let window = Window { origin: Point { row: 0, col: 0 }, rows: 8, cols: 9, zoom_out: 2 };
    let palette = Vec::from_iter(0..256);
    let pixels =
        bitmap(&timeline.run(0).solution.grid, &timeline.styles(0, 0, end_of_step(0)), window, &palette);
    let shades: Vec<u8> = pixels.into_iter().map(|pixel| pixel as u8).collect();
    let count = |cols: std::ops::Range<usize>, tile: Tile| {
        shades.chunks(9).flat_map(|row| &row[cols.clone()]).filter(|&&shade| shade == tile as u8).count()
    };
    assert_eq!([count(0..4, Tile::Floor), count(0..4, Tile::Wall)], [8, 24]);
    assert_eq!(count(4..8, Tile::Wall), 0);
    assert_eq!(count(8..9, Tile::Ring) + count(8..9, Tile::Border), 8);
}

#[test]
fn the_overview_tells_a_late_exit_from_a_tie_and_a_safe_one() {
    let timeline = timeline("#.###.#\n#*...@.\n###.###");
    let (grid, styles) = (&timeline.run(0).solution.grid, timeline.styles(0, 0, OVERVIEW));
    let verdicts = [(0, 1), (2, 3), (1, 6), (1, 2)].map(|(row, col)| styles.of(grid.at(row, col)).verdict);
    assert_eq!(verdicts, [Verdict::Lost, Verdict::Tie, Verdict::Safe, Verdict::None]);
}

#[test]
fn a_maze_is_traced_back_from_its_exit_before_anyone_walks() {
    let timeline = timeline("####\n#@..\n####");
    let replay = timeline.phases().last().unwrap();
    let figures =
        (0..replay.steps).map(|step| timeline.frame(0, end_of_step(replay.first + step), 0).figures[0]);
    let progress: Vec<_> = figures.map(|figure| (figure.walked, figure.trail)).collect();
    assert_eq!(progress, [(0, [2, 2]), (0, [1, 2]), (0, [0, 2]), (3, [0, 3])]);
}

#[test]
fn play_crosses_a_ring_of_any_length_in_one_sweep() {
    for (width, speed) in [(2, 1.0), (300, 1.0), (300, 0.01)] {
        let timeline = timeline(&format!("$${}", "*".repeat(width)));
        let duration = timeline.durations(speed);
        let is_on_ring = |&step: &u32| {
            let note = timeline.frame(0, end_of_step(step), 0).note;
            matches!(note, Note::Pop { cell, .. } if cell.row != 0 || !(0..width as i32 + 2).contains(&cell.col))
        };
        let seconds: f64 = (0..timeline.phases()[0].steps).filter(is_on_ring).map(duration).sum();
        assert!((0.6..0.8).contains(&seconds), "{width}: {seconds}");
    }
}

#[test]
fn a_map_of_any_size_plays_in_under_a_minute() {
    for (rules, side) in PROBLEMS.into_iter().flat_map(|rules| [(rules, 30), (rules, 300)]) {
        let timeline = timeline(&rules.generate(Layout::Maze, side, side, 1).unwrap().to_text());
        let last = timeline.last_moment() / 5;
        assert!(timeline.play(0, 20.0, 1.0).0 < last);
        assert_eq!(timeline.play(0, 60.0, 1.0).0, last);
    }
}

#[test]
fn someone_moves_in_every_step_of_an_escape_by_separate_ways() {
    let timeline = timeline("*********\n#$#*.*#$#\n*********");
    let escape = timeline.phases()[4];
    let places = |step| {
        timeline.frame(0, end_of_step(step), 0).figures.iter().map(|figure| figure.cell).collect::<Vec<_>>()
    };
    for step in escape.first + 1..escape.first + escape.steps {
        assert_ne!(places(step), places(step - 1));
    }
    let linked = Position { phase: PhaseKind::Replay, tick: 70 };
    assert_eq!(timeline.moment(linked), timeline.last_moment());
}
