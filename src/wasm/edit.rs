//! Each edit takes a map's text and returns the new text, so the page holds nothing to free.

use super::convert::{to_map, to_problem, to_variant};
use crate::grid::Point;
use crate::map::Map;
use crate::problems::rules;
use wasm_bindgen::prelude::*;

/// @internal
#[wasm_bindgen]
pub struct Editing;

#[wasm_bindgen]
impl Editing {
    /// `path` holds a row and a column for each point.
    pub fn paint(text: &JsValue, tile: &str, path: &[i32]) -> Result<String, JsValue> {
        let tile = to_variant(tile, "a tile")?;
        let points: Vec<Point> = path.as_chunks().0.iter().map(|&[row, col]| Point { row, col }).collect();
        edit(text, |map| map.paint(tile, &points))
    }

    #[wasm_bindgen(js_name = moveTile)]
    pub fn move_tile(
        text: &JsValue,
        row: i32,
        col: i32,
        to_row: i32,
        to_col: i32,
    ) -> Result<String, JsValue> {
        edit(text, |map| map.move_tile(Point { row, col }, Point { row: to_row, col: to_col }))
    }

    pub fn clear(text: &JsValue) -> Result<String, JsValue> {
        edit(text, Map::clear)
    }

    pub fn resize(text: &JsValue, width: usize, height: usize) -> Result<String, JsValue> {
        let mut map = to_map(text)?;
        map.resize(width, height)?;
        Ok(map.to_text())
    }

    /// Returns the new map's text.
    pub fn generate(
        problem: &JsValue,
        layout: &str,
        width: usize,
        height: usize,
        seed: u32,
    ) -> Result<String, JsValue> {
        let layout = to_variant(layout, "a layout")?;
        Ok(rules(to_problem(problem)?).generate(layout, width, height, seed)?.to_text())
    }
}

fn edit(text: &JsValue, change: impl FnOnce(&mut Map)) -> Result<String, JsValue> {
    let mut map = to_map(text)?;
    change(&mut map);
    Ok(map.to_text())
}
