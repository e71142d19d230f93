//! The characters of a line that take up a cell, whatever spaces and input method it was typed with.

/// A character that takes up a cell.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub symbol: char,
    pub column: usize,
    /// The white space before it: `None` if there is none, else how many tabs it holds.
    pub gap: Option<usize>,
}

pub fn is_sign(symbol: char) -> bool {
    matches!(symbol, '.' | '#' | '*' | '@' | '$')
}

/// The two letters that are cells, in either case. They are also just letters, so they count for less than a sign.
#[derive(Clone, Copy, Debug)]
pub struct Letters {
    person: char,
    other: char,
}

impl Letters {
    /// The person and the fire of BOJ 4179.
    pub const FIRE: Self = Self { person: 'J', other: 'F' };
    pub const MAZE: Self = Self { person: 'S', other: 'G' };

    pub fn include(self, symbol: char) -> bool {
        symbol.eq_ignore_ascii_case(&self.person) || symbol.eq_ignore_ascii_case(&self.other)
    }

    pub fn is_person(self, symbol: char) -> bool {
        matches!(symbol, '@' | '$') || symbol.eq_ignore_ascii_case(&self.person)
    }
}

impl Default for Letters {
    fn default() -> Self {
        Self::FIRE
    }
}

/// Zero-width characters, direction marks, and the end-of-file mark of DOS.
fn is_invisible(symbol: char) -> bool {
    matches!(symbol, '\u{1a}' | '\u{ad}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// What was typed, and how many times, before an input method or autocorrect changed it.
fn as_typed(symbol: char) -> (char, usize) {
    const FULL_WIDTH_OFFSET: u32 = 0xfee0;
    match symbol {
        '…' => ('.', 3),
        '\u{ff01}'..='\u{ff5e}' => (char::from((u32::from(symbol) - FULL_WIDTH_OFFSET) as u8), 1),
        _ => (symbol, 1),
    }
}

/// `indent` is how many characters of the line come before `text`.
pub fn glyphs(text: &str, indent: usize) -> Glyphs<'_> {
    Glyphs { characters: text.chars(), column: indent, symbol: '.', repeats: 0 }
}

pub struct Glyphs<'a> {
    characters: std::str::Chars<'a>,
    column: usize,
    /// The latest symbol, and how many more times it is due.
    symbol: char,
    repeats: usize,
}

impl Glyphs<'_> {
    /// Whether the character just read is the backslash that Markdown editors put before `#` or `*`.
    fn is_markdown_escape(&self, character: char) -> bool {
        character == '\\' && self.characters.as_str().starts_with(is_sign)
    }
}

impl Iterator for Glyphs<'_> {
    type Item = Glyph;

    fn next(&mut self) -> Option<Glyph> {
        let mut gap = None;
        while self.repeats == 0 {
            let character = self.characters.next()?;
            self.column += 1;
            if character.is_whitespace() {
                let tabs = gap.get_or_insert(0);
                if character == '\t' {
                    *tabs += 1;
                }
            } else if !is_invisible(character) && !self.is_markdown_escape(character) {
                (self.symbol, self.repeats) = as_typed(character);
            }
        }
        self.repeats -= 1;
        Some(Glyph { symbol: self.symbol, column: self.column, gap })
    }
}
