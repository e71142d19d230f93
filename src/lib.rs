//! Breadth-first search, one step at a time, for two contest problems: Fire (BOJ 5427) and
//! Jailbreak (BOJ 9376), and for plain mazes.
//!
//! ```
//! use escape_bfs::{Step, fire_steps};
//!
//! let building = "#####\n#*.@.\n#####";
//! for step in fire_steps(building)? {
//!     match step {
//!         Step::Pop { search, row, col, distance, .. } => println!("{search:?} ({row},{col}) {distance}"),
//!         Step::Done { answer, .. } => assert_eq!(answer, Some(2)),
//!         _ => {}
//!     }
//! }
//! # Ok::<(), escape_bfs::Error>(())
//! ```

mod bfs;
mod check;
mod error;
mod grid;
mod map;
mod problems;
mod timeline;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use bfs::{End, Push, Search, Step, Steps};
pub use error::Error;
pub use grid::{Point as Cell, Tile};
pub use map::{Problem, TileMap};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;

/// What the page, the command and the tests are built on. It changes without notice.
#[doc(hidden)]
pub mod internal {
    #[cfg(target_arch = "wasm32")]
    pub use crate::wasm::exports;
    pub use crate::{bfs::*, check::*, error::MAX_TEXT, grid::*, map::*, problems::*, timeline::*};
}

/// The judge's output for `text`: a line for each case. With no `problem`, each map's symbols
/// tell which one it is.
///
/// ```
/// let input = "1\n3 5\n*****\n#$*$#\n*****\n";
/// assert_eq!(escape_bfs::solve(input, None)?, "2\n");
/// # Ok::<(), escape_bfs::Error>(())
/// ```
///
/// # Errors
///
/// If `text` cannot be read as maps, or holds a map of another problem than `problem`.
pub fn solve(text: &str, problem: Option<Problem>) -> Result<String, Error> {
    let mut reader = problems::reader(problem);
    let mut output = String::new();
    while let Some(map) = reader.next(text)? {
        output += &bfs::judge_line(problems::quick_answer(&map));
        output.push('\n');
    }
    Ok(output)
}

/// The tiles of one map, to draw the steps on.
///
/// ```
/// use escape_bfs::{Problem, Tile};
///
/// let map = escape_bfs::read_map("**#**\n*$.$*\n*****")?;
/// assert_eq!((map.problem, map.width, map.height), (Problem::Jailbreak, 5, 3));
/// assert_eq!(map.tiles[0][2], Tile::Door);
/// # Ok::<(), escape_bfs::Error>(())
/// ```
///
/// # Errors
///
/// Unless `text` holds exactly one map.
pub fn read_map(text: &str) -> Result<TileMap, Error> {
    Ok(problems::reader(None).one(text)?.to_tiles())
}

/// The steps that solve one Fire map: the fire's search, the person's, each exit, the answer.
///
/// ```
/// use escape_bfs::Step;
///
/// let tie = escape_bfs::fire_steps("##.##\n#@.*#\n#####")?;
/// assert!(matches!(tie.last(), Some(Step::Done { answer: None, .. })));
/// # Ok::<(), escape_bfs::Error>(())
/// ```
///
/// # Errors
///
/// Unless `text` holds exactly one map, and that is a Fire map.
pub fn fire_steps(text: &str) -> Result<Steps, Error> {
    problems::reader(Some(Problem::Fire)).one(text).map(problems::steps)
}

/// The steps that solve one Jailbreak map: three searches, each cell's sum, the answer.
///
/// ```
/// use escape_bfs::Step;
///
/// let steps = escape_bfs::jailbreak_steps("**#**\n*$.$*\n*****")?;
/// assert_eq!(steps.filter(|step| matches!(step, Step::Start { .. })).count(), 3);
/// # Ok::<(), escape_bfs::Error>(())
/// ```
///
/// # Errors
///
/// Unless `text` holds exactly one map, and that is a Jailbreak map.
pub fn jailbreak_steps(text: &str) -> Result<Steps, Error> {
    problems::reader(Some(Problem::Jailbreak)).one(text).map(problems::steps)
}

/// The steps that solve one maze: its search, and the answer.
///
/// ```
/// use escape_bfs::Step;
///
/// let steps = escape_bfs::maze_steps("S#G\n...")?;
/// assert!(matches!(steps.last(), Some(Step::Done { answer: Some(4), .. })));
/// # Ok::<(), escape_bfs::Error>(())
/// ```
///
/// # Errors
///
/// Unless `text` holds exactly one map, and that is a maze.
pub fn maze_steps(text: &str) -> Result<Steps, Error> {
    problems::reader(Some(Problem::Maze)).one(text).map(problems::steps)
}
