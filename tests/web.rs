//! The exports as JavaScript sees them. Run by `wasm-pack test --headless --chrome`.
#![cfg(target_arch = "wasm32")]

use escape_bfs::Problem;
use escape_bfs::internal::exports::{CaseReader, Editing, Timeline, fire_steps, jailbreak_steps, solve};
use escape_bfs::internal::{Hue, Layout, SOLID, Tile, end_of_step, rules};
use js_sys::{Array, Function, JSON, Reflect};
use serde::Serialize;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::*;

wasm_bindgen_test_configure!(run_in_browser);

fn json(value: &JsValue) -> String {
    JSON::stringify(value).unwrap().into()
}

fn get(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap()
}

#[wasm_bindgen_test]
fn solve_gives_the_judges_output() {
    assert_eq!(solve(&"2\n1 1\n@\n1 2\n$$".into(), &JsValue::UNDEFINED).unwrap(), "1\n0\n");
    assert_eq!(solve(&"@".into(), &"fire".into()).unwrap(), "1\n");
}

#[wasm_bindgen_test]
fn bad_input_throws_an_error_with_its_kind_and_place() {
    let error = solve(&"#@#\n#X#".into(), &JsValue::UNDEFINED).unwrap_err();
    assert!(error.is_instance_of::<js_sys::Error>());
    assert_eq!(["kind", "line", "column"].map(|key| json(&get(&error, key))), ["\"symbol\"", "2", "2"]);
}

#[wasm_bindgen_test]
fn a_wrong_argument_is_an_error_and_not_a_trap() {
    assert_eq!(get(&solve(&7.into(), &JsValue::UNDEFINED).unwrap_err(), "kind"), "argument");
    assert_eq!(get(&solve(&"@".into(), &"flood".into()).unwrap_err(), "kind"), "argument");
    assert_eq!(get(&fire_steps(&JsValue::NULL).unwrap_err(), "kind"), "argument");
}

#[wasm_bindgen_test]
fn an_unknown_stride_layout_tile_or_mistake_is_an_error() {
    let map = "@.".into();
    let errors = [
        Timeline::new(&map, None).unwrap().advance(4, "leap", 1).err(),
        Timeline::new(&map, Some("unheard-of".into())).err(),
        Editing::generate(&"fire".into(), "caves", 9, 9, 1).err(),
        Editing::paint(&map, "lava", &[0, 1]).err(),
    ];
    assert_eq!(errors.map(|error| json(&get(&error.unwrap(), "kind"))), ["\"argument\""; 4]);
}

#[wasm_bindgen_test]
fn fire_steps_are_plain_objects() {
    let steps: Vec<String> =
        Array::from(&fire_steps(&"@".into()).unwrap()).iter().map(|step| json(&step)).collect();
    assert_eq!(
        steps,
        [
            r#"{"kind":"start","search":"fire","pushed":[]}"#,
            r#"{"kind":"start","search":"person","pushed":[{"row":0,"col":0,"distance":0,"end":"back"}]}"#,
            r#"{"kind":"pop","search":"person","row":0,"col":0,"distance":0,"pushed":[]}"#,
            r#"{"kind":"exit","row":0,"col":0,"person":0,"fire":null,"safe":true}"#,
            r#"{"kind":"done","answer":1,"routes":[[{"row":0,"col":0}]],"doors":[]}"#,
        ]
    );
}

#[wasm_bindgen_test]
fn jailbreak_steps_add_three_distances() {
    let steps = Array::from(&jailbreak_steps(&"**#**\n*$.$*\n*****".into()).unwrap());
    let first_sum = steps.iter().find(|step| get(step, "kind") == "combine").unwrap();
    assert_eq!(json(&first_sum), r#"{"kind":"combine","row":0,"col":2,"distances":[1,1,1],"total":1}"#);
}

#[wasm_bindgen_test]
fn steps_over_many_batches_are_the_crates_own() {
    let both = [
        (Problem::Fire, fire_steps as fn(&_) -> _, escape_bfs::fire_steps as fn(&_) -> _),
        (Problem::Jailbreak, jailbreak_steps, escape_bfs::jailbreak_steps),
    ];
    for (problem, exported, own) in both {
        let text = rules(problem).generate(Layout::Rubble, 130, 90, 1).unwrap().to_text();
        let steps: Vec<_> = own(&text).unwrap().collect();
        assert!(steps.len() > 10_000);
        let expected = steps.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap();
        assert!(json(&Array::from(&exported(&text.into()).unwrap())) == json(&expected), "{problem:?}");
    }
}

#[wasm_bindgen_test]
fn the_iterator_behaves_like_a_generator() {
    let script = "const same = steps[Symbol.iterator]() === steps;
        const first = steps.next().value.kind;
        for (const step of steps) break;
        return [same, first, steps.next().done];";
    let result =
        Function::new_with_args("steps", script).call1(&JsValue::NULL, &fire_steps(&"@.".into()).unwrap());
    assert_eq!(json(&result.unwrap()), r#"[true,"start",true]"#);
}

#[wasm_bindgen_test]
fn the_bitmap_has_a_pixel_for_each_cell_at_any_step() {
    let timeline = Timeline::new(&"*.#@".into(), None).unwrap();
    // With this palette, a pixel's red channel is its shade.
    let palette: Vec<u32> = (0..256).collect();
    let reds = |step| {
        let image = timeline.bitmap(0, 0, end_of_step(step), &[0, 0, 1, 4, 1], &palette).unwrap();
        assert_eq!((image.width(), image.height()), (4, 1));
        image.data().iter().step_by(4).copied().collect::<Vec<u8>>()
    };
    let (waiting, wall, person) = (Hue::Fire.shade(SOLID), Tile::Wall as u8, Tile::Person as u8);
    assert_eq!(reds(1), [waiting - 1, waiting, wall, person]);
    assert_eq!(reds(0), [waiting, Tile::Floor as u8, wall, person]);
}

#[wasm_bindgen_test]
fn a_file_is_read_one_case_at_a_time() {
    let mut reader = CaseReader::new(&"title\n@.\n\n$$".into()).unwrap();
    let first = r#"{"problem":"fire","width":2,"height":1,"answer":"1","text":"1\n2 1\n@.\n"}"#;
    assert_eq!(json(&reader.next_case().unwrap()), first);
    assert_eq!(get(&reader.next_case().unwrap(), "problem"), "jailbreak");
    assert!(reader.next_case().unwrap().is_null());
    assert_eq!(reader.ignored_lines(), "1");
}
