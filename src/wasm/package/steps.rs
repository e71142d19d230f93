//! The JavaScript iterators. Setting each field from here would be many times slower than a search
//! written in JavaScript, so steps cross as batches of numbers, and `steps.js` makes the objects.

use super::memory::ensure_room;
use crate::bfs::{End, Event, Push, Steps, pushes_of};
use js_sys::Int32Array;
use wasm_bindgen::prelude::*;

// wasm-pack 0.14 cannot build this while package.json has `dependencies`, so ours is optional.
#[wasm_bindgen(module = "/src/wasm/package/steps.js")]
extern "C" {
    #[wasm_bindgen(js_name = iterateBatches)]
    fn iterate_batches(batches: StepBatches, searches: Vec<JsValue>) -> JsValue;
}

/// Batches start small and double, so that a caller who wants few steps pays for few.
const FIRST_BATCH: usize = 16;
const LARGEST_BATCH: usize = 4096;
/// The most that one batch allocates. That is the last one: a recorded search, and three long routes.
const BYTES_PER_CELL: usize = 48;
/// Each takes a cell, a place in the deque, a point and its numbers, some in a growing vector.
const BYTES_PER_SOURCE: usize = 64;
/// The average pop has one push and takes ten numbers. This leaves some to spare.
const NUMBERS_PER_STEP: usize = 12;

// The kinds of step, as `steps.js` reads them.
const START: i32 = 0;
const POP: i32 = 1;
const SCORED: i32 = 2;
const DONE: i32 = 3;
/// Stands for a missing number.
const NONE: i32 = -1;

/// @internal
#[wasm_bindgen]
pub struct StepBatches {
    steps: Steps,
    size: usize,
    room: usize,
    /// Every batch is copied into this, since a new array for each is slow to allocate and collect.
    buffer: Int32Array,
}

pub fn iterator(steps: Steps) -> JsValue {
    let searches = steps.searches().iter().map(|search| search.name().into()).collect();
    let (cells, sources) = steps.cells_and_sources();
    let room = cells * BYTES_PER_CELL + sources * BYTES_PER_SOURCE;
    let buffer = Int32Array::new_with_length(0);
    iterate_batches(StepBatches { steps, size: FIRST_BATCH, room, buffer }, searches)
}

#[wasm_bindgen]
impl StepBatches {
    /// The next batch, which overwrites the last.
    pub fn take(&mut self) -> Result<Int32Array, JsValue> {
        ensure_room(self.room)?;
        let mut numbers = Vec::with_capacity(self.size * NUMBERS_PER_STEP);
        for event in std::iter::from_fn(|| self.steps.next_event()).take(self.size) {
            pack(event, &mut numbers);
        }
        self.size = LARGEST_BATCH.min(self.size * 2);
        let length = numbers.len() as u32;
        if self.buffer.length() < length {
            // A quarter to spare lets the next batch be a little longer without a new array.
            self.buffer = Int32Array::new_with_length(length + length / 4);
        }
        let batch = self.buffer.subarray(0, length);
        batch.copy_from(&numbers);
        Ok(batch)
    }
}

/// A step is its kind's number and then its fields. A list starts with its length.
#[inline]
fn pack(event: Event, numbers: &mut Vec<i32>) {
    match event {
        Event::Start { search, sources } => {
            numbers.extend([START, search as i32, sources.len() as i32]);
            numbers.extend(sources.iter().flat_map(|point| [point.row, point.col, 0, 0]));
        }
        Event::Pop { search, point, distance, pushed } => {
            numbers.extend([POP, search as i32, point.row, point.col, distance as i32, 0]);
            let count_at = numbers.len() - 1;
            pushes_of(point, distance, pushed).for_each(|Push { row, col, distance, end }| {
                numbers.extend([row, col, distance as i32, i32::from(end == End::Front)]);
                numbers[count_at] += 1;
            });
        }
        Event::Scored { point, distances, score } => {
            let [first, second, third] =
                distances.map(|distance| distance.map_or(NONE, |value| value as i32));
            numbers.extend([SCORED, point.row, point.col, first, second, third, score.unwrap_or(NONE)]);
        }
        Event::Done { answer, routes, doors } => {
            numbers.extend([DONE, answer.unwrap_or(NONE), routes.len() as i32]);
            for cells in routes.iter().chain([&doors]) {
                numbers.push(cells.len() as i32);
                numbers.extend(cells.iter().flat_map(|cell| [cell.row, cell.col]));
            }
        }
    }
}
