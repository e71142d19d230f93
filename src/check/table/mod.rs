//! Lays the distance tables that a learner's program printed on the map, and judges them.
//!
//! Text becomes `rows` of words, then `blocks` of values, which `read` cuts into `printed` tables.
//! Each has a `subject`, which the learner can change, and gives the `numbers` that `fire` or
//! `jailbreak` judges.

mod blocks;
mod fire;
mod jailbreak;
mod numbers;
mod printed;
mod read;
mod report;
mod rows;
mod subject;
mod value;

pub use report::{ComparedExit, LastStep, Reason, Table, TableFault, TableReport, Unread};

use crate::bfs::Solution;
use crate::grid::Tile;
use crate::map::{Map, Problem};
use crate::problems::rules;
use numbers::Numbers;
use subject::Subject;

/// Jailbreak's largest map. Nobody reads a larger table.
const LARGEST_SIDE: usize = 100;
/// In bytes. It is enough for four tables of the largest map, with the largest int in every cell.
pub const MAX_OUTPUT: usize = 512 * 1024;

/// What is known about the tables besides their text.
#[derive(Clone, Copy, Default)]
pub struct Given<'a> {
    /// The subject of each table, by name. Where there is no name, the table gets a preset.
    pub subjects: &'a [String],
    /// Whether the searches were to run until their queues are empty.
    pub runs_to_end: bool,
}

/// Judges the tables in `text`, which a program printed for `map`.
pub fn judge_tables(map: &Map, text: &str, given: Given) -> TableReport {
    judge_all(map, text, given).unwrap_or_else(|why| TableReport::Unread { why })
}

fn judge_all(map: &Map, text: &str, given: Given) -> Result<TableReport, Unread> {
    if map.grid.width().max(map.grid.height()) > LARGEST_SIDE {
        return Err(Unread::MapTooLarge { limit: LARGEST_SIDE });
    }
    if text.len() > MAX_OUTPUT {
        return Err(Unread::TooLong { limit: MAX_OUTPUT });
    }
    let solution = Solution::new(map.grid.clone(), rules(map.problem()).method);
    let is_fire = map.problem() == Problem::Fire;
    let choices = Subject::all(&solution, !is_fire);
    let mut printed = read::read_tables(text, map)?;
    for table in &mut printed {
        // Fire's method has no ring, and padding that no search enters is none.
        if is_fire || !table.has_number_on(&map.grid, Tile::Ring) {
            table.drop_ring(&map.grid);
        }
    }
    let all = subject::assign(&printed, &choices, given.subjects, &solution);

    let mut tables = Vec::new();
    let mut counted = Vec::new();
    for (index, numbers) in all.iter().enumerate() {
        let mut table = describe(numbers, &solution);
        table.is_replaced = all[index + 1..].iter().any(|later| later.subject == numbers.subject);
        if !table.is_replaced {
            counted.push(numbers);
            table.fault = match is_fire {
                true => fire::first_fault(numbers, &solution, given.runs_to_end),
                false => jailbreak::first_difference(numbers, &solution),
            };
        }
        tables.push(table);
    }

    let last_step = if tables.iter().any(|table| table.fault.is_some()) {
        None
    } else if is_fire {
        fire::last_step(&counted, &solution)
    } else {
        jailbreak::last_step(&counted, &solution)
    };
    let subjects = choices.iter().map(|subject| subject.name(&solution)).collect();
    Ok(TableReport::Read { tables, subjects, last_step })
}

fn describe(numbers: &Numbers, solution: &Solution) -> Table {
    let printed = numbers.printed;
    let margin = if printed.has_ring { read::RING } else { 0 };
    Table {
        line: printed.line,
        subject: numbers.subject.name(solution),
        has_ring: printed.has_ring,
        counts_from: numbers.start,
        zero_is_blank: numbers.zero_is_blank,
        rows: solution.grid.height() + margin,
        cols: solution.grid.width() + margin,
        cells: printed.cells.iter().map(|&cell| numbers.on(cell)).collect(),
        is_replaced: false,
        fault: None,
    }
}
