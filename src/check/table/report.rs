//! What is said about a learner's tables. The page words it from these fields.

use crate::grid::Point;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum TableReport {
    Unread {
        why: Unread,
    },
    /// There is at least one table, and they are in the order of printing.
    Read {
        tables: Vec<Table>,
        /// The names of all that a table of this map can be of.
        subjects: Vec<&'static str>,
        /// There is one when no table has a fault, and all that it needs were printed.
        last_step: Option<LastStep>,
    },
}

/// Why the text cannot be laid on the map. Lines of the text, and rows of a table, count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Unread {
    /// No line is a row of numbers.
    NoTable,
    /// The table that begins on `line` has `found` rows, and the map has `expected`.
    RowCount {
        line: usize,
        found: usize,
        expected: usize,
    },
    /// Row `row` of a table has `found` values, and should have `expected`.
    RowLength {
        line: usize,
        row: usize,
        found: usize,
        expected: usize,
    },
    /// The table is larger than the map both ways, and nothing shows where in it the map lies.
    Oversized {
        line: usize,
        rows: usize,
        cols: usize,
    },
    /// The table has a row for each column of the map.
    Swapped {
        line: usize,
    },
    /// The values have nothing between them, and can be split in more than one way.
    RunTogether {
        line: usize,
    },
    /// The program left values out, and printed `...` in their place.
    Shortened {
        line: usize,
    },
    /// A value is neither a whole number nor a way to write "not reached".
    UnknownValue {
        line: usize,
        value: String,
    },
    /// There are too many different negative numbers for them all to mean "not reached".
    Negative {
        line: usize,
    },
    /// The text has more than `limit` bytes.
    TooLong {
        limit: usize,
    },
    TooManyTables {
        limit: usize,
    },
    /// The map has more than `limit` cells on a side.
    MapTooLarge {
        limit: usize,
    },
}

/// One table, laid on the map. Every number is as the learner counts, so a source has `counts_from`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Table {
    pub line: usize,
    /// The name of a search, or "sum".
    pub subject: &'static str,
    pub has_ring: bool,
    pub counts_from: u32,
    /// Whether 0 stands for "not reached".
    pub zero_is_blank: bool,
    /// These two count the ring, if there is one.
    pub rows: usize,
    pub cols: usize,
    /// What was printed, row by row. A cell that is not reached has no number.
    pub cells: Vec<Option<u32>>,
    /// A later table has the same subject, so this one is not judged.
    pub is_replaced: bool,
    pub fault: Option<TableFault>,
}

/// The cell nearest the source that breaks a rule of Fire, or that differs from our table of Jailbreak.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TableFault {
    pub cell: Point,
    pub printed: Option<u32>,
    pub expected: Option<u32>,
    pub reason: Reason,
}

/// `has` is the number on the other cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Reason {
    /// The search starts here.
    Source,
    OnWall,
    /// Fire: the cell has the number of a source, and is none.
    NotASource,
    /// Fire: the same, on a source of the other search.
    OtherSource,
    /// Fire: the cell has more than `has + 1`.
    TooLarge {
        beside: Point,
        has: u32,
    },
    /// Fire: no cell beside it has `needs`, which is its own number less 1.
    TooSmall {
        needs: u32,
    },
    /// Fire: the cell has no number, and needs one.
    NotReached {
        beside: Point,
        has: u32,
    },
    /// Jailbreak: our search enters the cell from `beside`.
    Step {
        beside: Point,
        has: u32,
        is_door: bool,
    },
    /// Jailbreak, with no ring printed: the search from outside steps straight in.
    Entrance {
        is_door: bool,
    },
    /// Jailbreak, with no ring printed: a prisoner who is outside with `has` comes back in.
    RoundOutside {
        has: u32,
        is_door: bool,
    },
    /// Jailbreak: a search does not reach the cell.
    Unreachable,
    /// Jailbreak: our three distances, and what is taken off for a door.
    Sum {
        distances: [u32; 3],
        refund: u32,
    },
}

/// What the tables give. Every distance in it is counted from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum LastStep {
    Exits {
        /// Those that the person reaches, nearest first.
        exits: Vec<ComparedExit>,
        answer: Option<i32>,
        /// The exit that gives `answer`, if that is not the map's.
        wrong_exit: Option<ComparedExit>,
    },
    SmallestSum {
        cell: Point,
        distances: [u32; 3],
        refund: u32,
        answer: i32,
    },
    /// No cell is reached by all three searches.
    NoSum,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ComparedExit {
    pub cell: Point,
    pub person: u32,
    pub fire: Option<u32>,
    pub is_safe: bool,
    /// When it really burns.
    pub true_fire: Option<u32>,
}
