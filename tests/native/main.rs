//! Every native test, in one binary so that it links once.
#![cfg(not(target_arch = "wasm32"))]

mod answers;
mod cases;
mod diagnosis;
mod editing;
mod exercise;
mod learners;
mod mazes;
mod mistakes;
mod oracles;
mod quoted;
mod reading;
mod steps;
mod support;
mod tables;
mod timeline;
