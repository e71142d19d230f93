use crate::support::*;
use escape_bfs::internal::{MAX_TEXT, reader, timeline, write_input};
use escape_bfs::{Problem, solve};
use proptest::prelude::*;

const CLEAN: &str = "1\n5 3\n#####\n#@..#\n###.#\n";
const BARE: &str = "#####\n#@..#\n###.#\n";

#[track_caller]
fn assert_refused(input: &str, kind: &str, line: usize) {
    let error = solve(input, None).unwrap_err();
    assert_eq!((error.kind(), error.line()), (kind, Some(line)), "{error}");
}

#[test]
#[ignore = "reads ../shared; npm test runs it where that exists"]
fn files_as_people_save_them_give_their_answers() {
    for path in ["cases/as-saved", "cases/from-posts", "cases/in-code"].map(shared_inputs).concat() {
        // Decoding UTF-16 is the browser's job, and the page tests cover that.
        if let Ok(input) = std::fs::read_to_string(&path) {
            let expected = std::fs::read_to_string(path.with_extension("ans")).unwrap();
            assert_eq!(solve(&input, None).unwrap(), expected, "{path:?}");
        }
    }
}

#[test]
#[ignore = "reads ../shared; npm test runs it where that exists"]
fn refused_files_say_why() {
    for path in [shared_inputs("cases/refused"), shared_inputs("cases/doubtful")].concat() {
        let expected = match path.file_stem().unwrap().to_str().unwrap() {
            "fire-missing-case" => "Line 1: 2 cases were announced, but the input has 1.",
            "fire-short-row" => "Line 5, column 7: The row has 6 cells where 7 were announced.",
            "fire-size-swapped" => "Line 2: The size gives the rows first, but Fire gives the width first.",
            "fire-too-large" => "Line 2: The map is over the limit of 2,000 cells a side.",
            "fire-two-people" => "Line 6, column 6: A second @; the first is at line 5, column 3.",
            "jailbreak-one-prisoner" => {
                "Line 6, column 2: The map has one prisoner ($) where two are needed."
            }
            "jailbreak-stray-symbol" => {
                "Line 5, column 4: X is not a Jailbreak symbol. The symbols are . * $ #"
            }
            "fire-on-one-line" => "Line 1: The size and the rows are all on one line.",
            "fire-remark-beside-jf-row" => "Line 1: This may be a row with other text beside it.",
            "fire-short-row-and-remark" => "Line 1, column 5: The row has 4 cells in a map 5 cells wide.",
            "fire-size-with-comma" => "Line 2: 4 rows were announced, but the map ends after 3.",
            "fire-typo-and-remark" => "Line 1, column 3: x is not a Fire symbol.",
            _ => "Line",
        };
        let message = solve(&std::fs::read_to_string(&path).unwrap(), None).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{path:?}: {message}");
    }
}

#[test]
#[ignore = "reads ../shared; npm test runs it where that exists"]
fn more_text_from_posts_gives_its_answer_or_is_refused() {
    for path in shared_inputs("cases/more-posts") {
        let result = solve(&std::fs::read_to_string(&path).unwrap(), None).map_err(|error| error.kind());
        let expected = std::fs::read_to_string(path.with_extension("ans")).map_err(|_| "symbol");
        assert_eq!(result, expected, "{path:?}");
    }
}

#[test]
fn a_formula_is_no_pair_of_prisoners() {
    for map in [CLEAN, BARE] {
        assert_eq!(answer(&format!("$$\nV + E\n\n= 5 w h\n$$\n\n{map}\n$$\nd(v) + 1\n$$")), "4");
    }
    assert_eq!(answer("$$\n\n$$\n.."), "0 0");
}

#[test]
fn walls_of_another_symbol_are_never_dropped() {
    for wall in ["XXXXX", "11111", "+++++", "█████"] {
        assert_refused(&format!("{wall}\n..@..\n....."), "symbol", 1);
        assert_refused(&format!(".....\n..@..\n{wall}"), "symbol", 3);
    }
    assert_refused("X X X\n. @ .", "symbol", 1);
}

#[test]
fn any_line_ending_will_do() {
    for end in ["\r\n", "\r", "\r\r\n", "\u{85}", "\u{2028}", "\u{2029}", "\u{b}", "\u{c}"] {
        assert_eq!(answer(&CLEAN.replace('\n', end)), "4", "{end:?}");
        assert_eq!(answer(&BARE.replace('\n', end)), "4", "{end:?}");
    }
}

#[test]
fn any_space_may_indent_trail_or_separate() {
    for space in [" ", "\t", "  ", "\u{a0}", "\u{2003}", "\u{202f}", "\u{3000}"] {
        let spaced: String =
            BARE.chars().flat_map(|symbol| [space.to_string(), symbol.to_string()]).collect();
        assert_eq!(answer(&format!("{space}1{space}\n{space}\n5{space}3\n{spaced}")), "4", "{space:?}");
    }
}

#[test]
fn invisible_characters_and_autocorrect_change_nothing() {
    assert_eq!(answer(&format!("\u{feff}{CLEAN}\u{feff}{CLEAN}\u{1a}")), "4 4");
    assert_eq!(answer("#####\n#@\u{200b}..#\n###.#"), "4");
    assert_eq!(answer("#####\n#@…\n＃＃＃＃＃"), "4");
}

#[test]
fn j_and_f_give_the_rows_first_in_either_case() {
    assert_eq!(answer("3 5\n#####\nFj..#\n###.#"), "4");
    assert_eq!(answer("3 5\n#####\n#J.f#\n##.##"), "IMPOSSIBLE");
    assert_refused("5 3\n#####\n#J..#\n###.#", "size-swapped", 1);
    assert_refused("#J*", "symbol", 1);
}

#[test]
fn titles_fences_and_answers_are_ignored_and_listed() {
    let input = format!("Input\n```\n{CLEAN}```\nAnswer:\n4\n\nCase #2\n{BARE}IMPOSSIBLE\n");
    assert_eq!(answer(&input), "4 4");
    let mut reader = reader(None);
    while reader.next(&input).unwrap().is_some() {}
    assert_eq!(reader.ignored.lines, [1, 2, 8, 9, 10, 12, 16]);
}

#[test]
fn a_blank_line_ends_a_bare_map_only_once_everyone_is_on_it() {
    assert_eq!(answer("#####\n\n#@..#\n###.#"), "4");
    assert_eq!(answer("*#*\n*$*\n\n*$*\n***\n\n$$"), "1 0");
    assert_refused("#####\n#@..#\n\n###.#", "leftover-rows", 4);
}

#[test]
fn what_was_announced_must_follow() {
    assert_refused(&CLEAN.replacen('1', "2", 1), "missing-cases", 1);
    assert_refused(&format!("3\n1 1\n@\n{CLEAN}"), "missing-cases", 1);
    assert_refused(&format!("{CLEAN}1 1\n@"), "extra-case", 6);
    assert_refused("0\n1 1\n@", "extra-case", 2);
    assert_refused(&format!("{CLEAN}\n#####"), "extra-row", 7);
    assert_refused("5 3\n#####\n#@..#", "missing-rows", 1);
    assert_refused("5 3\n#####\nhello\n#@..#\n###.#", "missing-rows", 3);
    assert_refused("0 0\n", "zero-size", 1);
}

#[test]
fn a_damaged_row_is_never_dropped() {
    for row in ["##x.#", "xxx.x", "###.# <- the way out is here", "row three: ###.#", "###.", "## #.#"] {
        for input in [
            format!("#####\n#@..#\n{row}"),
            format!("{row}\n#@..#\n#####"),
            format!("5 3\n#####\n#@..#\n{row}"),
        ] {
            assert!(solve(&input, None).is_err(), "{input}");
        }
    }
}

#[test]
fn an_expected_answer_may_follow_each_case() {
    let case = &CLEAN[2..];
    assert_eq!(answer(&format!("{case}4\n{case}\n4\n\n{case}IMPOSSIBLE")), "4 4 4");
    assert_eq!(answer(&format!("3\n{case}4\n{case}0\n{case}4")), "4 4 4");
    assert_eq!(answer(&format!("{CLEAN}Answer\n4\n\n{case}")), "4 4");
    assert_refused(&format!("3\n{case}4\n{case}4"), "missing-cases", 1);
}

#[test]
fn headings_and_chatter_may_hold_map_symbols() {
    let chatter = [
        "### 입력",
        "#### Case 2",
        "**입력**",
        "**Input**",
        "음...",
        "Hmm...",
        "/**",
        "**/",
        "#1 9",
        "# 7 7",
        "-----",
    ];
    for line in chatter {
        for map in [CLEAN, &CLEAN[2..], BARE] {
            assert_eq!(answer(&format!("{line}\n{map}{line}\n")), "4", "{line} {map}");
        }
    }
    for rule in ["...", "***", " *", "############"] {
        assert_eq!(answer(&format!("{rule}\n{CLEAN}{rule}\n\n{BARE}\n{rule}")), "4 4", "{rule}");
    }
    // Under a size line, not even text of the map's own width is in doubt.
    assert_eq!(answer("/**\n3 1\n#@.\n**/"), "1");
}

fn marked(mark: &str, text: &str) -> String {
    text.lines().map(|line| format!("{mark}{line}\n")).collect()
}

#[test]
fn a_comment_or_quote_mark_may_stand_before_every_line() {
    for mark in ["// ", "//", "\t/// ", "> ", "> > ", "-- ", "; ", "% ", "# ", "#", "## ", " * ", "*"] {
        assert_eq!(answer(&marked(mark, &format!("The sample\n\n{CLEAN}\nAnswer\n4"))), "4", "{mark}");
        assert_eq!(answer(&marked(mark, "1 4\n#$*$")), "0", "{mark}");
        assert_refused(&marked(mark, &CLEAN.replacen('1', "2", 1)), "missing-cases", 1);
    }
    for mark in ["// ", "//", "> "] {
        assert_eq!(answer(&marked(mark, &format!("Sample\n{BARE}\n{BARE}"))), "4 4", "{mark}");
    }
    assert_eq!(answer("\"5 3\\n\" +\n\"#####\\n\" +\n\"#@..#\\n\" +\n\"###.#\";"), "4");
    let error = solve(&marked("// ", "3 2\n#x#\n#@#"), None).unwrap_err();
    assert_eq!((error.kind(), error.line(), error.column()), ("symbol", Some(2), Some(5)));
}

#[test]
fn a_mark_that_nothing_settles_is_refused() {
    assert_refused(&marked("# ", BARE), "mark", 1);
    assert_refused(&format!("/**\n *\n{} */", marked(" * ", BARE)), "mark", 2);
    assert_refused("//#####\n#@..#\n###.#", "remark", 2);
}

#[test]
fn a_row_cut_off_from_its_map_is_never_dropped() {
    assert_refused("###.#\nhello\n#@..#", "no-person", 1);
    assert_refused("#@..#\nhello\n###.#", "leftover-rows", 3);
    assert_refused("##x.#\n\n#@..#", "symbol", 1);
}

#[test]
fn a_size_with_a_comma_or_a_cross_must_fit_the_map() {
    assert_eq!(answer(&format!("3x5\n{BARE}5, 3\n{BARE}")), "4 4");
    assert_refused(&format!("5×4\n{BARE}"), "missing-rows", 1);
    assert_refused("5 3 ##### #@..# ###.#", "one-line", 1);
}

#[test]
fn spaces_separate_all_cells_or_none() {
    assert_refused("#####\n#@. .#\n###.#", "spacing", 2);
    assert_refused("#\t\t@\t#\n#\t.\t\t#", "spacing", 1);
}

#[test]
fn the_right_number_of_people_is_needed() {
    assert_refused("...\n.#.", "no-person", 1);
    assert_refused("@.\n.@", "second-person", 2);
    assert_refused("$.\n..", "one-prisoner", 1);
    assert_refused("$$\n.$", "third-prisoner", 2);
    assert_refused("@.\n$$", "symbol", 1);
    assert_eq!(solve("only words", None).unwrap_err().kind(), "no-map");
}

#[test]
fn utf16_read_as_utf8_is_named() {
    assert_refused("1\0\n\0@\0", "encoding", 1);
}

#[test]
fn the_limits_are_exact() {
    assert_eq!(answer(&format!("@{}", ".".repeat(1999))), "1");
    assert_eq!(answer(&format!("@\n{}", ".\n".repeat(1999))), "1");
    assert_refused(&format!("@{}", ".".repeat(2000)), "map-too-large", 1);
    assert_refused(&format!("@\n{}", ".\n".repeat(2000)), "map-too-large", 2001);
    assert_refused("99999999999999999999999999 1\n@", "map-too-large", 1);
    assert_eq!(solve(&" ".repeat(MAX_TEXT + 1), None).unwrap_err().kind(), "text-too-large");
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_text_makes_the_reader_panic(input in prop_oneof![".{0,40}", "([.#*@$jF]{1,4}|[0-3]|[ \t…\u{feff}x\",가>'`|]|\\\\n?|//|\r|\n|\n){0,24}"]) {
        match reader(None).all(&input) {
            Ok(maps) => for map in maps {
                let timeline = timeline(map, None);
                prop_assert!(timeline.frame(0, u32::MAX, 3).chips.is_empty());
            },
            Err(error) => prop_assert!(error.line().is_none_or(|line| (1..=input.len()).contains(&line))),
        }
    }

    #[test]
    fn a_map_with_one_row_damaged_or_annotated_is_read_whole_or_refused(
        rows in any_map().prop_filter("one cell could be anything", |rows| rows[0].len() > 1 && rows.len() > 1),
        (row, col) in any::<(prop::sample::Index, prop::sample::Index)>(),
        damage in 0..4,
        typo in prop::sample::select(&['x', '0', ',', '/', '>', 'ㅓ'][..]),
        (before, after) in prop::sample::select(&[("", ""), ("", "  <- the fire"), ("", " // row 1"), ("", " 벽"), ("row 1: ", "")][..]),
        (has_letters, is_spaced, mark) in (any::<bool>(), any::<bool>(), prop::sample::select(&["", "// "][..])),
    ) {
        let whole = map(&text(&rows));
        let is_fire = whole.problem() == Problem::Fire;
        let spell = |symbol: &u8| match char::from(*symbol) {
            '@' if has_letters => 'J',
            '*' if has_letters && is_fire => 'F',
            other => other,
        };
        let mut lines: Vec<Vec<char>> = rows.iter().map(|row| row.iter().map(spell).collect()).collect();
        let (row, col) = (row.index(rows.len()), col.index(rows[0].len()));
        // Beside a remark, too little would be left of a narrow row to tell it from a title.
        let is_wide = rows[0].len() > 3;
        let is_alone = before.is_empty() && after.is_empty();
        match damage {
            0 if is_wide || is_alone => lines[row][col] = typo,
            // `### 벽` is a heading, unless it is exactly as wide as the map.
            1 if (is_wide && after != " 벽") || is_alone => drop(lines[row].remove(col)),
            2 => lines[row].insert(col, '.'),
            _ => {}
        }
        let write = |(index, line): (usize, &Vec<char>)| {
            let cells = line.iter().map(char::to_string).collect::<Vec<_>>().join(if is_spaced { " " } else { "" });
            if index == row { format!("{mark}{before}{cells}{after}\n") } else { format!("{mark}{cells}\n") }
        };
        let input: String = lines.iter().enumerate().map(write).collect();
        if let Ok(maps) = reader(None).all(&input) {
            prop_assert!(maps == [whole], "{input:?}");
        }
    }

    #[test]
    fn any_map_written_out_reads_back_the_same(first in any_map(), second in any_map()) {
        let maps = [map(&text(&first)), map(&text(&second))];
        prop_assert!(maps[0].to_text().ends_with(&text(&first)));
        prop_assert_eq!(reader(None).all(&write_input(&maps)).unwrap(), maps);
    }
}
