//! Text that may be a part of a map, with a typo in it or a remark beside it. Passing over a row
//! would change the answer, so such text is read as one, and gets the map refused with its place.

use super::glyph::{Glyph, is_sign};
use super::line::{Line, LineKind, is_most};
use std::ops::Range;

/// One symbol alone, such as a full stop, is no sign of a row.
const SHORTEST_RUN: usize = 2;
/// A line of one of these is a rule, a fence or a comment's edge.
const ORNAMENTS: &str = "-=_~`'\"/—–─━";

/// How much of a word is map symbols.
struct Tally {
    width: usize,
    symbols: usize,
    longest_run: usize,
    is_ascii: bool,
}

impl Tally {
    /// All but one are symbols, as in `##x##`.
    fn has_one_typo(&self) -> bool {
        self.symbols + 1 == self.width
    }

    /// More than two thirds are symbols, as in `##x#` but not in `#x#`.
    fn is_nearly_all_symbols(&self) -> bool {
        self.symbols * 3 > self.width * 2
    }

    /// It is a row with a typo that is also too long, or one cell short: `##x#` in a map 5 wide.
    fn is_miscounted_row(&self, width: usize) -> bool {
        let is_long_enough = self.width >= SHORTEST_RUN && self.width + 1 >= width;
        self.is_ascii && self.is_nearly_all_symbols() && is_long_enough
    }

    /// It has a whole row in it with text stuck on: `#####<-wall` in a map 5 wide.
    fn holds_row(&self, width: usize) -> bool {
        self.longest_run >= width.max(SHORTEST_RUN)
    }
}

impl<'a> Line<'a> {
    /// The word of this text that may be a row `width` cells wide. `has_letters` counts the two letters as symbols.
    /// It is not mended, but joins the rows so that the map is refused with its place.
    pub fn suspect_row(&self, width: usize, has_letters: bool) -> Option<Self> {
        for word in self.words(width) {
            if word.is_mistyped_row(width, has_letters) || word.is_punctuated_row(width) {
                return Some(word);
            }
            let tally = word.tally(has_letters);
            let may_be_row = tally.is_miscounted_row(width) || tally.holds_row(width);
            if may_be_row && !self.is_heading(&word) {
                return Some(word);
            }
        }
        None
    }

    /// Whether this word is a row with punctuation between its cells, as in `#,#,#,#`.
    fn is_punctuated_row(&self, width: usize) -> bool {
        let is_punctuation = self.glyphs().all(|glyph| glyph.symbol.is_ascii_punctuation());
        is_punctuation
            && self.tally(false).symbols == width
            && self.width + 1 >= 2 * width
            && width > SHORTEST_RUN
    }

    /// Whether most of this text is map symbols.
    pub fn is_mostly_symbols(&self) -> bool {
        is_most(self.tally(true).symbols, self.width)
    }

    /// Whether it passes for a row only by chance, as a shell's `$` or the name `@jeff` does.
    pub fn is_chatter(&self) -> bool {
        if self.text.trim() == "$" {
            return true;
        }
        !self.text.contains('#') && self.tally(true).symbols < self.width
    }

    /// Whether this word is as wide as the map, and has enough symbols to be a row with typos.
    fn is_mistyped_row(&self, width: usize, has_letters: bool) -> bool {
        if self.width != width {
            return false;
        }
        let tally = self.tally(has_letters);
        if self.has_remark {
            // Among other words it must be mostly symbols, as in `##x## <- top`.
            return is_most(tally.symbols, width) && (tally.is_ascii || tally.has_one_typo());
        }
        // Alone on its line, one sign will do, as in `xx#xx`.
        // Letters must make up all but one, as in `FxF`.
        let has_sign = self.tally(false).symbols > 0;
        has_sign || tally.symbols + 1 == width.max(SHORTEST_RUN) || self.is_other_wall()
    }

    /// Whether it is one symbol over and over, as a wall is in another problem's notation: `XXXXX`.
    pub fn is_other_wall(&self) -> bool {
        let Some(Glyph { symbol, .. }) = self.glyphs().next() else {
            return false;
        };
        let is_repeated = self.width > SHORTEST_RUN && self.glyphs().all(|glyph| glyph.symbol == symbol);
        is_repeated && !ORNAMENTS.contains(symbol)
    }

    /// Whether this text is a Markdown heading, such as `### Input`, that opens with `word`.
    fn is_heading(&self, word: &Line) -> bool {
        if !word.text.bytes().all(|byte| byte == b'#') {
            return false;
        }
        let Some(rest) = self.text.trim_start().strip_prefix(word.text) else {
            return false;
        };
        let Some(title) = rest.strip_prefix(' ') else {
            return false;
        };
        title.starts_with(|first: char| first != ' ' && !first.is_ascii_punctuation())
    }

    /// Whether this text is a row `width` cells wide but for one typo.
    /// That is a row even beyond a blank line.
    pub fn is_nearly_row(&self, width: usize) -> bool {
        // A word of two characters, such as `1.`, is too little to go by.
        if self.width != width || width <= 2 {
            return false;
        }
        let tally = self.tally(true);
        tally.is_ascii && tally.has_one_typo() && self.uneven_gap().is_none()
    }

    /// Whether it holds a size and then rows, as input does once its line breaks are lost.
    pub fn is_whole_case(&self) -> bool {
        let is_number = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
        self.kind == LineKind::Row && self.text.split_whitespace().take_while(is_number).count() >= 2
    }

    fn tally(&self, has_letters: bool) -> Tally {
        let mut tally = Tally { width: self.width, symbols: 0, longest_run: 0, is_ascii: true };
        let mut run = 0;
        for Glyph { symbol, .. } in self.glyphs() {
            if is_sign(symbol) || (has_letters && self.letters.include(symbol)) {
                tally.symbols += 1;
                run += 1;
            } else {
                run = 0;
            }
            tally.longest_run = tally.longest_run.max(run);
            tally.is_ascii &= symbol.is_ascii();
        }
        tally
    }

    /// The words of this text, each as a row of its own.
    fn words(&self, width: usize) -> impl Iterator<Item = Self> {
        let mut rest = *self;
        std::iter::from_fn(move || {
            let range = first_word(rest.text, width)?;
            let mut word = rest.part(range.clone());
            word.kind = LineKind::Row;
            word.has_remark = self.has_remark || word.width < self.width;
            rest = rest.after(range.end);
            Some(word)
        })
    }
}

/// The bytes of the first word of `text`. Up to `width` single characters in a series make one word,
/// as the cells of a spaced row do.
fn first_word(text: &str, width: usize) -> Option<Range<usize>> {
    let skip_spaces = |from: usize| text.len() - text[from..].trim_start().len();
    let is_single = |piece: &&str| piece.chars().nth(1).is_none();
    let singles = text.split_whitespace().take(width).take_while(is_single).count();

    let start = skip_spaces(0);
    let mut end = start;
    for piece in text.split_whitespace().take(singles.max(1)) {
        end = skip_spaces(end) + piece.len();
    }
    (end > start).then_some(start..end)
}
