//! Walks through text a line at a time, or through the strings that a line of a program quotes.

use super::glyph::Letters;
use super::line::Line;

/// The mark of every piece that a quote or a spelt-out line break closes.
pub const QUOTED: &str = "\"";

const QUOTES: [char; 3] = ['"', '\'', '`'];
const SPELT_LINE_BREAKS: [&str; 2] = ["\\n", "\\r"];

/// A place in the text: between two lines, or after a piece of one.
#[derive(Clone, Copy, Default)]
pub struct Cursor {
    pub offset: usize,
    lines_read: usize,
    /// How many characters of the current line have been read.
    column: usize,
    letters: Letters,
}

impl Cursor {
    /// The start of a text in which these letters are cells.
    pub fn with_letters(letters: Letters) -> Self {
        Self { letters, ..Self::default() }
    }

    pub fn next_line<'a>(&mut self, text: &'a str) -> Option<Line<'a>> {
        self.read_until(text, |_| None)
    }

    /// The next line or, if quotes cut it into pieces, the first of them that `is_wanted`, which is
    /// also given the place after the piece. What is left of such a line is code, and is passed over.
    pub fn next_piece<'a>(
        &mut self,
        text: &'a str,
        is_wanted: impl Fn(&Line<'a>, Cursor) -> bool,
    ) -> Option<Line<'a>> {
        // First, the rest of a line from which a piece has been taken.
        while self.column > 0 {
            let piece = self.read_until(text, cut_length)?;
            if is_wanted(&piece, *self) {
                return Some(piece);
            }
        }

        let line_start = *self;
        let mut piece = self.read_until(text, cut_length)?;
        let is_whole_line = self.column == 0;
        if is_whole_line {
            return Some(piece);
        }
        while !is_wanted(&piece, *self) {
            if self.column == 0 {
                // No piece was wanted, so the line is read again as a whole.
                *self = line_start;
                return self.next_line(text);
            }
            piece = self.read_until(text, cut_length)?;
        }
        Some(piece)
    }

    /// The pieces into which quotes cut the next line. A line with none is one piece.
    pub fn next_pieces<'a>(&mut self, text: &'a str) -> impl Iterator<Item = Line<'a>> {
        let mut is_over = false;
        std::iter::from_fn(move || {
            if is_over {
                return None;
            }
            let piece = self.read_until(text, cut_length)?;
            is_over = self.column == 0;
            Some(piece)
        })
    }

    /// Whether it stands between two lines.
    pub fn is_at_line_start(&self) -> bool {
        self.column == 0
    }

    /// Reads to the end of the line, or to the first place where `cut` finds something.
    fn read_until<'a>(&mut self, text: &'a str, cut: fn(&str) -> Option<usize>) -> Option<Line<'a>> {
        let rest = text.get(self.offset..)?;
        if rest.is_empty() && self.column == 0 {
            return None;
        }
        let plain = plain_prefix(rest.as_bytes());
        let mut places = rest[plain..].char_indices().map(|(index, _)| plain + index);
        let is_end = |&place: &usize| rest[place..].starts_with(ends_line) || cut(&rest[place..]).is_some();
        let (piece, tail) = rest.split_at(places.find(is_end).unwrap_or(rest.len()));

        let is_plain = plain == piece.len();
        let mut line = Line::new(self.lines_read + 1, self.column, piece, is_plain, self.letters);
        if let Some(length) = cut(tail) {
            line.mark = QUOTED;
            self.offset += piece.len() + length;
            self.column += line.text.chars().count() + length;
        } else {
            self.offset += piece.len() + line_end_length(tail);
            self.column = 0;
            self.lines_read += 1;
        }
        Some(line)
    }
}

/// The length of the quote or spelt-out line break that `tail` starts with.
fn cut_length(tail: &str) -> Option<usize> {
    if tail.starts_with(QUOTES) {
        return Some(1);
    }
    SPELT_LINE_BREAKS.into_iter().find(|spelt| tail.starts_with(spelt)).map(str::len)
}

/// How many bytes at the start are `.`, `#` or `*`.
fn plain_prefix(bytes: &[u8]) -> usize {
    const BLOCK: usize = 16;
    let is_plain = |byte: u8| (byte == b'.') | (byte == b'#') | (byte == b'*');
    // With no early exit inside a block, the test compiles to SIMD.
    let is_all_plain = |block: &&[u8; BLOCK]| block.iter().fold(true, |all, &byte| all & is_plain(byte));
    let (blocks, _) = bytes.as_chunks::<BLOCK>();
    let whole = BLOCK * blocks.iter().take_while(is_all_plain).count();
    whole + bytes[whole..].iter().take_while(|&&byte| is_plain(byte)).count()
}

fn ends_line(symbol: char) -> bool {
    matches!(symbol, '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

fn line_end_length(tail: &str) -> usize {
    // "\r\r\n" is what a Windows program writes when it converts line ends twice.
    for end in ["\r\n", "\r\r\n"] {
        if tail.starts_with(end) {
            return end.len();
        }
    }
    tail.chars().next().map_or(0, char::len_utf8)
}
