//! The mistakes, the inputs to try and the diagnosis.

use super::convert::{to_js, to_problem, to_text};
use crate::check;
use crate::error::{Error, Fault};
use crate::map::write_input;
use crate::problems::{Mistake, Shape, reader, rules};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
struct KnownMistake {
    id: &'static str,
    summary: &'static str,
    example: &'static str,
}

#[derive(Serialize, Tsify)]
struct KnownShape {
    id: &'static str,
    largest: usize,
}

/// @internal
#[wasm_bindgen]
pub struct Check;

#[wasm_bindgen]
impl Check {
    #[wasm_bindgen(unchecked_return_type = "KnownMistake[]")]
    pub fn mistakes(problem: &JsValue) -> Result<JsValue, JsValue> {
        let mut known = Vec::new();
        for &Mistake { id, summary, example, .. } in rules(to_problem(problem)?).mistakes {
            known.push(KnownMistake { id, summary, example });
        }
        to_js(&known)
    }

    #[wasm_bindgen(js_name = diagnosticInput)]
    pub fn diagnostic_input(problem: &JsValue) -> Result<String, JsValue> {
        Ok(rules(to_problem(problem)?).diagnostic.into())
    }

    #[wasm_bindgen(unchecked_return_type = "KnownShape[]")]
    pub fn shapes(problem: &JsValue) -> Result<JsValue, JsValue> {
        let mut known = Vec::new();
        for &Shape { id, largest, .. } in rules(to_problem(problem)?).shapes {
            known.push(KnownShape { id, largest });
        }
        to_js(&known)
    }

    #[wasm_bindgen(js_name = shapeInput)]
    pub fn shape_input(problem: &JsValue, id: &str, size: usize) -> Result<String, JsValue> {
        let maps = rules(to_problem(problem)?).shape(id, size);
        let maps = maps.ok_or(Error::from(Fault::Argument { expected: "the id of a shape" }))?;
        Ok(write_input(&maps))
    }

    #[wasm_bindgen(unchecked_return_type = "Diagnosis")]
    pub fn diagnose(input: &JsValue, output: &JsValue) -> Result<JsValue, JsValue> {
        let maps = reader(None).all(&to_text(input)?)?;
        to_js(&check::diagnose(&maps, &to_text(output)?))
    }
}
