//! Turns the rows of one case into a map, or says exactly what is wrong with them.

use super::line::{Line, LineKind};
use super::mark::doubtful_mark;
use super::size::Size;
use crate::error::{Error, Fault};
use crate::grid::{Grid, MAX_SIDE, Tile};
use crate::map::{Map, Notation, Problem};

/// Where a person stands in the text.
#[derive(Clone, Copy)]
struct Place {
    line: usize,
    column: usize,
}

/// The rows of one case, and how many people of each notation stand on them.
pub struct Rows<'a> {
    pub lines: Vec<Line<'a>>,
    pub widest: usize,
    headcounts: Vec<(&'static Notation, usize)>,
}

impl<'a> Rows<'a> {
    pub fn new(notations: &[&'static Notation]) -> Self {
        Self {
            lines: Vec::new(),
            widest: 0,
            headcounts: notations.iter().map(|&notation| (notation, 0)).collect(),
        }
    }

    pub fn push(&mut self, line: Line<'a>) -> Result<(), Error> {
        if self.lines.len() == MAX_SIDE || line.width > MAX_SIDE {
            return Err(Fault::MapTooLarge.on_line(line.number));
        }
        if line.kind != LineKind::PlainRow {
            for glyph in line.glyphs().filter(|glyph| !matches!(glyph.symbol, '.' | '#' | '*')) {
                for (notation, count) in &mut self.headcounts {
                    if notation.tile(glyph.symbol) == Some(Tile::Person) {
                        *count += 1;
                    }
                }
            }
        }
        self.widest = self.widest.max(line.width);
        self.lines.push(line);
        Ok(())
    }

    /// Whether the rows already hold their person, or both prisoners.
    pub fn have_everyone(&self) -> bool {
        self.headcounts.iter().any(|(notation, count)| *count >= notation.people)
    }

    /// Whether the rows are too little to be meant as a map: one line, or lone marks, with nobody there.
    pub fn are_stray(&self) -> bool {
        self.notation().is_none() && (self.lines.len() == 1 || self.widest <= 1)
    }

    /// Whether there is no row here that could only be meant as one.
    pub fn are_chatter(&self) -> bool {
        self.lines.iter().all(Line::is_chatter)
    }

    /// Whether a maze lacks its second row. A word such as `gs` would pass for one.
    pub fn are_too_few(&self) -> bool {
        self.lines.len() == 1 && self.notation().is_some_and(|notation| notation.problem == Problem::Maze)
    }

    /// Whether letters may be cells here.
    pub fn has_letters(&self) -> bool {
        self.notation().is_none_or(|notation| notation.symbol(Tile::Person).is_some_and(char::is_alphabetic))
    }

    /// The notation with the most people on the map; the others' people are then unknown symbols.
    pub fn notation(&self) -> Option<&'static Notation> {
        let mut best = None;
        let mut most = 0;
        for &(notation, count) in &self.headcounts {
            if count > most {
                best = Some(notation);
                most = count;
            }
        }
        best
    }

    /// The notation that the maps of `problem` are written out in.
    fn first_notation(&self, problem: Problem) -> Option<&'static Notation> {
        self.headcounts.iter().map(|&(notation, _)| notation).find(|notation| notation.problem == problem)
    }

    pub fn to_map(&self, size: Option<Size>, wanted: Option<Problem>) -> Result<Map, Error> {
        if let Some(size) = size {
            size.check_limits()?;
        }
        let first_line = self.lines.first().map_or(0, |line| line.number);
        if let Some(line) = self.lines.iter().find(|line| line.is_whole_case()) {
            return Err(Fault::OneLine.on_line(line.number));
        }
        if let Some(mark) = doubtful_mark(&self.lines) {
            return Err(Fault::Mark { mark }.on_line(first_line));
        }
        let Some(notation) = self.notation() else {
            return Err(self.nobody(size, first_line));
        };
        if let Some(wanted) = wanted
            && wanted != notation.problem
        {
            let fault = Fault::WrongProblem { wanted: wanted.name(), found: notation.name };
            return Err(fault.on_line(first_line));
        }
        let (width, height) = match size {
            Some(size) => self.announced(size, notation)?,
            None => (self.usual_width(), self.lines.len()),
        };

        let mut grid = Grid::new(width, height.min(self.lines.len()));
        let mut people = Vec::new();
        for (row, line) in self.lines.iter().enumerate() {
            if row == height {
                return Err(Fault::ExtraRow { announced: height }.on_line(line.number));
            }
            let found = read_row(line, notation, grid.row_mut(row), &mut people)?;
            if found != width {
                let fault = match size {
                    Some(_) => Fault::RowLength { announced: width, found },
                    None => Fault::UnevenRows { usual: width, found },
                };
                return Err(fault.at(line.number, column_of_misfit(line, width)));
            }
        }
        if let Some(line) = self.lines.iter().find(|line| line.has_remark) {
            return Err(Fault::Remark.on_line(line.number));
        }
        if let Some(size) = size
            && self.lines.len() < height
        {
            return Err(self.missing_rows(size, height));
        }
        if let [only] = people[..]
            && notation.people > 1
        {
            return Err(Fault::OnePrisoner.at(only.line, only.column));
        }
        let notation = self.first_notation(notation.problem).unwrap_or(notation);
        Ok(Map { notation, grid })
    }

    /// The fault of rows with nobody on them. If they stop early, the person was probably cut off.
    fn nobody(&self, size: Option<Size>, first_line: usize) -> Error {
        if let Some(size) = size {
            let (first, second) = size.numbers;
            if self.lines.len() < first.min(second) {
                let is_width_first = self.lines.first().is_none_or(|line| line.width == first);
                let height = if is_width_first { second } else { first };
                return self.missing_rows(size, height);
            }
        }
        Fault::NoPerson.on_line(first_line)
    }

    /// The first row sets the width, unless the next two agree on another.
    fn usual_width(&self) -> usize {
        match &self.lines[..] {
            [_, second, third, ..] if second.width == third.width => second.width,
            [first, ..] => first.width,
            [] => 0,
        }
    }

    /// The announced width and height, unless the rows fit only the other order.
    fn announced(&self, size: Size, notation: &'static Notation) -> Result<(usize, usize), Error> {
        let (width, height) = notation.ordered(size.numbers);
        let fits_swapped = self.lines.len() == width && self.lines.iter().all(|line| line.width == height);
        if fits_swapped && width != height {
            // The message shows the two numbers in the order that would fit.
            let (second, first) = size.numbers;
            let fault = Fault::SizeSwapped {
                notation: notation.name,
                width_first: notation.width_first,
                first,
                second,
            };
            return Err(fault.on_line(size.line));
        }
        Ok((width, height))
    }

    fn missing_rows(&self, size: Size, announced: usize) -> Error {
        let line = size.ended_by.unwrap_or(size.line);
        Fault::MissingRows { announced, found: self.lines.len() }.on_line(line)
    }
}

/// The column of a long row's first extra cell, or the one just past the end of a short row.
fn column_of_misfit(line: &Line, width: usize) -> usize {
    if let Some(extra) = line.glyphs().nth(width) {
        return extra.column;
    }
    line.glyphs().last().map_or(1, |last| last.column + 1)
}

/// Fills as much of `tiles` as the line has cells for, and returns how many cells it has.
fn read_row(
    line: &Line,
    notation: &'static Notation,
    tiles: &mut [Tile],
    people: &mut Vec<Place>,
) -> Result<usize, Error> {
    if let (LineKind::PlainRow, Some(hash), Some(star)) = (line.kind, notation.tile('#'), notation.tile('*'))
    {
        for (tile, &byte) in tiles.iter_mut().zip(line.text.as_bytes()) {
            let not_star = if byte == b'#' { hash } else { Tile::Floor };
            *tile = if byte == b'*' { star } else { not_star };
        }
        return Ok(line.text.len());
    }
    let mut count = 0;
    for glyph in line.glyphs() {
        let Some(tile) = notation.tile(glyph.symbol) else {
            return Err(unknown_symbol(glyph.symbol, notation).at(line.number, glyph.column));
        };
        if tile == Tile::Person {
            if people.len() == notation.people && !notation.allows_more_people {
                return Err(extra_person(glyph.symbol, people).at(line.number, glyph.column));
            }
            people.push(Place { line: line.number, column: glyph.column });
        }
        if let Some(slot) = tiles.get_mut(count) {
            *slot = tile;
        }
        count += 1;
    }
    if let Some(column) = line.uneven_gap() {
        return Err(Fault::Spacing.at(line.number, column));
    }
    Ok(count)
}

fn extra_person(symbol: char, people: &[Place]) -> Fault {
    match people {
        [first] => Fault::SecondPerson { symbol, first_line: first.line, first_column: first.column },
        _ => Fault::ThirdPrisoner,
    }
}

fn unknown_symbol(symbol: char, notation: &'static Notation) -> Fault {
    // A character outside ASCII may be invisible, or look just like a real symbol.
    let code = format!("U+{:04X}", u32::from(symbol));
    let symbol = if symbol.is_ascii_graphic() {
        symbol.to_string()
    } else if symbol.is_control() {
        code
    } else {
        format!("{symbol} ({code})")
    };
    let [floor, wall, person, own] = notation.symbols.map(|(symbol, _)| symbol);
    Fault::Symbol { symbol, notation: notation.name, allowed: format!("{floor} {wall} {person} {own}") }
}
