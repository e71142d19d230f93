//! What is tried once a text has been refused as Fire and as Jailbreak. None of it can change a text that they read.

use super::Reader;
use super::any_grid::{AnyGrid, Form, count_lists_with, find_grid};
use super::cursor::Cursor;
use super::glyph::Letters;
use super::line::Line;
use crate::error::{Error, Fault};
use crate::grid::Tile;
use crate::map::{Map, Notation};

/// Where more than one cell in this many is out of place, that is another notation and no typo.
const CELLS_PER_TYPO: usize = 4;

impl Reader {
    /// `refusal` is what the first look said of the first case.
    pub(super) fn look_again(&mut self, text: &str, refusal: Error) -> Result<Map, Error> {
        if matches!(refusal.fault, Fault::TextTooLarge | Fault::MapTooLarge | Fault::Encoding) {
            return Err(refusal);
        }
        let mut fresh = Self::new(self.notations, self.mazes, self.wanted);
        let is_maze = has_row_with_person(text, Letters::MAZE) && !has_row_with_person(text, Letters::FIRE);
        let found = if is_maze { self.read_first_maze(text) } else { Err(refusal) };
        let Err(refusal) = found else {
            return found;
        };
        if let Some(map) = fresh.read_lists_of_cells(text)? {
            *self = fresh;
            return Ok(map);
        }
        let notations: Vec<_> = fresh.all_notations().collect();
        Err(name_other_symbols(text, &notations, &refusal).unwrap_or(refusal))
    }

    fn read_first_maze(&mut self, text: &str) -> Result<Map, Error> {
        *self = Self::new(self.mazes, &[], self.wanted);
        self.cursor = Cursor::with_letters(Letters::MAZE);
        self.next_case(text)?.ok_or(Fault::NoMap.into())
    }

    /// Reads a text whose one map is written as `[['#', '@'], ['.', '.']]`.
    fn read_lists_of_cells(&mut self, text: &str) -> Result<Option<Map>, Error> {
        let found = if text.contains(['[', '{']) { find_grid(text) } else { None };
        let Some(grid) = found.filter(|grid| grid.form == Form::Lists) else {
            return Ok(None);
        };
        let Some(notation) = self.all_notations().find(|notation| misfits(&grid, notation) == Some(0)) else {
            return Ok(None);
        };
        // Any other list of these symbols may be a row that was cut short or cut off.
        if count_lists_with(text, |cell| tile_of(cell, notation).is_some()) != grid.rows.len() {
            return Ok(None);
        }
        let rows: Vec<String> = grid.rows.iter().map(|cells| cells.concat()).collect();
        let map = Self::new(self.notations, self.mazes, self.wanted).one(&rows.join("\n"))?;

        let own_lines = line_at(text, grid.span.start)..=line_at(text, grid.span.end);
        while let Some(line) = self.cursor.next_line(text) {
            let is_punctuation = line.glyphs().all(|glyph| "[]{};".contains(glyph.symbol));
            if is_punctuation || own_lines.contains(&line.number) {
                continue;
            }
            if line.is_row() {
                return Ok(None);
            }
            self.ignore(line.number);
        }
        self.cases = 1;
        Ok(Some(map))
    }

    fn all_notations(&self) -> impl Iterator<Item = &'static Notation> {
        self.notations.iter().chain(self.mazes).copied()
    }
}

/// A better refusal, if the text failed on a grid that is in none of our notations.
fn name_other_symbols(text: &str, notations: &[&Notation], refusal: &Error) -> Option<Error> {
    // Any other refusal is about rows that were taken for ours, and says what is wrong with them.
    let found_nobody = matches!(
        refusal.fault,
        Fault::NoMap | Fault::NoPerson | Fault::ZeroSize | Fault::MissingRows { found: 0, .. }
    );
    let found_a_crowd = matches!(refusal.fault, Fault::SecondPerson { .. } | Fault::ThirdPrisoner);
    if !found_nobody && !found_a_crowd {
        return None;
    }
    let grid = find_grid(text)?;
    let (rows, columns) = (grid.rows.len(), grid.rows.first()?.len());
    let is_nearly_ours =
        |notation| misfits(&grid, notation).is_some_and(|count| count * CELLS_PER_TYPO <= rows * columns);
    let lacks_only_person = grid.symbols.iter().all(|symbol| matches!(*symbol, "." | "#" | "*"));
    let first_line = line_at(text, grid.span.start);
    let with_size_line = first_line.saturating_sub(1)..=line_at(text, grid.span.end);
    let is_elsewhere = refusal.line().is_some_and(|line| !with_size_line.contains(&line));
    if is_elsewhere || lacks_only_person || notations.iter().copied().any(is_nearly_ours) {
        return None;
    }
    let names: Vec<_> = grid.symbols.iter().map(|symbol| format!("“{symbol}”")).collect();
    Some(Fault::OtherSymbols { rows, columns, symbols: names.join(", ") }.on_line(first_line))
}

fn line_at(text: &str, byte: usize) -> usize {
    text[..byte].matches('\n').count() + 1
}

fn has_row_with_person(text: &str, letters: Letters) -> bool {
    let mut cursor = Cursor::with_letters(letters);
    let is_wanted = |line: &Line| line.is_row() && line.has_person() && !line.is_chatter();
    while let Some(line) = cursor.next_piece(text, |piece, _| is_wanted(piece)) {
        if is_wanted(&line) || line.strip_any_mark().as_ref().is_some_and(is_wanted) {
            return true;
        }
    }
    false
}

fn tile_of(cell: &str, notation: &Notation) -> Option<Tile> {
    notation.tile(cell.parse().ok()?)
}

/// How many cells of `grid` have a symbol that `notation` lacks, or a person too many. With nobody on it, there is no count.
fn misfits(grid: &AnyGrid, notation: &Notation) -> Option<usize> {
    let mut unknown = 0;
    let mut people = 0;
    for cell in grid.rows.iter().flatten() {
        match tile_of(cell, notation) {
            None => unknown += 1,
            Some(Tile::Person) => people += 1,
            Some(_) => {}
        }
    }
    let extra_people =
        if notation.allows_more_people { 0 } else { usize::saturating_sub(people, notation.people) };
    (people > 0).then_some(unknown + extra_people)
}
