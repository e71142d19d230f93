//! A map with no size line.

use super::case::Rows;
use super::cursor::Cursor;
use super::line::{Line, LineKind};
use super::size::Size;
use super::{Reader, Stray};
use crate::error::{Error, Fault};
use crate::map::Map;

/// Rows up to this wide, such as `...` and `***`, are often no rows at all.
const WIDEST_ORNAMENT: usize = 3;
/// A `#` or `**` with nobody on it is more often an empty line of a comment than a row.
const WIDEST_LONE_MARK: usize = 2;

impl Reader {
    /// With no size to go by, whatever may be a row is read as one. Gives no map for a stray row.
    pub(super) fn read_bare<'a>(
        &mut self,
        text: &'a str,
        above: Option<Line<'a>>,
        first: Line<'a>,
    ) -> Result<Option<Map>, Error> {
        let mut rows = Rows::new(self.notations);
        rows.push(first)?;
        let mut last = first.number;
        while let Some((line, ahead)) = peek(text, self.cursor, first.mark) {
            let follows_blank = line.number > last + 1;
            let is_unlike_stray = rows.are_stray() && !is_like(line.width, first.width);
            let is_apart = follows_blank && (rows.have_everyone() || is_unlike_stray);
            let row = match line.kind {
                LineKind::Binary => return Err(Fault::Encoding.on_line(line.number)),
                LineKind::PlainRow | LineKind::Row if !is_apart => Some(line),
                _ => damaged_beside(&rows, last, line),
            };
            let Some(row) = row else { break };
            rows.push(row)?;
            self.cursor = ahead;
            last = line.number;
        }

        // The line above was passed over as a title, but it may be a first row with a typo.
        let above = above.filter(Line::is_other_text).map(|line| line.expect_mark(first.mark));
        if let Some(line) = above
            && let Some(row) = damaged_beside(&rows, first.number, line)
        {
            rows.push(row)?;
            rows.lines.rotate_right(1);
        }

        self.finish_bare(rows, above, first)
    }

    /// Makes a map of rows that had no size line, or passes them over. `first` is the first sound one.
    pub(super) fn finish_bare(
        &mut self,
        rows: Rows,
        above: Option<Line>,
        first: Line,
    ) -> Result<Option<Map>, Error> {
        let is_left_over = self.bare_width.is_some_and(|width| is_like(width, first.width));
        if (rows.are_stray() || rows.are_too_few()) && !is_left_over {
            self.ignore_rows(&rows);
            self.stray = Some(Stray { line: first.number, width: first.width });
            return Ok(None);
        }

        let sizes = [above.as_ref().and_then(Size::of_title), self.loose_size];
        let size = sizes.into_iter().flatten().find(|size| size.is_unmet_by(first.width, rows.lines.len()));
        let map = rows.to_map(size, self.wanted);
        if rows.are_chatter() && (map.is_err() || self.has_sized_case) {
            self.deferred_error = self.deferred_error.take().or(map.err());
            self.ignore_rows(&rows);
            return Ok(None);
        }
        if let Some(stray) = self.stray
            && is_like(stray.width, first.width)
        {
            return Err(Fault::NoPerson.on_line(stray.line));
        }
        self.begin_case(first.number)?;
        if self.cases > 1 && (rows.notation().is_none() || rows.are_too_few()) {
            return Err(Fault::LeftoverRows.on_line(first.number));
        }
        self.bare_width = Some(first.width);
        map.map(Some)
    }
}

/// The next line that is not blank under `mark`, and the place after it.
fn peek<'a>(text: &'a str, from: Cursor, mark: &'a str) -> Option<(Line<'a>, Cursor)> {
    let mut ahead = from;
    loop {
        let line = ahead.next_line(text)?.expect_mark(mark);
        if line.kind != LineKind::Blank {
            return Some((line, ahead));
        }
    }
}

/// Whether two rows may belong to one map. A row may have lost or gained a cell, unless it is very short.
fn is_like(width: usize, other: usize) -> bool {
    if width.min(other) <= WIDEST_ORNAMENT {
        return width == other;
    }
    width.abs_diff(other) <= 1
}

/// The damaged row in `line`, which is the nearest text to row number `beside` of a bare map.
pub fn damaged_beside<'a>(rows: &Rows, beside: usize, line: Line<'a>) -> Option<Line<'a>> {
    if !line.is_other_text() && !line.is_row() {
        return None;
    }
    if rows.are_stray() && rows.widest <= WIDEST_LONE_MARK {
        return None;
    }
    let touches = line.number.abs_diff(beside) == 1;
    if !touches {
        return line.is_nearly_row(rows.widest).then_some(line);
    }
    if line.is_row() {
        return Some(line);
    }
    line.suspect_row(rows.widest, rows.has_letters())
}
