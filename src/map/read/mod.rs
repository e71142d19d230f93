//! Finds the maps in text as people save and paste it. `docs/input.md` has the rules.
//!
//! A row dropped in silence would give a wrong answer, so whatever might be a row is either read
//! as one or refused.
//!
//! A *mark* is a comment or quote sign before a line. *Stray* rows are too few to be a map, and have
//! no person. *Chatter* is rows that may just as well be prose, such as a handle like `@kim`.

mod any_grid;
mod bare;
mod case;
mod cursor;
mod damage;
mod glyph;
mod line;
mod listed;
mod mark;
mod second_look;
mod size;
mod sized;

pub use any_grid::find_grid;

use crate::error::{Error, Fault, MAX_TEXT};
use crate::map::{Map, Notation, Problem};
use case::Rows;
use cursor::Cursor;
use line::{Line, LineKind};
use listed::may_start_list;
use mark::is_cell_mark;
use size::Size;
use sized::{is_count_of_cases, is_size_of_rows};
use std::fmt;

const MAX_IGNORED_LISTED: usize = 200;

/// The lines passed over as titles, fences and answers.
#[derive(Default)]
pub struct Ignored {
    pub count: usize,
    /// The numbers of the first few.
    pub lines: Vec<usize>,
}

/// Such as "1–3, 9".
impl fmt::Display for Ignored {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let runs = self.lines.chunk_by(|line, next| line + 1 == *next);
        for (index, run) in runs.enumerate() {
            if index > 0 {
                f.write_str(", ")?;
            }
            match run {
                [first, .., last] => write!(f, "{first}–{last}")?,
                _ => write!(f, "{}", run[0])?,
            }
        }
        if self.count > self.lines.len() {
            f.write_str(", …")?;
        }
        Ok(())
    }
}

/// The count before the first case, and how many cases have followed it.
#[derive(Clone, Copy)]
struct Count {
    line: usize,
    announced: usize,
    found: usize,
}

/// A row with nobody on it that was passed over, such as `...` or `***`.
#[derive(Clone, Copy)]
struct Stray {
    line: usize,
    width: usize,
}

/// Reads one case at a time. It does not borrow the text, so the page can keep it between tasks.
#[derive(Default)]
pub struct Reader {
    notations: &'static [&'static Notation],
    /// These are read only from a text that has no map in the others.
    mazes: &'static [&'static Notation],
    wanted: Option<Problem>,
    cursor: Cursor,
    count: Option<Count>,
    cases: usize,
    /// Where the latest case starts.
    case_line: usize,
    /// The width of the latest case, if no size line said where it ends.
    bare_width: Option<usize>,
    /// The latest stray row after that case, which may belong to the next map.
    stray: Option<Stray>,
    /// The latest size after that case that had no rows straight under it.
    loose_size: Option<Size>,
    /// What is wrong with the first lines that were passed over as chatter. They are refused after
    /// all unless a size line has settled which lines are the case.
    deferred_error: Option<Error>,
    has_sized_case: bool,
    /// The strings before this byte have been tried as a list of rows.
    listed_until: usize,
    pub ignored: Ignored,
}

impl Reader {
    /// Maps come out in the first of `notations` that their problem has.
    pub fn new(
        notations: &'static [&'static Notation],
        mazes: &'static [&'static Notation],
        wanted: Option<Problem>,
    ) -> Self {
        Self { notations, mazes, wanted, ..Self::default() }
    }

    /// How many bytes have been read.
    pub fn progress(&self) -> usize {
        self.cursor.offset
    }

    /// The next map in `text`, which must be the same text on every call.
    pub fn next(&mut self, text: &str) -> Result<Option<Map>, Error> {
        let is_first = self.cases == 0;
        match self.next_case(text) {
            Err(refusal) if is_first => self.look_again(text, refusal).map(Some),
            found => found,
        }
    }

    fn next_case(&mut self, text: &str) -> Result<Option<Map>, Error> {
        if text.len() > MAX_TEXT {
            return Err(Fault::TextTooLarge.into());
        }
        let starts_case = |piece: &Line, after: Cursor| is_size_of_rows(text, piece, after);
        // The line before, not counting blank ones.
        let mut previous: Option<Line> = None;
        loop {
            let start = self.cursor;
            let Some(whole) = self.cursor.next_piece(text, starts_case) else {
                break;
            };
            if whole.kind == LineKind::Blank || self.skip_formula(text, &whole) {
                continue;
            }
            let is_untried = start.is_at_line_start() && start.offset >= self.listed_until;
            if is_untried
                && !self.has_sized_case
                && may_start_list(&whole)
                && let Some(map) = self.read_listed(text, previous, start)?
            {
                return Ok(Some(map));
            }
            let line = self.consider_mark(text, whole);
            if let Some(Line { kind: LineKind::Number(announced), number, mark, .. }) = previous {
                // After the first case, a number may just as well be an expected answer.
                if matches!(line.kind, LineKind::Size(..)) && self.cases == 0 && mark == line.mark {
                    self.count = Some(Count { line: number, announced, found: 0 });
                } else {
                    self.ignore(number);
                }
            }
            if let Some(map) = self.read_from(text, previous, line)? {
                return Ok(Some(map));
            }
            // What looked like a mark on a stray row may be a typo in the first row of the next map.
            previous = Some(if line.is_row() { whole } else { line });
        }
        if let Some(Line { kind: LineKind::Number(_), number, .. }) = previous {
            self.ignore(number);
        }
        self.check_end()?;
        Ok(None)
    }

    /// Reads the case that starts at `line`, if one does.
    fn read_from<'a>(
        &mut self,
        text: &'a str,
        previous: Option<Line<'a>>,
        line: Line<'a>,
    ) -> Result<Option<Map>, Error> {
        if let Some(size) = Size::of(&line) {
            return self.read_sized(text, line.mark, size);
        }
        if line.is_row() {
            return self.read_bare(text, previous, line);
        }
        match line.kind {
            LineKind::Binary => return Err(Fault::Encoding.on_line(line.number)),
            LineKind::Text => self.ignore(line.number),
            _ => {}
        }
        Ok(None)
    }

    /// Passes over Markdown's display maths: text between two lines of `$$`. Says whether `line` opened any.
    fn skip_formula(&mut self, text: &str, line: &Line) -> bool {
        let is_fence = |line: &Line| line.width == 2 && line.text.trim() == "$$";
        if !is_fence(line) {
            return false;
        }
        let mut ahead = self.cursor;
        let mut has_text = false;
        while let Some(next) = ahead.next_line(text) {
            if is_fence(&next) && has_text {
                for number in line.number..=next.number {
                    self.ignore(number);
                }
                self.cursor = ahead;
                return true;
            }
            match next.kind {
                LineKind::Text => has_text = true,
                LineKind::Blank | LineKind::Number(_) => {}
                _ => break,
            }
        }
        false
    }

    /// Refuses a text that has ended with cases still due, or with no map at all.
    fn check_end(&self) -> Result<(), Error> {
        if let Some(Count { line, announced, found }) = self.count
            && found < announced
        {
            return Err(Fault::MissingCases { announced, found }.on_line(line));
        }
        if let Some(error) = &self.deferred_error
            && !self.has_sized_case
        {
            return Err(error.clone());
        }
        if self.cases > 0 {
            return Ok(());
        }
        match self.stray {
            Some(stray) => Err(Fault::NoPerson.on_line(stray.line)),
            None => Err(Fault::NoMap.into()),
        }
    }

    /// The map in a text that holds exactly one.
    pub fn one(mut self, text: &str) -> Result<Map, Error> {
        let map = self.next(text)?.ok_or(Fault::NoMap)?;
        match self.next(text)? {
            Some(_) => Err(Fault::SeveralMaps.on_line(self.case_line)),
            None => Ok(map),
        }
    }

    /// Every map in a text.
    pub fn all(mut self, text: &str) -> Result<Vec<Map>, Error> {
        let mut maps = Vec::new();
        while let Some(map) = self.next(text)? {
            maps.push(map);
        }
        Ok(maps)
    }

    fn ignore(&mut self, line: usize) {
        if self.ignored.lines.last().is_some_and(|&last| line <= last) {
            return;
        }
        self.ignored.count += 1;
        if self.ignored.lines.len() < MAX_IGNORED_LISTED {
            self.ignored.lines.push(line);
        }
        // A title or an answer after the last announced case ends the count, so more maps may follow.
        self.count.take_if(|count| count.found == count.announced);
    }

    fn ignore_rows(&mut self, rows: &Rows) {
        for line in &rows.lines {
            self.ignore(line.number);
        }
    }

    fn is_case_due(&self) -> bool {
        self.count.is_some_and(|count| count.found < count.announced)
    }

    fn begin_case(&mut self, line: usize) -> Result<(), Error> {
        self.cases += 1;
        self.case_line = line;
        self.bare_width = None;
        self.stray = None;
        self.loose_size = None;
        if let Some(count) = &mut self.count {
            if count.found == count.announced {
                return Err(Fault::ExtraCase { announced: count.announced }.on_line(line));
            }
            count.found += 1;
        }
        Ok(())
    }

    /// Takes the mark off a line if what is left is a part of a case. A size behind a mark that
    /// stays on is kept as `loose_size`.
    fn consider_mark<'a>(&mut self, text: &'a str, whole: Line<'a>) -> Line<'a> {
        if !matches!(whole.kind, LineKind::Text | LineKind::Row) {
            return whole;
        }
        if let Some(line) = whole.strip_any_mark() {
            let is_row = line.is_row() && line.width > 1 && !is_cell_mark(line.mark);
            if is_row
                || is_size_of_rows(text, &line, self.cursor)
                || is_count_of_cases(text, &line, self.cursor)
            {
                return line;
            }
            if !line.may_start_with_cells() {
                self.loose_size = Size::of(&line).or(self.loose_size);
            }
        }
        let inside = whole.trim_punctuation();
        if is_size_of_rows(text, &inside, self.cursor) { inside } else { whole }
    }
}
