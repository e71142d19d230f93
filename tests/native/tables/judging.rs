//! Right styles are never accused, tables that lead to a wrong answer are never cleared, and every
//! reason is true of what was printed.

use super::programs::*;
use super::{summary, table, tables, verdict_on};
use crate::support::{Rows, any_map, buildings, map, prisons, seeded, text};
use escape_bfs::internal::{Given, LastStep, Point, Reason, Table, TableFault, TableReport, judge_tables};
use proptest::prelude::*;
use proptest::sample::{Index, select};

const FIRE_SUBJECTS: [&str; 2] = ["fire", "person"];
const JAILBREAK_SUBJECTS: [&str; 3] = ["outside", "prisoner1", "prisoner2"];

fn input(rows: &Rows) -> String {
    let (height, width) = (rows.len(), rows[0].len());
    let size = if is_prison(rows) { format!("{height} {width}") } else { format!("{width} {height}") };
    format!("1\n{size}\n{}", text(rows))
}

fn is_prison(rows: &Rows) -> bool {
    !find(rows, b'$').is_empty()
}

fn orders() -> impl Strategy<Value = Moves> {
    Just(SIDES.to_vec()).prop_shuffle()
}

fn styles() -> impl Strategy<Value = Style> {
    let from_zero =
        select(&["-1", "inf", "987654321", "999", "#"][..]).prop_map(|blank| Style { start: 0, blank });
    prop_oneof![3 => from_zero, 1 => Just(Style { start: 1, blank: "0" }), 1 => Just(Style { start: 0, blank: "0" })]
}

/// With no wall, nothing shows that 0 means "not reached" in a table that counts from 0.
fn can_be_read(style: Style, rows: &Rows) -> bool {
    let wall = if is_prison(rows) { b'*' } else { b'#' };
    (style.start, style.blank) != (0, "0") || !find(rows, wall).is_empty()
}

/// Walls round most of the map put the exits far enough away to matter.
fn walled_buildings() -> impl Strategy<Value = Rows> {
    let walled = (buildings(), any::<[Index; 2]>()).prop_map(|(rows, gaps)| {
        let mut rows = with_ring(&rows, b'#');
        let edge: Vec<Place> = places(&rows).filter(|&place| is_edge(&rows, place)).collect();
        for gap in gaps {
            let &(r, c) = gap.get(&edge);
            rows[r][c] = b'.';
        }
        rows
    });
    prop_oneof![1 => buildings(), 3 => walled]
}

fn plain_tables(rows: &Rows) -> Vec<Dist> {
    if is_prison(rows) {
        return doors(rows, &SIDES, true).iter().map(without_ring).collect();
    }
    vec![Bfs::PLAIN.run(rows, &find(rows, b'*')), Bfs::PLAIN.run(rows, &find(rows, b'@'))]
}

struct Judged {
    tables: Vec<Table>,
    last_step: Option<LastStep>,
}

impl Judged {
    fn is_cleared(&self) -> bool {
        let has_wrong_exit = matches!(self.last_step, Some(LastStep::Exits { wrong_exit: Some(_), .. }));
        !has_wrong_exit && self.tables.iter().all(|table| table.fault.is_none())
    }
}

fn judge(rows: &Rows, printed: &str, subjects: &[&str], runs_to_end: bool) -> Judged {
    let subjects: Vec<String> = subjects.iter().map(|name| name.to_string()).collect();
    match judge_tables(&map(&input(rows)), printed, Given { subjects: &subjects, runs_to_end }) {
        TableReport::Read { tables, last_step, .. } => Judged { tables, last_step },
        TableReport::Unread { why } => panic!("{why:?}\n{}{printed}", text(rows)),
    }
}

fn print_all(style: Style, dists: &[Dist]) -> String {
    dists.iter().map(|dist| style.print(dist) + "next\n").collect()
}

fn is_safe(fire: &Dist, (r, c): Place, time: i32) -> bool {
    fire[r][c] == -1 || time < fire[r][c]
}

/// What a right last step makes of two tables.
fn answer_from(rows: &Rows, [fire, person]: &[Dist; 2]) -> Option<i32> {
    let exits = places(rows).filter(|&place| is_edge(rows, place));
    let times = exits.map(|(r, c)| ((r, c), person[r][c]));
    times.filter(|&(place, time)| time >= 0 && is_safe(fire, place, time)).map(|(_, time)| time + 1).min()
}

fn true_answer(rows: &Rows) -> Option<i32> {
    answer_from(rows, &plain_tables(rows).try_into().unwrap())
}

fn assert_holds(rows: &Rows, dists: &[Dist; 2], style: Style) {
    let printed = print_all(style, dists);
    let judged = judge(rows, &printed, &FIRE_SUBJECTS, false);
    assert!(judged.is_cleared(), "\n{}{printed}{:?}", text(rows), judged.tables);
    let Some(LastStep::Exits { answer, .. }) = judged.last_step else {
        panic!("no last step");
    };
    assert_eq!(answer, true_answer(rows));
}

/// Checks a fault of Fire as a learner would, from the map and the numbers on the board alone.
fn is_true(rows: &Rows, table: &Table, fault: TableFault) -> bool {
    let place = |point: Point| (point.row as usize, point.col as usize);
    let number = |(r, c): Place| table.cells[r * table.cols + c];
    let cell = place(fault.cell);
    let symbol = rows[cell.0][cell.1];
    let is_source = symbol == if table.subject == "fire" { b'*' } else { b'@' };
    let around = beside(rows, cell, &SIDES);
    let is_beside =
        |other: Point, has: u32| around.contains(&place(other)) && number(place(other)) == Some(has);
    let start = Some(table.counts_from);
    match fault.reason {
        Reason::Source => is_source && number(cell) != start,
        Reason::NotASource => symbol == b'.' && number(cell) == start,
        Reason::OtherSource => !is_source && b"*@".contains(&symbol) && number(cell) == start,
        Reason::OnWall => symbol == b'#' && number(cell).is_some(),
        Reason::TooLarge { beside, has } => is_beside(beside, has) && number(cell) > Some(has + 1),
        Reason::NotReached { beside, has } => {
            is_beside(beside, has) && symbol != b'#' && number(cell).is_none()
        }
        Reason::TooSmall { needs } => {
            number(cell) == Some(needs + 1) && around.iter().all(|&other| number(other) != Some(needs))
        }
        _ => false,
    }
}

const BUGS: [&str; 11] = [
    "stack",
    "one source",
    "through walls",
    "diagonal",
    "three sides",
    "no + 1",
    "+ 2",
    "0 < nr",
    "gives up",
    "stops at any exit",
    "one pop",
];

fn search_with(bug: &str, rows: &Rows, symbol: u8, mut moves: Moves) -> Dist {
    let mut sources = find(rows, symbol);
    let on_edge = |place, _| is_edge(rows, place);
    let mut search = Bfs::PLAIN;
    match bug {
        "stack" => search.is_stack = true,
        "one source" => sources.truncate(1),
        "through walls" => search.blocked = b"",
        "diagonal" => moves.extend([(1, 1), (1, -1), (-1, 1), (-1, -1)]),
        "three sides" => moves.truncate(3),
        "no + 1" => search.step = 0,
        "+ 2" => search.step = 2,
        "0 < nr" => search.may_push = &|(r, c), _| r > 0 && c > 0,
        "gives up" => search.may_push = &|_, time| time < 4,
        "one pop" => search.may_pop = &|_, time| time == 0,
        _ => search = Bfs { stop: Stop::OnPop, is_exit: &on_edge, ..search },
    }
    Bfs { moves: &moves, ..search }.run(rows, &sources)
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn two_right_searches_are_not_accused(
        rows in walled_buildings(),
        (moves, style) in (orders(), styles()),
        stop in select(&[Stop::Never, Stop::OnPop, Stop::OnPush][..]),
        blocked in select(&["#", "#*@"][..]),
        check in select(&["exit", "push", "pop"][..]),
    ) {
        prop_assume!(can_be_read(style, &rows));
        let plain = Bfs { moves: &moves, blocked: blocked.as_bytes(), ..Bfs::PLAIN };
        let fire = plain.run(&rows, &find(&rows, b'*'));
        let search = Bfs {
            stop,
            may_push: &|place, time| check != "push" || is_safe(&fire, place, time),
            may_pop: &|place, time| check != "pop" || is_safe(&fire, place, time),
            is_exit: &|place, time| is_edge(&rows, place) && is_safe(&fire, place, time),
            ..plain
        };
        let person = search.run(&rows, &find(&rows, b'@'));
        assert_holds(&rows, &[fire, person], style);
    }

    #[test]
    fn a_right_lockstep_is_not_accused(
        rows in walled_buildings(),
        (moves, style) in (orders(), styles()),
        [fire_first, shares_visited, stops_on_push] in any::<[bool; 3]>(),
    ) {
        prop_assume!(can_be_read(style, &rows));
        assert_holds(&rows, &Lockstep { moves, fire_first, shares_visited, stops_on_push }.run(&rows), style);
    }

    #[test]
    fn a_right_prison_equals_ours(rows in prisons(), style in styles(), has_ring in any::<bool>()) {
        // Without its ring, a search from outside may have no source to show that it counts from 1.
        prop_assume!(can_be_read(style, &rows) && (has_ring || style.start == 0));
        let dists = if has_ring { doors(&rows, &SIDES, true) } else { plain_tables(&rows) };
        let printed = print_all(style, &dists);
        let judged = judge(&rows, &printed, &JAILBREAK_SUBJECTS, false);
        prop_assert!(judged.is_cleared() && judged.last_step.is_some(), "{}{:?}", printed, judged.tables);
    }

    #[test]
    fn a_prison_that_differs_is_told_why_ours_has_its_number(rows in prisons(), moves in orders()) {
        let (right, theirs) = (doors(&rows, &SIDES, true), doors(&rows, &moves, false));
        let judged = judge(&rows, &print_all(Style::PLAIN, &theirs), &JAILBREAK_SUBJECTS, false);
        for ((table, right), theirs) in judged.tables.iter().zip(right).zip(theirs) {
            prop_assert_eq!(table.fault.is_none(), right == theirs);
            if let Some(TableFault { reason: Reason::Step { beside, has, is_door }, expected, .. }) = table.fault {
                prop_assert_eq!(theirs[(beside.row + 1) as usize][(beside.col + 1) as usize], has as i32);
                prop_assert_eq!(expected, Some(has + u32::from(is_door)));
            }
        }
    }

    #[test]
    fn the_presets_tell_plain_tables_apart(rows in any_map()) {
        let found = tables(&input(&rows), &print_all(Style::PLAIN, &plain_tables(&rows)));
        let names: Vec<&str> = found.iter().map(|table| table.subject).collect();
        prop_assert_eq!(names, if is_prison(&rows) { &JAILBREAK_SUBJECTS[..] } else { &FIRE_SUBJECTS });
    }

    #[test]
    fn any_numbers_get_a_true_reason(
        rows in buildings(),
        search in 0..2_usize,
        changes in prop::collection::vec((any::<Index>(), -1..6), 1..12),
    ) {
        let mut dist = plain_tables(&rows).remove(search);
        for (place, number) in changes {
            let &(r, c) = place.get(&places(&rows).collect::<Vec<_>>());
            dist[r][c] = number;
        }
        let table = &judge(&rows, &Style::PLAIN.print(&dist), &FIRE_SUBJECTS[search..], false).tables[0];
        prop_assert!(table.fault.is_none_or(|fault| is_true(&rows, table, fault)), "{:?}", table);
    }
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn tables_that_lead_to_a_wrong_answer_are_not_cleared(
        rows in walled_buildings(),
        moves in orders(),
        bug in select(&BUGS[..]),
        has_bug in select(&[[true, false], [false, true], [true, true]][..]),
    ) {
        let mut dists: [Dist; 2] = plain_tables(&rows).try_into().unwrap();
        for search in (0..2).filter(|&search| has_bug[search]) {
            dists[search] = search_with(bug, &rows, b"*@"[search], moves.clone());
        }
        if answer_from(&rows, &dists) != true_answer(&rows) {
            prop_assert!(!judge(&rows, &print_all(Style::PLAIN, &dists), &FIRE_SUBJECTS, false).is_cleared());
        }
    }
}

#[test]
fn a_fire_that_stops_needs_a_person_who_stops_too() {
    let rows = ["#######", "#@*....", "#######"].map(Vec::from).to_vec();
    let printed =
        "x x x x x x x\nx 1 0 1 x x x\nx x x x x x x\n\nx x x x x x x\nx 0 1 2 3 4 5\nx x x x x x x";
    let judged = judge(&rows, printed, &[], false);
    let Some(LastStep::Exits { wrong_exit: Some(exit), answer, .. }) = judged.last_step else {
        panic!("{:?}", judged.tables);
    };
    assert_eq!((exit.cell, exit.true_fire, answer), (Point { row: 1, col: 6 }, Some(4), Some(6)));
}

#[test]
fn a_search_that_must_run_to_its_end_may_skip_only_what_the_other_wins() {
    let rows = ["..@...*"].map(Vec::from).to_vec();
    let fault = |printed: &str, runs_to_end| judge(&rows, printed, &["person"], runs_to_end).tables[0].fault;
    assert_eq!(fault("x x 0 x x x x", false), None);
    assert_eq!(fault("x x 0 x x x x", true).unwrap().cell, Point { row: 0, col: 1 });
    assert_eq!(fault("2 1 0 1 2 3 x", true), None);
}

#[test]
fn one_table_for_both_searches_is_told_to_be_two() {
    let table = table("#####\n#*.@.\n#####", "x x x x x\nx 0 1 0 1\nx x x x x");
    assert_eq!(table.fault.unwrap().reason, Reason::OtherSource);
}

#[test]
fn an_array_of_zeros_is_preset_by_where_it_grows_from() {
    let zeros = "0 0 0 0 0 0";
    let printed = format!("{zeros}\n0 0 0 0 1 2\n{zeros}");
    assert_eq!(verdict_on("######\n#*#@..\n######", &printed), "person from 0 holds");
}

#[test]
fn a_prison_with_no_ring_misses_the_way_round() {
    let table = table("*******\n.#$*$#.\n*******", "x x x x x x x\n1 1 0 x x x x\nx x x x x x x");
    assert_eq!(summary(&table), "prisoner1 from 0 (1,6)");
    assert_eq!(table.fault.unwrap().reason, Reason::RoundOutside { has: 1, is_door: false });
}

#[test]
fn a_table_of_sums_gives_the_smallest_or_the_working_of_ours() {
    let prison = ["***#***", "*$#.#$*", "*******"].map(Vec::from).to_vec();
    let sums = |middle: &str| {
        judge(&prison, &format!("x x x 3 x x x\nx {middle} x\nx x x x x x x"), &["sum"], false)
    };
    let cell = Point { row: 0, col: 3 };
    let smallest = LastStep::SmallestSum { cell, distances: [1, 2, 2], refund: 2, answer: 3 };
    assert_eq!(sums("4 3 3 3 4").last_step, Some(smallest));
    let fault = sums("4 4 3 3 4").tables[0].fault.unwrap();
    assert_eq!(fault.reason, Reason::Sum { distances: [2, 1, 2], refund: 2 });
}
