//! A map with no size line whose rows are the strings of a program, as in `rows = ["###", "#@."]`.

use super::Reader;
use super::bare::damaged_beside;
use super::case::Rows;
use super::cursor::Cursor;
use super::line::Line;
use crate::error::Error;
use crate::map::Map;

/// Narrower strings, such as `'#'` and `".."`, are as likely to be symbols or operators.
const NARROWEST_ROW: usize = 3;

impl Reader {
    /// Reads the map whose strings begin on the line at `start`, if one does. It goes on for as long as
    /// each line has a string that may be a row.
    pub(super) fn read_listed<'a>(
        &mut self,
        text: &'a str,
        above: Option<Line<'a>>,
        start: Cursor,
    ) -> Result<Option<Map>, Error> {
        let is_first_row = |piece: &Line| {
            piece.width >= NARROWEST_ROW && (piece.is_mostly_symbols() || piece.is_other_wall())
        };
        let mut first_line = start;
        let Some(first) = first_line.next_pieces(text).find(is_first_row) else {
            return Ok(None);
        };
        let mut rows = Rows::new(self.notations);
        let mut end = start;
        loop {
            let mut ahead = end;
            let count = rows.lines.len();
            for row in ahead.next_pieces(text).filter_map(|piece| row_in(piece, first.width)) {
                rows.push(row)?;
            }
            if rows.lines.len() == count {
                break;
            }
            end = ahead;
        }
        self.listed_until = end.offset;
        if rows.lines.len() < 2 || !rows.have_everyone() {
            return Ok(None);
        }

        let above = above.filter(Line::is_other_text);
        if let Some(row) = above.and_then(|line| damaged_beside(&rows, first.number, line)) {
            rows.push(row)?;
            rows.lines.rotate_right(1);
        }
        self.cursor = end;
        self.finish_bare(rows, above, first)
    }
}

/// A string that is a row, or may be a damaged one. The code between the strings is neither.
fn row_in(piece: Line, width: usize) -> Option<Line> {
    let may_be_operator = piece.width < NARROWEST_ROW && piece.width + 1 < width;
    if piece.is_row() && !may_be_operator {
        return Some(piece);
    }
    let has_letters = false;
    piece.suspect_row(width, has_letters)
}

/// Whether a line has code and a quote before any row, or several strings. A line that is just one string
/// is read as any row is, with its quote taken for a comment mark.
pub fn may_start_list(line: &Line) -> bool {
    const QUOTES: [char; 3] = ['"', '\'', '`'];
    let Some(quote) = line.text.find(QUOTES) else {
        return false;
    };
    let has_code_before = !line.text[..quote].trim().is_empty();
    has_code_before || line.text.matches(QUOTES).count() > 2 || line.text.matches("\\n").count() > 1
}
