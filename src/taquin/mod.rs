//! The Taquin, or sliding-tile puzzle, on any rectangle from 2x2 to 10x10.
//!
//! Cells are counted from 0, row by row. A move is the cell whose tile slides into the blank.

mod auto;
mod board;
mod direction;
mod distances;
mod error;
mod goal;
mod heuristics;
#[cfg(feature = "wasm")]
pub(crate) mod homework;
mod in_place;
#[cfg(feature = "wasm")]
pub(crate) mod lab;
mod options;
#[cfg(feature = "wasm")]
pub(crate) mod page;
mod patterns;
mod puzzle;
mod quick;
mod reader;
mod report;
mod shuffle;
mod size;
mod solver;
mod tally;
mod textbook;

#[cfg(feature = "wasm")]
pub(crate) use auto::{Finding, Helper, Part};
pub use board::Board;
pub use direction::MoveOrder;
pub use error::Error;
pub use goal::Goal;
#[cfg(feature = "wasm")]
pub(crate) use heuristics::{Estimate, Function};
pub use heuristics::{Heuristic, estimate};
pub use options::{Algorithm, Options};
pub use reader::ReadError;
#[cfg(feature = "wasm")]
pub(crate) use reader::read_problem;
pub use report::{Report, Status};
pub use shuffle::{random_board, random_walk};
pub use size::Size;
#[cfg(feature = "wasm")]
pub(crate) use solver::Solver;
pub use solver::{solve, solve_with};
pub use tally::Iteration;

pub use crate::budget::Limit;
