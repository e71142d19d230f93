//! One right table, in the forms that programs print it, and the texts that cannot be read.

use super::{refusal, summary, table, tables};
use crate::support::{any_map, map, seeded, text};
use escape_bfs::internal::{Given, TableReport, Unread, judge_tables};
use proptest::prelude::*;

const INPUT: &str = "1\n5 4\n#####\n#*.@.\n#.###\n###.#\n";
/// `_` is a cell that is not reached.
const FIRE: &str = "_ _ _ _ _\n_ 0 1 2 3\n_ 1 _ _ _\n_ _ _ _ _\n";
const PERSON: &str = "_ _ _ _ _\n_ 2 1 0 1\n_ 3 _ _ _\n_ _ _ _ _\n";

/// The fire's table. In `row` and `number`, `%` is the content.
fn printed(row: &str, separator: &str, number: &str, blank: &str) -> String {
    let value = |word: &str| if word == "_" { blank.into() } else { number.replace('%', word) };
    let values = |line: &str| line.split(' ').map(value).collect::<Vec<String>>().join(separator);
    FIRE.lines().map(|line| row.replace('%', &values(line))).collect()
}

#[track_caller]
fn assert_is_the_fire(text: &str) {
    let table = table(INPUT, text);
    let cells: Vec<Option<u32>> = FIRE.split_whitespace().map(|word| word.parse().ok()).collect();
    assert_eq!((table.fault, table.cells), (None, cells), "{text}");
}

#[test]
fn every_spelling_of_not_reached_is_read() {
    let spellings = "-1 −1 -2 0 inf INF -inf Infinity ∞ NaN None null undefined # ## . - x X ? 99 999 10000 1e9 \
                     1e+09 1.0E9 1000000000.0 987654321 1061109567 2147483647 -2147483648 4294967295 \
                     18446744073709551615 1.7976931348623157e+308";
    for blank in spellings.split_whitespace() {
        assert_is_the_fire(&printed("%\n", " ", "%", blank));
        assert_is_the_fire(&printed("[%]\n", ", ", "%", blank));
    }
    for (wall, floor) in [("#", "."), ("-2", "-1"), ("0", "-1"), ("W", "inf"), ("77", "-1")] {
        let text = FIRE.replace("\n_ _ _ _ _", &format!("\n_ _ _ {floor} _"));
        assert_is_the_fire(&text.replace('_', wall));
    }
    assert_is_the_fire(&FIRE.replace('0', "*"));
}

#[test]
fn every_language_is_read() {
    let nested = |rows: String| format!("[{}]", rows.trim_end_matches([',', ' ', '\n']));
    let texts = [
        printed("%\r\n", "\t", "%", "-1"),
        printed("%\r", ",", "%", "-1"),
        printed("%\n\n", " ", "%", "-1"),
        printed("%\n", "", " %", "-1"),
        printed("%\n", "", "%", "-1"),
        printed("%\n", "", "%", "#"),
        printed("%\n", "", "[%]", "[-1]"),
        printed("% ", " ", "%", "-1"),
        printed("(%)\n", ", ", "'%'", "'#'"),
        printed("{%},\n", ",", "%", "-1"),
        printed("| % |\n+---+---+\n", " | ", "%", "."),
        printed("dist[0] = %\n", " ", "%", "-1"),
        printed("dist[0] = [%]\n", ", ", "%", "-1"),
        printed("%\n", " ", "%.000000e+00", "inf"),
        printed("[%]\n", ", ", "np.int64(%)", "np.int64(-1)"),
        printed("[ % ]\n", ", ", "\u{1b}[33m%\u{1b}[39m", "\u{1b}[1mnull\u{1b}[22m"),
        nested(printed("[%], ", ", ", "%.0", "Infinity")),
        nested(printed("[%], ", ", ", "Some(%)", "None")),
        nested(printed("[\n%,\n],\n", ",\n", "Some(\n%,\n)", "None")),
        nested(printed("[%]\n ", " ", " %.", "inf")),
        nested(printed("\n  Int32Array(5) [\n    %\n  ],", ", ", "%", "-1")),
        format!("array({}, dtype=int32)", nested(printed("[%],\n", ", ", "%", "-1"))),
        "[\n [ <5 empty items> ],\n [ <1 empty item>, 0, 1, 2, 3 ],\n [ <1 empty item>, 1, <3 empty items> ],\n [ <5 empty items> ]\n]".into(),
        "   0  1  2  3  4\n0 -1 -1 -1 -1 -1\n1 -1  0  1  2  3\n2 -1  1 -1 -1 -1\n3 -1 -1 -1 -1 -1".into(),
    ];
    for text in texts {
        assert_is_the_fire(&text);
    }
}

#[test]
fn the_text_round_the_tables_is_passed_over() {
    let spaced_map = "# # # # #\n# * . @ .\n# . # # #\n# # # . #\n";
    let above = [
        "",
        "\u{feff}",
        "[kim@pc bfs]$ python3 a.py < 1.in\n",
        "PS C:\\> .\\a.exe\n",
        INPUT,
        spaced_map,
        "1 3 0\n1 2 1\n\n",
    ];
    for (above, between) in above
        .into_iter()
        .flat_map(|above| ["", "\n", "person:\n", "-----\n", "2\n"].map(|between| (above, between)))
    {
        for below in ["", "2\n", "IMPOSSIBLE\n$ ", "\nProcess finished with exit code 0\n"] {
            let text = format!("{above}{FIRE}{between}{PERSON}{below}");
            let found: Vec<String> = tables(INPUT, &text).iter().map(summary).collect();
            assert_eq!(found, ["fire from 0 holds", "person from 0 holds"], "{text}");
        }
    }
    assert_is_the_fire(&format!("{INPUT}{}2", printed("%\n", "", "%", "#")));
    assert_eq!(summary(&table("1\n1 3\n*\n.\n@", "1\n1 3\n*\n.\n@\n0\n1\n2\n1")), "fire from 0 holds");
    assert_eq!(summary(&table("1\n2 1\n*@", "1\n2 1\n*@\n0 1\n1")), "fire from 0 holds");
}

#[test]
fn a_larger_array_is_read_where_the_map_has_one_place_in_it() {
    let spare = |rows: usize, cols: usize| ("0 ".repeat(cols) + "\n").repeat(rows);
    assert_is_the_fire(&(printed("% 0 0 0 0 0\n", " ", "%", "-1") + &spare(6, 10)));
    assert_is_the_fire(&(printed("% 0 0\n", " ", "%", "-1") + &spare(2, 7)));
    assert_is_the_fire(&(spare(1, 6) + &printed("0 %\n", " ", "%", "-1")));
    assert_eq!(refusal(INPUT, &spare(10, 10)), Unread::Oversized { line: 1, rows: 10, cols: 10 });
}

#[test]
fn a_text_that_cannot_be_read_says_why() {
    let refusals = [
        (String::new(), Unread::NoTable),
        (format!("{INPUT}2\n"), Unread::NoTable),
        ("[[I@1b6d3586".into(), Unread::NoTable),
        (format!("{FIRE}\n{}", &PERSON[10..]), Unread::RowCount { line: 6, found: 3, expected: 4 }),
        (
            format!("fire\n{}", FIRE.replace(" 3", "")),
            Unread::RowLength { line: 3, row: 2, found: 4, expected: 5 },
        ),
        (printed("% -1\n", " ", "%", "-1"), Unread::RowLength { line: 1, row: 1, found: 6, expected: 5 }),
        ("_ _ _ _\n_ 0 1 _\n_ 1 _ _\n_ 2 _ _\n_ 3 _ _".into(), Unread::Swapped { line: 1 }),
        ("00000\n0891011\n09000\n00000".into(), Unread::RunTogether { line: 2 }),
        ("[[-1 -1 ... -1 -1]\n [-1 0 ... 2 3]]".into(), Unread::Shortened { line: 1 }),
        (FIRE.replace('2', "2.5"), Unread::UnknownValue { line: 2, value: "2.5".into() }),
        ("0 0 0 0 0\n0 -1 -2 -3 -4\n0 -2 0 0 0\n0 0 0 0 0".into(), Unread::Negative { line: 1 }),
        (
            format!("{PERSON}\n") + &FIRE.replace('_', "no"),
            Unread::UnknownValue { line: 7, value: "no".into() },
        ),
        (FIRE.repeat(13), Unread::TooManyTables { limit: 12 }),
        ("0 ".repeat(300_000), Unread::TooLong { limit: 512 * 1024 }),
    ];
    for (text, why) in refusals {
        assert_eq!(refusal(INPUT, &text), why, "{text}");
    }
    assert_eq!(refusal(&format!("@{}", ".".repeat(100)), "0"), Unread::MapTooLarge { limit: 100 });
}

fn scraps() -> impl Strategy<Value = String> {
    const SCRAPS: [&str; 26] = [
        "0 ",
        "1 ",
        "2 ",
        "-1 ",
        "1",
        "\n",
        "\n",
        "\n",
        "[",
        "]",
        ",",
        "-",
        ".",
        "...",
        "e",
        "9",
        "#",
        "*",
        "@",
        ":",
        "불",
        "\u{1b}",
        "\r",
        "<2 empty items>",
        "−",
        "inf ",
    ];
    prop::collection::vec(prop::sample::select(&SCRAPS[..]), 0..80).prop_map(|scraps| scraps.concat())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_read_whole_or_refused(rows in any_map(), scraps in scraps()) {
        if let TableReport::Read { tables, .. } = judge_tables(&map(&text(&rows)), &scraps, Given::default()) {
            prop_assert!(!tables.is_empty());
            prop_assert!(tables.iter().all(|table| table.cells.len() == table.rows * table.cols));
        }
    }
}
