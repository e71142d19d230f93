//! A learner's printed tables. The programs that print them share no code with the crate.

mod judging;
mod programs;
mod reading;

use crate::support::{map, shared_inputs};
use escape_bfs::internal::{Given, LastStep, Point, Table, TableReport, Unread, judge_tables};
use std::fs::read_to_string;

fn tables(input: &str, printed: &str) -> Vec<Table> {
    match judge_tables(&map(input), printed, Given::default()) {
        TableReport::Read { tables, .. } => tables,
        TableReport::Unread { why } => panic!("{why:?}\n{input}\n{printed}"),
    }
}

fn table(input: &str, printed: &str) -> Table {
    let mut tables = tables(input, printed);
    assert_eq!(tables.len(), 1, "{printed}");
    tables.remove(0)
}

fn refusal(input: &str, printed: &str) -> Unread {
    match judge_tables(&map(input), printed, Given::default()) {
        TableReport::Read { tables, .. } => panic!("{tables:?}\n{printed}"),
        TableReport::Unread { why } => why,
    }
}

fn summary(table: &Table) -> String {
    let ring = if table.has_ring { " with ring" } else { "" };
    let verdict = match table.fault.map(|fault| fault.cell) {
        Some(Point { row, col }) => format!("({row},{col})"),
        None if table.is_replaced => "replaced".into(),
        None => "holds".into(),
    };
    format!("{} from {}{ring} {verdict}", table.subject, table.counts_from)
}

fn verdict_on(input: &str, printed: &str) -> String {
    match judge_tables(&map(input), printed, Given::default()) {
        TableReport::Unread { why } => format!("{why:?}"),
        TableReport::Read { tables, last_step, .. } => {
            let mut parts: Vec<String> = tables.iter().map(summary).collect();
            if let Some(LastStep::Exits { answer, .. }) = last_step {
                parts.push(format!("gives {answer:?}"));
            }
            parts.join(", ")
        }
    }
}

#[test]
#[ignore = "reads ../shared; npm test runs it where that exists"]
fn the_tables_that_learners_printed_get_their_verdicts() {
    for path in ["cases/tables", "cases/more-tables"].map(shared_inputs).concat() {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let expected = match name {
            "a-row-short" => "RowCount { line: 1, found: 4, expected: 6 }",
            "counted-from-one" => "fire from 1 holds",
            "diagonal" => "fire from 0 (2,4)",
            "java-one-line" | "python-rows" => "fire from 0 holds",
            "one-fire" => "fire from 0 (1,5)",
            "person-avoids-fire" | "person-stops-at-exit" => "person from 0 holds",
            "plain-queue" => "prisoner1 from 0 (3,3)",
            "with-ring" => "outside from 0 with ring holds",
            "misses-an-entrance" => "outside from 0 (1,6)",
            "never-reaches-exit" | "no-plus-one" => "person from 0 (1,2)",
            "one-pop-each" => {
                "outside from 0 with ring (1,-1), prisoner1 from 0 with ring (1,-1), prisoner2 from 0 with ring (0,0)"
            }
            "printed-twice" => {
                "fire from 0 replaced, person from 0 replaced, fire from 0 holds, person from 0 holds, gives Some(3)"
            }
            "run-together" => "RunTogether { line: 2 }",
            "skips-column-zero" => "person from 0 (1,0)",
            "tie-at-exit" => "fire from 0 holds, person from 0 holds, gives None",
            "visited-flags" => "fire from 0 (1,3)",
            _ => continue,
        };
        let printed = read_to_string(path.with_extension("out")).unwrap();
        assert_eq!(verdict_on(&read_to_string(&path).unwrap(), &printed), expected, "{name}");
    }
}
