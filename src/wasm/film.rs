//! The timeline, as the page holds it.

use super::convert::{to_js, to_map};
use crate::error::{Error, Fault};
use crate::grid::Point;
use crate::method::judge_line;
use crate::mistakes::find_mistake;
use crate::paint::{self, Window};
use crate::problem::Problem;
use crate::story::{At, Outcome};
use crate::timeline::{Parting, Phase, Run, Stride, Timeline};
use js_sys::{Int32Array, Uint8ClampedArray};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

/// More than an 8K screen has pixels.
const MAX_SAMPLES: usize = 1 << 25;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Summary {
    problem: Problem,
    width: usize,
    height: usize,
    people: Vec<Point>,
    phases: Vec<Phase>,
    runs: Vec<RunSummary>,
    parting: Option<Parting>,
}

#[derive(Serialize, Tsify)]
struct RunSummary {
    /// The judge's line.
    answer: String,
    outcome: Outcome,
    pushes: u32,
}

/// @internal
#[wasm_bindgen]
pub struct Film(Timeline);

#[wasm_bindgen]
impl Film {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &JsValue, mistake: Option<String>) -> Result<Film, JsValue> {
        let map = to_map(text)?;
        let mistake = mistake.and_then(|id| find_mistake(map.problem, &id));
        Ok(Self(Timeline::new(map, mistake.map(|mistake| mistake.method))))
    }

    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> Result<JsValue, JsValue> {
        let map = &self.0.run(0).solution.map;
        let summarize = |run: &Run| RunSummary {
            answer: judge_line(run.solution.answer()),
            outcome: run.outcome(),
            pushes: run.solution.pushes(),
        };
        to_js(&Summary {
            problem: map.problem,
            width: map.grid.width(),
            height: map.grid.height(),
            people: map.people().into_iter().map(|cell| map.grid.point(cell)).collect(),
            phases: self.0.phases().to_vec(),
            runs: self.0.runs().iter().map(summarize).collect(),
            parting: self.0.parting(),
        })
    }

    pub fn moment(&self, phase: usize, tick: u32) -> u32 {
        self.0.moment(At { phase, tick })
    }

    pub fn advance(&self, moment: u32, stride: &str, count: i32) -> u32 {
        let stride = match stride {
            "neighbour" => Stride::Neighbour,
            "wave" => Stride::Wave,
            "phase" => Stride::Phase,
            _ => Stride::Cell,
        };
        self.0.advance(moment, stride, count)
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(&self, run: usize, moment: u32, chips_per_end: usize) -> Result<JsValue, JsValue> {
        to_js(&self.0.frame(run, moment, chips_per_end))
    }

    #[wasm_bindgen(unchecked_return_type = "Visit[]")]
    pub fn visits(&self, run: usize, row: i32, col: i32) -> Result<JsValue, JsValue> {
        to_js(&self.0.visits(run, Point { row, col }))
    }

    /// `window` is the first row and column, the rows and columns of samples, and their spacing.
    pub fn bitmap(
        &self,
        run: usize,
        view: usize,
        moment: u32,
        window: &[i32],
        palette: &[u32],
    ) -> Result<ImageData, JsValue> {
        let window = to_window(window)?;
        let pixels =
            paint::bitmap(self.0.run(run).solution.grid(), &self.0.looks(run, view, moment), window, palette);
        // Copied out first: an ImageData made from a slice is a view of memory about to be freed.
        ImageData::new_with_js_u8_clamped_array(&Uint8ClampedArray::from(&pixels[..]), window.cols.into())
    }

    pub fn details(
        &self,
        run: usize,
        view: usize,
        moment: u32,
        window: &[i32],
    ) -> Result<Int32Array, JsValue> {
        let looks = self.0.looks(run, view, moment);
        Ok(paint::details(self.0.run(run).solution.grid(), &looks, to_window(window)?)[..].into())
    }

    /// The corners of the way that figure number `index` has walked.
    pub fn trail(&self, run: usize, moment: u32, index: usize) -> Int32Array {
        paint::corners(self.0.run(run).solution.grid(), self.0.trail(run, moment, index))[..].into()
    }

    /// The corners of the chain of pushes that leads to a cell in search number `search`.
    pub fn route(&self, run: usize, search: usize, row: i32, col: i32) -> Int32Array {
        let solution = &self.0.run(run).solution;
        let found = solution.traces.get(search).zip(solution.grid().cell(Point { row, col }));
        paint::corners(solution.grid(), &found.map_or(Vec::new(), |(trace, cell)| trace.route(cell)))[..]
            .into()
    }
}

fn to_window(numbers: &[i32]) -> Result<Window, Error> {
    let convert = || {
        let &[row, col, rows, cols, zoom_out] = numbers else { return None };
        let (rows, cols, zoom_out) =
            (rows.try_into().ok()?, cols.try_into().ok()?, zoom_out.try_into().ok()?);
        Some(Window { origin: Point { row, col }, rows, cols, zoom_out })
            .filter(|window| window.samples() <= MAX_SAMPLES)
    };
    convert().ok_or(Fault::Argument { expected: "a window of five numbers" }.into())
}
