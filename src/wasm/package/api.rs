//! The public JavaScript functions.

use super::memory::ensure_room_to_read;
use super::steps::iterator;
use crate::error::Error;
use crate::wasm::convert::{to_js, to_problem, to_text};
use wasm_bindgen::prelude::*;

// TypeScript's own `Generator` demands an argument to `return`, and its `Iterator` may lack the method.
#[wasm_bindgen(typescript_custom_section)]
const STEP_ITERATOR: &str = "
export interface StepIterator extends Generator<Step, any, any> {
    return(value?: any): IteratorResult<Step, any>;
    [Symbol.iterator](): StepIterator;
}";

// The crate's own tiles include the ring and the border, which no map has.
#[wasm_bindgen(typescript_custom_section)]
const CELLS: &str = r#"
export type Tile = "floor" | "wall" | "door" | "fire" | "person" | "goal";

export type Cell = { row: number; col: number };"#;

/// The judge's output for `text`: a line for each case. Bad input throws an `Error` with a
/// `kind`, and a `line` and `column` where they apply.
#[wasm_bindgen]
pub fn solve(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Problem")] problem: &JsValue,
) -> Result<String, JsValue> {
    let given = !problem.is_undefined() && !problem.is_null();
    let problem = given.then(|| to_problem(problem)).transpose()?;
    Ok(crate::solve(&to_input(text)?, problem)?)
}

/// The tiles of one map, to draw the steps on.
#[wasm_bindgen(js_name = readMap, unchecked_return_type = "TileMap")]
pub fn read_map(#[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> Result<JsValue, JsValue> {
    to_js(&crate::read_map(&to_input(text)?)?)
}

/// The steps that solve one Fire map, worked out in batches as they are asked for.
#[wasm_bindgen(js_name = fireSteps, unchecked_return_type = "StepIterator")]
pub fn fire_steps(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Result<JsValue, JsValue> {
    Ok(iterator(crate::fire_steps(&to_input(text)?)?))
}

/// The steps that solve one Jailbreak map, worked out in batches as they are asked for.
#[wasm_bindgen(js_name = jailbreakSteps, unchecked_return_type = "StepIterator")]
pub fn jailbreak_steps(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Result<JsValue, JsValue> {
    Ok(iterator(crate::jailbreak_steps(&to_input(text)?)?))
}

/// The steps that solve one maze, worked out in batches as they are asked for.
#[wasm_bindgen(js_name = mazeSteps, unchecked_return_type = "StepIterator")]
pub fn maze_steps(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Result<JsValue, JsValue> {
    Ok(iterator(crate::maze_steps(&to_input(text)?)?))
}

fn to_input(text: &JsValue) -> Result<String, Error> {
    ensure_room_to_read(text)?;
    to_text(text)
}
