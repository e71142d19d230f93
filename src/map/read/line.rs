//! A line of text, or a piece of one, and what it looks like whatever spaces it uses.

use super::glyph::{Glyph, Letters, glyphs, is_sign};

/// What a line looks like on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Blank,
    Number(usize),
    Size(usize, usize),
    /// Only `.`, `#` and `*`. Nearly every row of a large map is one, and is read in bulk.
    PlainRow,
    /// Only map symbols or, if someone stands on it, mostly.
    Row,
    Text,
    /// Holds a NUL, as UTF-16 does when it is read as UTF-8.
    Binary,
}

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    pub kind: LineKind,
    /// In glyphs.
    pub width: usize,
    /// The comment or quote mark that was taken off it.
    pub mark: &'a str,
    /// Whether the line has more than `text`, or another mark than its case.
    pub has_remark: bool,
    /// The characters of the line before `text`.
    pub indent: usize,
    pub letters: Letters,
}

impl<'a> Line<'a> {
    /// `is_plain` says that `text` has only `.`, `#` and `*`, which saves looking at each glyph.
    pub fn new(number: usize, indent: usize, text: &'a str, is_plain: bool, letters: Letters) -> Self {
        // An editor does not count a byte-order mark as a column.
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let is_plain_row = is_plain && !text.is_empty();
        let (kind, width) =
            if is_plain_row { (LineKind::PlainRow, text.len()) } else { classify(text, letters) };
        Self { number, text, kind, width, mark: "", has_remark: false, indent, letters }
    }

    pub fn is_row(&self) -> bool {
        matches!(self.kind, LineKind::PlainRow | LineKind::Row)
    }

    pub fn has_person(&self) -> bool {
        self.glyphs().any(|glyph| self.letters.is_person(glyph.symbol))
    }

    /// Whether it is a word or a number that no rule has claimed, and so may be a damaged row.
    pub fn is_other_text(&self) -> bool {
        matches!(self.kind, LineKind::Text | LineKind::Number(_))
    }

    pub fn glyphs(&self) -> impl Iterator<Item = Glyph> + use<'a> {
        glyphs(self.text, self.indent)
    }

    /// The line from a byte on. Its kind and width are not worked out again.
    pub fn after(&self, start: usize) -> Self {
        let (skipped, text) = self.text.split_at(start);
        Self { text, indent: self.indent + skipped.chars().count(), ..*self }
    }

    /// The line cut down to a range of its bytes.
    pub fn part(&self, range: std::ops::Range<usize>) -> Self {
        let text = &self.text[range.clone()];
        let (kind, width) = classify(text, self.letters);
        Self { text, kind, width, ..self.after(range.start) }
    }

    /// The column at which spaces stop separating all of the cells or none.
    pub fn uneven_gap(&self) -> Option<usize> {
        let mut later = self.glyphs().skip(1);
        let first = later.next()?.gap;
        // Two tabs where the others have one are a spreadsheet's empty cell.
        let spacing = |gap: Option<usize>| gap.map(|tabs| tabs.max(1));
        later.find(|glyph| spacing(glyph.gap) != spacing(first)).map(|glyph| glyph.column)
    }
}

/// What `text` looks like, and its width in glyphs.
fn classify(text: &str, letters: Letters) -> (LineKind, usize) {
    let mut width = 0;
    let mut words = 0;
    let mut symbols = 0;
    let mut digits = 0;
    let mut has_person = false;
    // The values of the first two words, in case they are numbers.
    let mut numbers = [0_usize; 2];
    for Glyph { symbol, gap, .. } in glyphs(text, 0) {
        if symbol == '\0' {
            return (LineKind::Binary, 0);
        }
        if width == 0 || gap.is_some() {
            words += 1;
        }
        width += 1;
        if is_sign(symbol) || letters.include(symbol) {
            symbols += 1;
        }
        has_person |= letters.is_person(symbol);
        if let Some(digit) = symbol.to_digit(10)
            && let Some(number) = numbers.get_mut(words - 1)
        {
            digits += 1;
            *number = number.saturating_mul(10).saturating_add(digit as usize);
        }
    }
    let kind = match words {
        0 => LineKind::Blank,
        1 if digits == width => LineKind::Number(numbers[0]),
        2 if digits == width => LineKind::Size(numbers[0], numbers[1]),
        _ if symbols == width => LineKind::Row,
        _ if has_person && is_most(symbols, width) => LineKind::Row,
        _ => LineKind::Text,
    };
    (kind, width)
}

/// Whether `part` is more than half of `whole`, as the symbols of `#@x#` are and those of `#@xy` are not.
pub fn is_most(part: usize, whole: usize) -> bool {
    part * 2 > whole
}
