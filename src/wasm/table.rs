//! A learner's own distance tables.

use super::convert::{to_js, to_map, to_text};
use crate::check::{self, Given};
use wasm_bindgen::prelude::*;

/// @internal
#[wasm_bindgen(js_name = judgeTables, unchecked_return_type = "TableReport")]
pub fn judge_tables(
    map: &JsValue,
    printed: &JsValue,
    subjects: Vec<String>,
    runs_to_end: bool,
) -> Result<JsValue, JsValue> {
    let given = Given { subjects: &subjects, runs_to_end };
    to_js(&check::judge_tables(&to_map(map)?, &to_text(printed)?, given))
}
