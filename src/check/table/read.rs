//! Finds the tables in pasted text, or says why it holds none that fits the map.

use super::blocks::{Block, blocks, has_digit};
use super::printed::Printed;
use super::report::Unread;
use super::rows::{Row, plain_text, rows, split_at_signs, split_every_digit};
use super::value::Value;
use crate::grid::Grid;
use crate::map::Map;

const MOST_TABLES: usize = 12;
/// A ring adds a cell at both ends of a row or a column.
pub const RING: usize = 2;
/// One for walls and one for cells not reached, or what a sum makes of them.
const MOST_NEGATIVES: usize = 3;

pub fn read_tables(text: &str, map: &Map) -> Result<Vec<Printed>, Unread> {
    let text = plain_text(text);
    let mut rows = rows(&text, map.grid.width() == 1);
    let has_touching = rows.iter().flat_map(|row| &row.words).any(|word| split_at_signs(word).len() > 1);
    let is_run_together = split_words(&mut rows, map.grid.width());

    let mut tables = Vec::new();
    let mut first_refusal = None;
    for mut block in blocks(&rows, map) {
        let line = block.lines[0];
        match tables_of(&mut block, &map.grid) {
            Ok(found) => tables.extend(found),
            Err(Unread::RowLength { line, found, expected, .. }) if is_run_together && found > expected => {
                return Err(Unread::RunTogether { line });
            }
            // In columns of a fixed width, as -1-1 shows these to be, wide numbers touch too.
            Err(Unread::RowLength { line, found, expected, .. })
                if has_touching && found < expected && looks_like_table(&block, &map.grid) =>
            {
                return Err(Unread::RunTogether { line });
            }
            Err(why @ (Unread::Swapped { .. } | Unread::Shortened { .. })) => return Err(why),
            // To pass over a broken table would let the learner think that it is right.
            Err(why) if looks_like_table(&block, &map.grid) => return Err(why),
            Err(why) => first_refusal = first_refusal.or(Some(why)),
        }
        if tables.len() > MOST_TABLES {
            return Err(Unread::TooManyTables { limit: MOST_TABLES });
        }
        // With nothing between the values, a longer row may as well hold numbers of two digits.
        if is_run_together && tables.iter().any(|table| table.is_cropped) {
            return Err(Unread::RunTogether { line });
        }
    }
    if tables.is_empty() {
        return Err(first_refusal.unwrap_or(Unread::NoTable));
    }
    Ok(tables)
}

/// Parts the values that touch each other. Tells whether no row had anything between its values.
fn split_words(rows: &mut [Row], width: usize) -> bool {
    let is_spaced = |row: &Row| {
        let values = row.words.iter().filter(|word| Value::read(word).is_some());
        values.count() >= width.min(3)
    };
    let is_long = |row: &Row| matches!(row.words[..], [word] if word.len() >= width && has_digit(word));
    // On a map of two columns, the line with the size looks like a spaced row.
    let is_run_together = width > 1
        && rows.iter().filter(|row| is_long(row)).count() > rows.iter().filter(|row| is_spaced(row)).count();

    for row in rows {
        row.words = match row.words[..] {
            [word] if is_run_together && word.len() >= width => split_every_digit(word),
            _ => row.words.iter().flat_map(|word| split_at_signs(word)).collect(),
        };
    }
    is_run_together
}

/// A few numbers that a program logs on its way are no table.
fn looks_like_table(block: &Block, grid: &Grid) -> bool {
    let is_wide = |row: &Vec<Value>| row.len() + 1 >= grid.width();
    let is_flat = |row: &Vec<Value>| row.len() > grid.width() + RING;
    block.rows.iter().filter(|row| is_wide(row)).count() >= 2 || block.rows.iter().any(is_flat)
}

fn tables_of(block: &mut Block, grid: &Grid) -> Result<Vec<Printed>, Unread> {
    if let Some(flaw) = block.flaw.take() {
        return Err(flaw);
    }
    drop_numbering(block, grid);
    let (width, height) = (grid.width(), grid.height());
    if width == 1 && height > 1 && block.rows.len() > height && block.rows.len() % height == 1 {
        // In one column, the answer looks like one more row.
        block.rows.pop_if(|row| row.len() == 1);
    }
    let line = block.lines[0];
    let (rows, cols) = (block.rows.len(), block.rows[0].len());
    if block.rows.iter().any(|row| row.len() != cols) {
        return Err(odd_row(block, width));
    }

    let values = block.rows.concat();
    for margin in [0, RING] {
        let (table_rows, table_cols) = (height + margin, width + margin);
        let size = table_rows * table_cols;
        let is_stacked = cols == table_cols && rows.is_multiple_of(table_rows);
        let is_flat = cols == size && !(margin == 0 && cols == width + RING && rows == height + RING);
        if is_stacked || is_flat {
            let mut tables = Vec::new();
            for (index, values) in values.chunks(size).take(MOST_TABLES + 1).enumerate() {
                let line = block.lines[index * size / cols];
                check_negatives(values, line)?;
                tables.push(Printed::of_its_size(grid, line, values, table_cols));
            }
            return Ok(tables);
        }
    }

    if (rows, cols) == (width, height) || (rows, cols) == (width + RING, height + RING) {
        return Err(Unread::Swapped { line });
    }
    if rows > height && cols > width {
        check_negatives(&values, line)?;
        let table = Printed::of_larger(grid, line, &values, cols);
        return Ok(vec![table.ok_or(Unread::Oversized { line, rows, cols })?]);
    }
    if cols == width {
        return Err(Unread::RowCount { line, found: rows, expected: height });
    }
    Err(odd_row(block, width))
}

fn odd_row(block: &Block, width: usize) -> Unread {
    let count = |length: usize| block.rows.iter().filter(|row| row.len() == length).count();
    let is_ringed = count(width + RING) > block.rows.len() / 2 && count(width + RING) < block.rows.len();
    let expected = if is_ringed { width + RING } else { width };
    let index = block.rows.iter().position(|row| row.len() != expected).unwrap_or_default();
    Unread::RowLength { line: block.lines[index], row: index + 1, found: block.rows[index].len(), expected }
}

/// Some programs count the fire's seconds downwards, and those must not pass for "not reached".
fn check_negatives(values: &[Value], line: usize) -> Result<(), Unread> {
    let mut negatives = Vec::new();
    for &value in values {
        if matches!(value, Value::Negative(_)) && !negatives.contains(&value) {
            negatives.push(value);
        }
        if negatives.len() > MOST_NEGATIVES {
            return Err(Unread::Negative { line });
        }
    }
    Ok(())
}

/// Takes off the numbers of the rows and columns, as pandas and `console.table` print them.
fn drop_numbering(block: &mut Block, grid: &Grid) {
    let counts_up = |values: &[Value]| (0..).zip(values).all(|(index, &value)| value == Value::Number(index));
    let has_heading = block.rows.len() == grid.height() + 1
        && block.rows[0].len() == grid.width()
        && counts_up(&block.rows[0]);
    let body = &block.rows[usize::from(has_heading)..];
    if body.len() != grid.height() || body.len() < 2 || body.iter().any(|row| row.len() != grid.width() + 1) {
        return;
    }
    if !counts_up(&body.iter().map(|row| row[0]).collect::<Vec<_>>()) {
        return;
    }
    if has_heading {
        block.rows.remove(0);
        block.lines.remove(0);
    }
    for row in &mut block.rows {
        row.remove(0);
    }
}
