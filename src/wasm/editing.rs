//! Each edit takes a map's text and returns the new text, so the page holds nothing to free.

use super::convert::{to_map, to_problem};
use crate::generate::{Layout, generate};
use crate::grid::{Point, Tile};
use crate::problem::Map;
use wasm_bindgen::prelude::*;

/// @internal
#[wasm_bindgen]
pub struct Editing;

#[wasm_bindgen]
impl Editing {
    /// `path` holds a row and a column for each point.
    pub fn paint(text: &JsValue, tile: u8, path: &[i32]) -> Result<String, JsValue> {
        let tile = [Tile::Wall, Tile::Door, Tile::Fire].into_iter().find(|&known| known as u8 == tile);
        let points: Vec<Point> = path.as_chunks().0.iter().map(|&[row, col]| Point { row, col }).collect();
        edit(text, |map| map.paint(tile.unwrap_or(Tile::Floor), &points))
    }

    pub fn carry(text: &JsValue, row: i32, col: i32, to_row: i32, to_col: i32) -> Result<String, JsValue> {
        edit(text, |map| map.carry(Point { row, col }, Point { row: to_row, col: to_col }))
    }

    pub fn clear(text: &JsValue) -> Result<String, JsValue> {
        edit(text, Map::clear)
    }

    pub fn resize(text: &JsValue, width: usize, height: usize) -> Result<String, JsValue> {
        let mut map = to_map(text)?;
        map.resize(width, height)?;
        Ok(map.to_text())
    }

    pub fn generate(
        problem: &JsValue,
        layout: &str,
        width: usize,
        height: usize,
        seed: u32,
    ) -> Result<String, JsValue> {
        let layout = match layout {
            "maze" => Layout::Maze,
            "rubble" => Layout::Rubble,
            _ => Layout::Rooms,
        };
        Ok(generate(to_problem(problem)?, layout, width, height, seed)?.to_text())
    }
}

fn edit(text: &JsValue, change: impl FnOnce(&mut Map)) -> Result<String, JsValue> {
    let mut map = to_map(text)?;
    change(&mut map);
    Ok(map.to_text())
}
