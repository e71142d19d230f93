//! Values on their way in from JavaScript, and out again.

use crate::error::{Error, Fault, MAX_TEXT};
use crate::map::{Map, Problem};
use crate::problems::{PROBLEMS, reader};
use js_sys::{JsString, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    // Several times faster on long text than the loop that copies a `&str` argument.
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsString) -> js_sys::Uint8Array;
}

/// Copies a string in, unless it is over the limit.
pub fn to_text(value: &JsValue) -> Result<String, Error> {
    let string: &JsString = value.dyn_ref().ok_or(Fault::Argument { expected: "the text as a string" })?;
    // UTF-8 is never shorter than the string, so a huge one is refused without being encoded.
    if string.length() as usize > MAX_TEXT {
        return Err(Fault::TextTooLarge.into());
    }
    let bytes = TextEncoder::new().encode(string);
    if bytes.length() as usize > MAX_TEXT {
        return Err(Fault::TextTooLarge.into());
    }
    String::from_utf8(bytes.to_vec()).map_err(|_| Fault::Encoding.into())
}

pub fn to_map(text: &JsValue) -> Result<Map, Error> {
    reader(None).one(&to_text(text)?)
}

pub fn to_problem(value: &JsValue) -> Result<Problem, Error> {
    let id = value.as_string();
    for rules in PROBLEMS {
        if id.as_deref() == Some(rules.id) {
            return Ok(rules.notation.problem);
        }
    }
    Err(Fault::Argument { expected: "\"fire\", \"jailbreak\" or \"maze\" as the problem" }.into())
}

/// The variant of an enum that `name` stands for.
pub fn to_variant<T: std::str::FromStr>(name: &str, expected: &'static str) -> Result<T, Error> {
    name.parse().map_err(|_| Fault::Argument { expected }.into())
}

/// Plain objects, with `null` for what is missing, just as JSON would have them.
pub fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

pub fn set(object: &JsValue, key: &str, value: &JsValue) {
    // Setting a property of an object made here cannot fail.
    let _ = Reflect::set(object, &key.into(), value);
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string()).into();
        set(&thrown, "kind", &error.kind().into());
        for (key, place) in [("line", error.line()), ("column", error.column())] {
            if let Some(place) = place {
                set(&thrown, key, &(place as u32).into());
            }
        }
        set(&thrown, "reason", &error.fault.to_string().into());
        set(&thrown, "details", &to_js(&error.fault).unwrap_or(JsValue::NULL));
        thrown
    }
}
