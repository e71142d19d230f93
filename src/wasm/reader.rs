//! A file being read a case at a time, so that a long one never blocks the page.

use super::convert::{to_js, to_text};
use crate::bfs::judge_line;
use crate::error::{Error, Fault, MAX_TEXT};
use crate::map::{self, Problem, Reader};
use crate::problems::{quick_answer, reader};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
struct Case {
    problem: Problem,
    width: usize,
    height: usize,
    /// The judge's line.
    answer: String,
    /// The case alone, as an input file.
    text: String,
}

/// @internal
#[wasm_bindgen]
pub struct CaseReader {
    text: String,
    reader: Reader,
}

#[wasm_bindgen]
impl CaseReader {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &JsValue) -> Result<CaseReader, JsValue> {
        Ok(Self { text: to_text(text)?, reader: reader(None) })
    }

    /// Adds more of the text, before any case is read. Copying 100 MB at once would stall the page.
    pub fn append(&mut self, text: &JsValue) -> Result<(), JsValue> {
        let more = to_text(text)?;
        if self.text.len() + more.len() > MAX_TEXT {
            return Err(Error::from(Fault::TextTooLarge).into());
        }
        self.text += &more;
        Ok(())
    }

    #[wasm_bindgen(js_name = nextCase, unchecked_return_type = "Case | null")]
    pub fn next_case(&mut self) -> Result<JsValue, JsValue> {
        let Some(map) = self.reader.next(&self.text)? else {
            return Ok(JsValue::NULL);
        };
        to_js(&Case {
            problem: map.problem(),
            width: map.grid.width(),
            height: map.grid.height(),
            answer: judge_line(quick_answer(&map)),
            text: map.to_text(),
        })
    }

    /// The share of the text read so far.
    pub fn progress(&self) -> f64 {
        self.reader.progress() as f64 / self.text.len().max(1) as f64
    }

    #[wasm_bindgen(js_name = ignoredCount)]
    pub fn ignored_count(&self) -> usize {
        self.reader.ignored.count
    }

    #[wasm_bindgen(js_name = ignoredLines)]
    pub fn ignored_lines(&self) -> String {
        self.reader.ignored.to_string()
    }
}

#[derive(Serialize, Tsify)]
struct AnyGrid<'a> {
    symbols: Vec<&'a str>,
    /// Each cell is the digit of its place in `symbols`.
    rows: Vec<String>,
}

/// @internal
#[wasm_bindgen(js_name = findGrid, unchecked_return_type = "AnyGrid | null")]
pub fn find_grid(text: &JsValue) -> Result<JsValue, JsValue> {
    let text = to_text(text)?;
    let Some(grid) = map::find_grid(&text) else {
        return Ok(JsValue::NULL);
    };
    let digit_of = |cell: &&str| {
        ('0'..='9').zip(&grid.symbols).find(|&(_, symbol)| symbol == cell).map(|(digit, _)| digit)
    };
    let rows = grid.rows.iter().map(|cells| cells.iter().filter_map(digit_of).collect()).collect();
    to_js(&AnyGrid { rows, symbols: grid.symbols })
}
