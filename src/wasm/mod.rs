//! The only part of the crate that knows JavaScript. `api` is public; the rest serves the page
//! and the command, and may change in any release.

mod api;
mod convert;
mod document;
mod editing;
mod film;
mod hunting;

/// For the browser tests.
pub mod exports {
    pub use super::{api::*, document::*, film::*};
}
