//! The timeline, as the page holds it.

use super::convert::{to_js, to_map, to_variant};
use crate::bfs::{Solution, TICKS_PER_STEP, cheapest_route, judge_line};
use crate::error::{Error, Fault};
use crate::grid::{Point, Tile};
use crate::map::Problem;
use crate::problems::{self, Mistake, rules};
use crate::timeline::{self, Divergence, Outcome, Phase, Position, Run, Topic, Window};
use js_sys::{Int32Array, Uint8ClampedArray, Uint32Array};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

/// More than an 8K screen has pixels.
const MAX_SAMPLES: usize = 1 << 25;
/// A map may have a million starts or fires, and the page marks only this many.
const MOST_LISTED: usize = 40;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
struct Summary {
    problem: Problem,
    topic: Topic,
    has_late_cell: bool,
    suited_rate: f64,
    width: usize,
    height: usize,
    people: Vec<Point>,
    /// The fires and goals, which are marked where the cells are too small to show them.
    landmarks: Vec<Point>,
    phases: Vec<Phase>,
    runs: Vec<RunSummary>,
    divergence: Option<Divergence>,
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
pub struct Timeline {
    pub(super) inner: timeline::Timeline,
    pub(super) problem: Problem,
}

#[wasm_bindgen]
impl Timeline {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &JsValue, mistake: Option<String>) -> Result<Timeline, JsValue> {
        let map = to_map(text)?;
        let problem = map.problem();
        let mistake = match mistake {
            Some(id) => Some(to_mistake(problem, &id)?),
            None => None,
        };
        Ok(Self { inner: problems::timeline(map, mistake), problem })
    }

    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> Result<JsValue, JsValue> {
        let Run { solution, narration, .. } = self.inner.run(0);
        let grid = &solution.grid;
        let summarize = |run: &Run| RunSummary {
            answer: judge_line(run.solution.answer()),
            outcome: run.outcome(),
            pushes: run.solution.pushes(),
        };
        let points_of = |tile| grid.find(tile).into_iter().take(MOST_LISTED).map(|cell| grid.point(cell));
        to_js(&Summary {
            problem: self.problem,
            topic: narration.topic(),
            has_late_cell: narration.has_late_cell(solution),
            suited_rate: self.inner.suited_rate(),
            width: grid.width(),
            height: grid.height(),
            people: points_of(Tile::Person).collect(),
            landmarks: points_of(Tile::Fire).chain(points_of(Tile::Goal)).collect(),
            phases: self.inner.phases().to_vec(),
            runs: self.inner.runs().iter().map(summarize).collect(),
            divergence: self.inner.divergence(),
        })
    }

    /// A `phase` past the last stands for the end.
    pub fn moment(&self, phase: usize, tick: u32) -> u32 {
        match self.inner.phases().get(phase) {
            Some(phase) => self.inner.moment(Position { phase: phase.kind, tick }),
            None => self.inner.last_moment(),
        }
    }

    pub fn advance(&self, moment: u32, stride: &str, count: i32) -> Result<u32, JsValue> {
        Ok(self.inner.advance(moment, to_variant(stride, "a stride")?, count))
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(&self, run: usize, moment: u32, chips_per_end: usize) -> Result<JsValue, JsValue> {
        to_js(&self.inner.frame(run, moment, chips_per_end))
    }

    #[wasm_bindgen(unchecked_return_type = "Visit[]")]
    pub fn visits(&self, run: usize, row: i32, col: i32) -> Result<JsValue, JsValue> {
        to_js(&self.inner.visits(run, Point { row, col }))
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
        let grid = &self.inner.run(run).solution.grid;
        let styles = self.inner.styles(run, view, moment);
        let pixels = timeline::bitmap(grid, &styles, window, palette);
        // Copied out first: an ImageData made from a slice is a view of memory about to be freed.
        let bytes = Uint8ClampedArray::new(&Uint32Array::from(&pixels[..]).buffer());
        ImageData::new_with_js_u8_clamped_array(&bytes, window.cols.into())
    }

    pub fn details(
        &self,
        run: usize,
        view: usize,
        moment: u32,
        window: &[i32],
    ) -> Result<Int32Array, JsValue> {
        let styles = self.inner.styles(run, view, moment);
        let details = timeline::details(&self.inner.run(run).solution.grid, &styles, to_window(window)?);
        Ok(details[..].into())
    }

    /// See [`timeline::pushes`]. `tick` counts within search number `search`.
    pub fn pushes(
        &self,
        run: usize,
        search: usize,
        tick: u32,
        window: &[i32],
    ) -> Result<Int32Array, JsValue> {
        let window = to_window(window)?;
        let solution = &self.inner.run(run).solution;
        let trace =
            solution.traces.get(search).ok_or(Error::from(Fault::Argument { expected: "a search" }))?;
        Ok(timeline::pushes(&solution.grid, trace, tick, window)[..].into())
    }

    #[wasm_bindgen(unchecked_return_type = "Note | null")]
    pub fn score(&self, run: usize, moment: u32, row: i32, col: i32) -> Result<JsValue, JsValue> {
        to_js(&self.inner.score(run, moment, Point { row, col }))
    }

    /// The corners of figure number `index`'s whole route.
    #[wasm_bindgen(js_name = wayOut)]
    pub fn way_out(&self, run: usize, index: usize) -> Int32Array {
        let Run { solution, narration, .. } = self.inner.run(run);
        let Some(route) = narration.routes().get(index) else {
            return Int32Array::new_with_length(0);
        };
        timeline::corners(&solution.grid, &route.cells)[..].into()
    }

    /// The corners of a route to a cell in search number `search`: the chain of pushes, or else the
    /// cheapest with the fewest steps.
    pub fn route(&self, run: usize, search: usize, row: i32, col: i32, by_parents: bool) -> Int32Array {
        let Solution { grid, traces, .. } = &self.inner.run(run).solution;
        let (Some(trace), Some(cell)) = (traces.get(search), grid.cell(Point { row, col })) else {
            return Int32Array::new_with_length(0);
        };
        let cells = if by_parents { trace.route(cell) } else { cheapest_route(grid, trace, cell) };
        timeline::corners(grid, &cells)[..].into()
    }

    /// The seconds that Play gives to `step`.
    pub fn duration(&self, step: u32, speed: f64) -> f64 {
        let last = self.inner.last_moment() / TICKS_PER_STEP;
        let duration = self.inner.durations(speed);
        duration(step.min(last))
    }

    /// The step that Play is on `seconds` after it came to `step`, and how long it has been there.
    pub fn play(&self, step: u32, seconds: f64, speed: f64) -> Vec<f64> {
        let (step, seconds) = self.inner.play(step, seconds, speed);
        vec![step.into(), seconds]
    }
}

fn to_mistake(problem: Problem, id: &str) -> Result<&'static Mistake, Error> {
    rules(problem).mistake(id).ok_or(Fault::Argument { expected: "a mistake" }.into())
}

fn to_window(numbers: &[i32]) -> Result<Window, Error> {
    let refusal = || Error::from(Fault::Argument { expected: "a window of five numbers" });
    let &[row, col, rows, cols, zoom_out] = numbers else {
        return Err(refusal());
    };
    let window = Window {
        origin: Point { row, col },
        rows: rows.try_into().map_err(|_| refusal())?,
        cols: cols.try_into().map_err(|_| refusal())?,
        zoom_out: zoom_out.try_into().map_err(|_| refusal())?,
    };
    if window.samples() > MAX_SAMPLES {
        return Err(refusal());
    }
    Ok(window)
}
