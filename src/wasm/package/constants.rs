//! The limits and tables that JavaScript needs too. The build writes them out as a module.

use crate::bfs::TICKS_PER_STEP;
use crate::check::{Finding, MAX_OUTPUT, Pattern};
use crate::error::MAX_TEXT;
use crate::grid::{MAX_SIDE, Tile};
use crate::map::{Layout, MIN_GENERATED_SIDE};
use crate::problems::PROBLEMS;
use crate::timeline::{
    BARE_VIEW, DETAILS, Hue, LEVELS, Mark, NO_NUMBER, OVERVIEW, Objection, SMALL_MAP, Stride, TILE_SLOTS,
    Verdict,
};
use crate::wasm::convert::to_js;
use serde::Serialize;
use strum::VariantNames;
use wasm_bindgen::prelude::*;

type Names = &'static [&'static str];

#[derive(Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
struct Constants<'a> {
    max_side: usize,
    max_text: usize,
    max_output: usize,
    min_generated_side: usize,
    ticks_per_step: u32,
    overview: u32,
    bare_view: usize,
    small_map: usize,
    objections: Names,
    findings: Names,
    patterns: Names,
    tile_slots: u8,
    levels: u8,
    no_number: i32,
    problem_ids: &'a [&'a str],
    tiles: Names,
    marks: Names,
    verdicts: Names,
    details: Names,
    hues: Names,
    layouts: Names,
    strides: Names,
}

/// @internal
#[wasm_bindgen(js_name = internalConstants)]
pub fn constants() -> Result<JsValue, JsValue> {
    to_js(&Constants {
        max_side: MAX_SIDE,
        max_text: MAX_TEXT,
        max_output: MAX_OUTPUT,
        min_generated_side: MIN_GENERATED_SIDE,
        ticks_per_step: TICKS_PER_STEP,
        overview: OVERVIEW,
        bare_view: BARE_VIEW,
        small_map: SMALL_MAP,
        objections: Objection::VARIANTS,
        findings: Finding::VARIANTS,
        patterns: Pattern::VARIANTS,
        tile_slots: TILE_SLOTS,
        levels: LEVELS,
        no_number: NO_NUMBER,
        problem_ids: &PROBLEMS.map(|rules| rules.id),
        tiles: Tile::VARIANTS,
        verdicts: Verdict::VARIANTS,
        details: &DETAILS,
        marks: Mark::VARIANTS,
        hues: Hue::VARIANTS,
        layouts: Layout::VARIANTS,
        strides: Stride::VARIANTS,
    })
}
