//! A rectangle of a few symbols, whatever they stand for. Digits do not say which is the wall, so the
//! reader only names such a grid, and the page asks what it means.

use crate::grid::MAX_SIDE;
use std::ops::Range;

/// Longer text is not searched, so that its refusal stays quick.
const MAX_SEARCHED: usize = 4 << 20;
const MOST_SYMBOLS: usize = 6;
/// As in `-1`. Longer ones between spaces are words.
const LONGEST_VALUE: usize = 2;
const QUOTES: [char; 2] = ['"', '\''];

/// The ways in which a text may hold its cells. Of two that find as many rows, the earlier is taken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// `[[1, 0], [0, 1]]`
    Lists,
    /// `["10", "01"]`
    Strings,
    /// `1 0` on each line
    Values,
    /// `10` on each line
    Characters,
    /// The same, and a space is a cell too
    CharactersAndSpaces,
}

pub struct AnyGrid<'a> {
    pub form: Form,
    pub rows: Vec<Vec<&'a str>>,
    /// In the order in which they first come.
    pub symbols: Vec<&'a str>,
    /// The bytes of the text that the rows take up.
    pub span: Range<usize>,
}

struct Row<'a> {
    span: Range<usize>,
    cells: Vec<&'a str>,
}

/// The grid in `text` that has the most rows.
pub fn find_grid(text: &str) -> Option<AnyGrid<'_>> {
    if text.len() > MAX_SEARCHED {
        return None;
    }
    let forms = [Form::Lists, Form::Strings, Form::Values, Form::Characters, Form::CharactersAndSpaces];
    let grids = forms.into_iter().flat_map(|form| grids_in(text, form));
    grids.min_by_key(|grid| std::cmp::Reverse(grid.rows.len()))
}

/// How many of the lists in `text` have an item that `is_cell`.
pub fn count_lists_with(text: &str, is_cell: impl Fn(&str) -> bool) -> usize {
    let lists = rows_in(text, Form::Lists);
    lists.iter().filter(|list| list.cells.iter().any(|item| is_cell(item))).count()
}

fn grids_in(text: &str, form: Form) -> Vec<AnyGrid<'_>> {
    let mut rows = rows_in(text, form);
    if form == Form::CharactersAndSpaces {
        restore_trailing_spaces(&mut rows);
    }
    let mut grids = Vec::new();
    for block in rows.chunk_by(|row, next| are_adjacent(text, row, next)) {
        let mut first = 0;
        for run in block.chunk_by(|row, next| row.cells.len() == next.cells.len()) {
            grids.extend(grid_of(text, form, block, first..first + run.len()));
            first += run.len();
        }
    }
    grids
}

fn rows_in(text: &str, form: Form) -> Vec<Row<'_>> {
    let spans = match form {
        Form::Lists => spans_between(text, &['[', '{'], &[']', '}']),
        Form::Strings => spans_between(text, &QUOTES, &QUOTES),
        _ => line_spans(text),
    };
    let rows = spans.into_iter().map(|span| Row { cells: cells_of(&text[span.clone()], form), span });
    rows.filter(|row| !row.cells.is_empty()).collect()
}

/// What stands between each opening mark and the closing one that is next after it.
fn spans_between(text: &str, opening: &[char], closing: &[char]) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    let mut start = None;
    for (at, character) in text.char_indices() {
        if let Some(from) = start.take_if(|_| closing.contains(&character)) {
            spans.push(from..at);
        } else if opening.contains(&character) {
            start = Some(at + 1);
        }
    }
    spans
}

fn line_spans(text: &str) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    let mut start = 0;
    for line in text.split('\n') {
        spans.push(start..start + line.trim_end_matches('\r').len());
        start += line.len() + 1;
    }
    spans
}

fn cells_of(row: &str, form: Form) -> Vec<&str> {
    let row = row.trim_start_matches('\u{feff}');
    match form {
        Form::Lists => {
            let items = row.split(',').map(str::trim).filter(|item| !item.is_empty());
            items.map(|item| item.trim_matches(QUOTES)).collect()
        }
        Form::Values => row.split([' ', '\t', ',', '\u{a0}']).filter(|value| !value.is_empty()).collect(),
        Form::Characters => characters_of(row.trim()),
        Form::Strings | Form::CharactersAndSpaces => characters_of(row),
    }
}

fn characters_of(row: &str) -> Vec<&str> {
    row.split_inclusive(|_| true).collect()
}

/// An editor drops the spaces at the end of a line, which here are cells.
fn restore_trailing_spaces(rows: &mut [Row]) {
    let mut width_above = 0;
    for Row { cells, .. } in rows {
        let is_most_of_row = cells.len() * 2 > width_above;
        if cells.len() < width_above && is_most_of_row && cells.contains(&" ") {
            cells.resize(width_above, " ");
        }
        width_above = cells.len();
    }
}

/// Only punctuation stands between them, and no blank line.
fn are_adjacent(text: &str, row: &Row, next: &Row) -> bool {
    let between = &text[row.span.end..next.span.start];
    !between.contains(char::is_alphanumeric) && between.matches('\n').count() <= 1
}

/// Whether `line` gives the size of `rows`, in either order.
fn is_size_of(line: &str, rows: &[Row]) -> bool {
    let numbers: Vec<_> = line.split_whitespace().map(|word| word.parse().unwrap_or(0)).collect();
    let (height, width) = (rows.len(), rows.first().map_or(0, |row| row.cells.len()));
    numbers == [height, width] || numbers == [width, height]
}

/// The grid that a run of equally wide rows in `block` makes, if it is whole and has few symbols.
fn grid_of<'a>(text: &str, form: Form, block: &[Row<'a>], mut run: Range<usize>) -> Option<AnyGrid<'a>> {
    // Above two columns, a size line is as wide as a row.
    let first_line = &text[block[run.start].span.clone()];
    if is_size_of(first_line, &block[run.start + 1..run.end]) {
        run.start += 1;
    }
    let rows = &block[run.clone()];
    let width = rows.first()?.cells.len();
    if width.min(rows.len()) < 2 || width.max(rows.len()) > MAX_SIDE {
        return None;
    }
    let symbols = few_symbols_of(rows)?;
    let has_words = form == Form::Values && symbols.iter().any(|value| value.chars().count() > LONGEST_VALUE);
    let is_spaced_out = |row: &Row| row.cells.iter().skip(1).step_by(2).all(|&cell| cell == " ");
    if has_words || rows.iter().all(is_spaced_out) {
        return None;
    }
    if is_beside_damaged_row(text, block, run, &symbols) {
        return None;
    }
    let span = rows.first()?.span.start..rows.last()?.span.end;
    Some(AnyGrid { form, rows: rows.iter().map(|row| row.cells.clone()).collect(), symbols, span })
}

/// A row that has lost or gained a cell must not just be left out.
fn is_beside_damaged_row(text: &str, block: &[Row], run: Range<usize>, symbols: &[&str]) -> bool {
    let rows = &block[run.clone()];
    let width = rows.first().map_or(0, |row| row.cells.len());
    let is_size_line = |row: &Row| is_size_of(&text[row.span.clone()], rows);
    let above = block[..run.start].last();
    let below = block.get(run.end);
    // A size line that fits says that no row is missing.
    if above.is_some_and(is_size_line) {
        return false;
    }
    let is_damaged_row = |row: &Row| {
        let is_long_enough = row.cells.len() * 2 > width;
        let has_same_symbols = row.cells.iter().all(|cell| symbols.contains(cell));
        is_long_enough && has_same_symbols && !is_size_line(row)
    };
    above.is_some_and(is_damaged_row) || below.is_some_and(is_damaged_row)
}

/// There are none if they are many, or if no symbol comes twice.
fn few_symbols_of<'a>(rows: &[Row<'a>]) -> Option<Vec<&'a str>> {
    let mut symbols = Vec::new();
    let mut count = 0;
    for &cell in rows.iter().flat_map(|row| &row.cells) {
        count += 1;
        if !symbols.contains(&cell) {
            symbols.push(cell);
        }
        if symbols.len() > MOST_SYMBOLS {
            return None;
        }
    }
    (count > symbols.len()).then_some(symbols)
}
