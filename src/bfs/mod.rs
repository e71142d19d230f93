//! Breadth-first search on a grid: the walker, and what is built from running it.

mod iterator;
mod method;
mod route;
mod slow;
mod solution;
mod step;
mod trace;
mod walker;

pub use iterator::{Event, Steps, pushes_of};
pub use method::{Answer, Distances, Lookup, Method, Search, judge_line};
pub use route::{cheapest_route, doors_on, fewest_steps};
pub use slow::{Arrival, Clock, Order, Sides, SlowSearch};
pub use solution::Solution;
pub use step::{Push, Step};
pub use trace::{Container, Entry, Seen, TICKS_PER_STEP, Trace, end_of_step, tick_of_neighbour};
pub use walker::{Cost, End, Pop, Walker};
