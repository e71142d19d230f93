//! Cases inside programs, terminals and tables, where only the size line says which text is the map.

use crate::support::*;
use escape_bfs::internal::reader;
use escape_bfs::solve;
use proptest::prelude::*;

const CASE: &str = "5 3\n#####\n#@..#\n###.#";

/// What stands before a case, between its lines and after it.
const WRAPPINGS: [(&str, &str, &str); 16] = [
    ("input = \"", "\\n", "\\n\";"),
    ("echo -e '", "\\r\\n", "' | ./a.out"),
    ("lines = ['", "', '", "'] # it's small"),
    ("expect(\"", "\\n\"\n    + \"", "\", \"4\");"),
    ("sb.append(\"", "\\n\");\nsb.append(\"", "\\n\");"),
    ("$text = \"", "\\n\" . // ...\n\"", "\";"),
    ("char *s = \"", "\\n\\\n", "\";"),
    ("let text = `", "\n", "`;"),
    ("text = \"\"\"", "\n", "\"\"\".split()"),
    ("// let text = `", "\n// ", "`;"),
    ("let text = `\n    ", "\n    ", "`;"),
    ("", "\\n", ""),
    ("| ", " |\n| ", " |"),
    ("- ", "\n- ", ""),
    ("+", "\n+", ""),
    ("", "\\\n", ""),
];

fn wrapped(case: &str, (before, between, after): (&str, &str, &str)) -> String {
    format!("{before}{}{after}\n", case.trim_end().replace('\n', between))
}

#[test]
#[ignore = "reads ../shared; npm test runs it where that exists"]
fn the_files_that_were_misread_are_read_or_refused() {
    let results: Vec<String> = shared_inputs("cases/misread")
        .iter()
        .map(|path| solve(&std::fs::read_to_string(path).unwrap(), None))
        .map(|result| result.unwrap_or_else(|error| error.to_string()))
        .collect();
    assert_eq!(results, ["3\n", "Line 1: 4 rows were announced, but the map ends after 3."]);
}

#[test]
fn a_wrapped_case_is_held_to_its_size() {
    for wrapping in WRAPPINGS {
        let kind = |case: &str| solve(&wrapped(case, wrapping), None).unwrap_err().kind();
        assert_eq!(kind("5 4\n#####\n#@..#\n###.#"), "missing-rows", "{wrapping:?}");
        assert_eq!(kind("5 2\n#####\n#@..#\n###.#"), "extra-row", "{wrapping:?}");
        assert!(solve(&wrapped("5 3\n#####\n#@..#\n##x.#", wrapping), None).is_err(), "{wrapping:?}");
        assert!(solve(&wrapped("5 3\n#####\n#@..#\n##.#", wrapping), None).is_err(), "{wrapping:?}");
    }
}

#[test]
fn the_strings_of_a_program_need_no_size() {
    let lists = [
        ("rows = [\"", "\", \"", "\"]"),
        ("'", "', '", "'"),
        ("String[] rows = {\"", "\", // a row\n    \"", "\"};"),
        ("solve(\"", "\\n", "\")"),
        ("text = \"\"\"", "\n", "\"\"\".split()"),
    ];
    for list in lists {
        assert_eq!(answer(&wrapped("#####\n#@..#\n###.#", list)), "4", "{list:?}");
        for row in ["##x##", "XXXXX", "####", "######"] {
            for rows in [format!("{row}\n#@..#\n###.#"), format!("#####\n#@..#\n{row}")] {
                assert!(solve(&wrapped(&rows, list), None).is_err(), "{}", wrapped(&rows, list));
            }
        }
    }
    assert_eq!(solve("if (c == '#' || c == '@') print('...')", None).unwrap_err().kind(), "no-map");
}

#[test]
fn a_fault_in_a_string_has_its_column_in_the_line() {
    let error = solve("title\nrun(\"3 2\\n#x#\\n#@#\")", None).unwrap_err();
    assert_eq!((error.kind(), error.line(), error.column()), ("symbol", Some(2), Some(12)));
}

#[test]
fn a_quoted_answer_is_no_count() {
    assert_eq!(answer(&format!("Expected \"3\"\n{CASE}")), "4");
    assert_eq!(answer("check(\"3\", \"1 1\\n@\")"), "1");
}

#[test]
fn a_line_that_holds_cases_is_not_listed_as_ignored() {
    let input = "// samples\nrun('1 1\\n@', '2 1\\n.@');\ndone();";
    let mut reader = reader(None);
    while reader.next(input).unwrap().is_some() {}
    assert_eq!(answer(input), "1 1");
    assert_eq!(reader.ignored.lines, [1, 3]);
}

#[test]
fn stray_lines_beside_a_sized_case_are_ignored() {
    for line in ["@jeff", "$", "$ cd ..", "3 4", "0 0", "3000 12", "'@' is the person", "Try \"5 2\":"] {
        for case in [CASE, &format!("1\n{CASE}")] {
            assert_eq!(answer(&format!("{line}\n{case}\n{line}\n")), "4", "{line} {case}");
        }
    }
    assert_eq!(answer(&format!("{CASE}\n$\n$\n")), "4");
}

#[test]
fn with_no_sized_case_a_stray_line_may_be_a_map() {
    assert_eq!(solve("@.\n\n@.x.", None).unwrap_err().kind(), "symbol");
    assert_eq!(solve("3 4", None).unwrap_err().kind(), "missing-rows");
}

#[test]
fn a_size_that_text_parts_from_its_rows_still_counts() {
    assert_eq!(answer("// 5 3\n// map:\n// #####\n// #@..#\n// ###.#"), "4");
    for input in ["> 5 4\n\nMap\n#####\n#@..#\n###.#", "1 1\n@\n5 4\nmap\n#####\n#@..#\n###.#"] {
        assert_eq!(solve(input, None).unwrap_err().kind(), "missing-rows", "{input}");
    }
}

#[test]
fn a_row_with_punctuation_between_its_cells_is_never_dropped() {
    assert_eq!(answer("\\#\\#\\#\\#\\#\n\\*@..#\n###.#"), "4");
    for top in ["#,#,#,#,#", "|#|#|#|#|#|"] {
        assert!(solve(&format!("{top}\n#@..#\n###.#"), None).is_err(), "{top}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_case_reads_the_same_in_any_wrapping(
        rows in any_map().prop_filter("a lone `.` or `$` may be code", |rows| rows[0].len() > 1),
        wrapping in prop::sample::select(&WRAPPINGS[..]),
    ) {
        let whole = map(&text(&rows));
        let input = wrapped(&whole.to_text(), wrapping);
        prop_assert_eq!(reader(None).all(&input), Ok(vec![whole]), "{}", input);
    }
}
