//! A case under a size line, which announces h runs of w symbols, whatever is round them.

use super::Reader;
use super::case::Rows;
use super::cursor::{Cursor, QUOTED};
use super::line::{Line, LineKind};
use super::mark::is_cell_mark;
use super::size::Size;
use crate::error::{Error, Fault};
use crate::map::Map;

/// PHP joins strings with `.` and Lua with `..`, which look like rows.
const WIDEST_OPERATOR: usize = 2;

/// The widths that a row may have: both numbers of the size, until the first row has chosen one.
type Widths = [usize; 2];

impl Reader {
    /// The size says where the map ends, so text after its last row is never taken for one more.
    /// Gives no map for two numbers with no rows under them.
    pub(super) fn read_sized<'a>(
        &mut self,
        text: &'a str,
        mark: &'a str,
        mut size: Size,
    ) -> Result<Option<Map>, Error> {
        let mut rows = Rows::new(self.notations);
        let mut widths = Widths::from(size.numbers);
        while let Some((line, ahead)) = peek(text, self.cursor, mark, widths) {
            if line.kind == LineKind::Binary {
                return Err(Fault::Encoding.on_line(line.number));
            }
            let Some(row) = next_row(&rows, size.numbers, line) else {
                size.ended_by = Some(line.number);
                break;
            };
            if !row.is_chatter() {
                size.check_limits()?;
            }
            rows.push(row)?;
            widths = [rows.lines[0].width; 2];
            self.cursor = ahead;
        }

        match rows.to_map(Some(size), self.wanted) {
            Err(error) if rows.are_chatter() && !self.is_case_due() => {
                self.deferred_error.get_or_insert(error);
                self.loose_size = Some(Size { ended_by: None, ..size });
                self.ignore(size.line);
                self.ignore_rows(&rows);
                Ok(None)
            }
            map => {
                self.begin_case(size.line)?;
                self.has_sized_case = true;
                map.map(Some)
            }
        }
    }
}

/// Whether `line`, which had a mark or quotes round it, is a size with a row `after` it.
pub fn is_size_of_rows(text: &str, line: &Line, after: Cursor) -> bool {
    let Some(size) = Size::of(line) else {
        return false;
    };
    let widths = Widths::from(size.numbers);
    let Some((row, _)) = peek(text, after, line.mark, widths) else {
        return false;
    };
    let is_written_alike = row.mark.starts_with(line.mark) || row.number == line.number;
    if !is_written_alike {
        return false;
    }
    // `#1 4` above a wall is a title, unless the wall less one cell fits it.
    if line.may_start_with_cells() {
        return row.is_row() && widths.contains(&row.width);
    }
    row.is_row() || fits_damaged(&row, size.numbers).is_some()
}

/// Whether `line`, which had a mark before it, is a number with a case `after` it.
pub fn is_count_of_cases(text: &str, line: &Line, after: Cursor) -> bool {
    if !matches!(line.kind, LineKind::Number(_)) {
        return false;
    }
    let Some((size, after_size)) = peek(text, after, line.mark, Widths::default()) else {
        return false;
    };
    size.mark == line.mark && is_size_of_rows(text, &size, after_size)
}

/// The next line or quoted string of a case whose size has `mark`, and the place after it.
fn peek<'a>(text: &'a str, from: Cursor, mark: &'a str, widths: Widths) -> Option<(Line<'a>, Cursor)> {
    let mut ahead = from;
    loop {
        let piece = ahead.next_piece(text, |piece, _| is_data(piece, widths))?;
        let line = without_wrapping(piece, mark, widths);
        if line.kind != LineKind::Blank {
            return Some((line, ahead));
        }
    }
}

/// Whether a piece of a program's line is a part of a case, and not the code between two strings.
fn is_data(piece: &Line, widths: Widths) -> bool {
    if matches!(piece.kind, LineKind::Size(..)) {
        return true;
    }
    let is_unlike_row = piece.text.starts_with(' ') || !widths.contains(&piece.width);
    let may_be_operator = piece.width <= WIDEST_OPERATOR && is_unlike_row;
    let is_damaged_row = piece.mark == QUOTED && piece.is_mostly_symbols();
    (piece.is_row() || is_damaged_row) && !may_be_operator
}

/// A row of the announced width loses any punctuation round it. Other lines lose only `mark`.
fn without_wrapping<'a>(line: Line<'a>, mark: &'a str, widths: Widths) -> Line<'a> {
    let inside = line.trim_punctuation();
    if inside.is_row() && widths.contains(&inside.width) && !is_cell_mark(mark) {
        return inside;
    }
    if line.mark == QUOTED {
        return line;
    }
    line.expect_mark(mark)
}

/// The row in `line`, if it goes on from `rows` under a size line with these `numbers`.
fn next_row<'a>(rows: &Rows, numbers: (usize, usize), line: Line<'a>) -> Option<Line<'a>> {
    if is_complete(rows, numbers) {
        return is_extra_row(rows, &line).then_some(line);
    }
    if line.is_row() {
        return Some(line);
    }
    if line.kind != LineKind::Text {
        return None;
    }
    match rows.lines.first() {
        Some(first) => line.suspect_row(first.width, rows.has_letters()),
        None => fits_damaged(&line, numbers),
    }
}

/// Whether `rows` have the announced size, and everyone on them.
fn is_complete(rows: &Rows, numbers: (usize, usize)) -> bool {
    let (Some(notation), Some(first)) = (rows.notation(), rows.lines.first()) else {
        return false;
    };
    rows.have_everyone() && notation.ordered(numbers) == (first.width, rows.lines.len())
}

/// A row after a complete map is one too many if it is as wide, or touches the map and holds a person.
fn is_extra_row(rows: &Rows, line: &Line) -> bool {
    let (Some(first), Some(last)) = (rows.lines.first(), rows.lines.last()) else {
        return false;
    };
    // A row with a mark of its own was commented out, or quoted in a sentence.
    let ends_long_string = line.mark == QUOTED && line.indent == 0;
    let is_written_alike = line.mark == last.mark || line.number == last.number || ends_long_string;
    if !line.is_row() || line.is_chatter() || !is_written_alike {
        return false;
    }
    if line.width == first.width {
        return true;
    }
    let touches = line.number <= last.number + 1;
    touches && line.has_person()
}

/// The damaged row in `line`, whichever of a size's numbers is the width.
fn fits_damaged<'a>(line: &Line<'a>, (first, second): (usize, usize)) -> Option<Line<'a>> {
    line.suspect_row(first, true).or_else(|| line.suspect_row(second, true))
}
