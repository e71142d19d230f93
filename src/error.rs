//! Why input was refused, and where.

use crate::grid::MAX_SIDE;
use serde::Serialize;
use std::fmt;

/// The most text that is read, in bytes.
pub const MAX_TEXT: usize = 128 * MIB;
const MIB: usize = 1024 * 1024;

/// Input that cannot be read as maps.
///
/// ```
/// let error = escape_bfs::solve("#@#\n#X#\n", None).unwrap_err();
/// assert_eq!((error.kind(), error.line(), error.column()), ("symbol", Some(2), Some(2)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub(crate) fault: Fault,
    line: Option<usize>,
    column: Option<usize>,
}

impl Error {
    /// A name for the fault that stays the same in every release, such as `"row-length"`.
    pub fn kind(&self) -> &'static str {
        match self.fault {
            Fault::NoMap => "no-map",
            Fault::TextTooLarge => "text-too-large",
            Fault::MapTooLarge => "map-too-large",
            Fault::Encoding => "encoding",
            Fault::ZeroSize => "zero-size",
            Fault::MissingCases { .. } => "missing-cases",
            Fault::ExtraCase { .. } => "extra-case",
            Fault::MissingRows { .. } => "missing-rows",
            Fault::ExtraRow { .. } => "extra-row",
            Fault::RowLength { .. } => "row-length",
            Fault::UnevenRows { .. } => "uneven-rows",
            Fault::SizeSwapped { .. } => "size-swapped",
            Fault::Spacing => "spacing",
            Fault::Remark => "remark",
            Fault::Mark { .. } => "mark",
            Fault::OneLine => "one-line",
            Fault::Symbol { .. } => "symbol",
            Fault::OtherSymbols { .. } => "other-symbols",
            Fault::NoPerson => "no-person",
            Fault::LeftoverRows => "leftover-rows",
            Fault::SecondPerson { .. } => "second-person",
            Fault::OnePrisoner => "one-prisoner",
            Fault::ThirdPrisoner => "third-prisoner",
            Fault::WrongProblem { .. } => "wrong-problem",
            Fault::SeveralMaps => "several-maps",
            Fault::NoRoom { .. } => "no-room",
            Fault::Argument { .. } => "argument",
            Fault::OutOfMemory => "out-of-memory",
        }
    }

    /// The line of the fault, from 1, if it has one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The column of the fault, in characters from 1, if it has one.
    pub fn column(&self) -> Option<usize> {
        self.column
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "Line {line}, column {column}: {}", self.fault),
            (Some(line), None) => write!(f, "Line {line}: {}", self.fault),
            _ => self.fault.fmt(f),
        }
    }
}

impl std::error::Error for Error {}

/// These are the English words everywhere. The page words its other languages from the fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(untagged, rename_all_fields = "camelCase")]
pub enum Fault {
    #[error(
        "No map was found. A maze has an S and two rows or more, a Fire map has one @, and a Jailbreak map has two $."
    )]
    NoMap,
    #[error("The text is over the limit of {} MiB.", MAX_TEXT / MIB)]
    TextTooLarge,
    #[error("The map is over the limit of {},{:03} cells a side.", MAX_SIDE / 1000, MAX_SIDE % 1000)]
    MapTooLarge,
    #[error(
        "This is not UTF-8 text: it has NUL characters. If it is a text file in UTF-16, save it as UTF-8."
    )]
    Encoding,
    #[error("A map needs at least one row and one column.")]
    ZeroSize,
    #[error("{announced} cases were announced, but the input has {found}.")]
    MissingCases { announced: usize, found: usize },
    #[error("This case is one more than the {announced} announced.")]
    ExtraCase { announced: usize },
    #[error("{announced} rows were announced, but the map ends after {found}.")]
    MissingRows { announced: usize, found: usize },
    #[error("This row is one more than the {announced} announced.")]
    ExtraRow { announced: usize },
    #[error("The row has {found} cells where {announced} were announced.")]
    RowLength { announced: usize, found: usize },
    #[error("The row has {found} cells in a map {usual} cells wide.")]
    UnevenRows { usual: usize, found: usize },
    #[error("The size gives {} first, but {notation} gives {} first. Write \"{first} {second}\".",
        if *.width_first { "the rows" } else { "the width" }, if *.width_first { "the width" } else { "the rows" })]
    SizeSwapped { notation: &'static str, width_first: bool, first: usize, second: usize },
    #[error("Spaces must separate all of a row's cells or none. Floor is written as a dot.")]
    Spacing,
    #[error(
        "This may be a row with other text beside it. Remove that text or, if this is no row, put a blank line between it and the map."
    )]
    Remark,
    #[error(
        "Every row starts with {mark} and a space, and nothing says whether that is a comment mark or a cell. Remove it, or put a size line with the same mark above the rows."
    )]
    Mark { mark: char },
    #[error("The size and the rows are all on one line. Put each on a line of its own.")]
    OneLine,
    #[error("{symbol} is not a {notation} symbol. The symbols are {allowed}")]
    Symbol { symbol: String, notation: &'static str, allowed: String },
    #[error(
        "This is a grid of {rows} rows and {columns} columns, but nothing says what {symbols} stand for. A maze is written with “.#SG”, Fire with “.#@*”, and Jailbreak with “.*$#”."
    )]
    OtherSymbols { rows: usize, columns: usize, symbols: String },
    #[error(
        "The map has nobody on it. A maze needs an S and two rows or more, Fire needs one @, and Jailbreak needs two $."
    )]
    NoPerson,
    #[error("These rows are left over after a complete map. Remove the gap above them, or add a size line.")]
    LeftoverRows,
    #[error("A second {symbol}; the first is at line {first_line}, column {first_column}.")]
    SecondPerson { symbol: char, first_line: usize, first_column: usize },
    #[error("The map has one prisoner ($) where two are needed.")]
    OnePrisoner,
    #[error("A third prisoner ($); the map needs exactly two.")]
    ThirdPrisoner,
    #[error("This is a {found} map, but {wanted} was asked for.")]
    WrongProblem { wanted: &'static str, found: &'static str },
    #[error("A second map starts here, where only one is taken.")]
    SeveralMaps,
    #[error("The map is too small for its {people} people.")]
    NoRoom { people: usize },
    #[error("Expected {expected}.")]
    Argument { expected: &'static str },
    #[error("WebAssembly is out of memory. Call return() on each iterator that is no longer needed.")]
    OutOfMemory,
}

impl Fault {
    pub fn on_line(self, line: usize) -> Error {
        Error { fault: self, line: Some(line), column: None }
    }

    pub fn at(self, line: usize, column: usize) -> Error {
        Error { fault: self, line: Some(line), column: Some(column) }
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self { fault, line: None, column: None }
    }
}
