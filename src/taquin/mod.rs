//! The Taquin, or sliding-tile puzzle, on any rectangle from 2x2 to 8x8.
//!
//! Cells are counted from 0, row by row. A move is the cell whose tile slides into the blank.

mod auto;
mod board;
mod census;
mod error;
mod goal;
mod heuristics;
mod options;
mod patterns;
mod puzzle;
mod quick;
mod reader;
mod reason;
mod recording;
mod shuffle;
mod size;
mod skimmer;
mod solver;
mod trace;
mod view;

pub use board::Board;
pub(crate) use census::Census;
pub use error::Error;
pub use goal::Goal;
pub use heuristics::{Heuristic, estimate};
pub use options::{Algorithm, Options};
pub use reader::ReadError;
pub(crate) use reason::Reason;
pub use shuffle::{random_board, random_walk};
pub use size::Size;
pub(crate) use solver::Solver;
pub use solver::{Limit, Report, Status, solve};
pub(crate) use trace::{Trace, TraceReport};
pub(crate) use view::{Tiles, View, build_tables};

pub use crate::search::Iteration;
