//! The Taquin, or sliding-tile puzzle, on any rectangle from 2x2 to 10x10.
//!
//! Cells are counted from 0, row by row. A move is the cell whose tile slides into the blank.

mod board;
mod direction;
mod distances;
mod error;
mod fast;
mod goal;
mod heuristics;
pub mod homework;
pub mod lab;
mod options;
#[doc(hidden)]
pub mod page;
mod progress;
mod puzzle;
mod quick;
mod reader;
mod report;
mod shuffle;
mod size;
mod solver;
mod textbook;
mod watched;

pub use board::Board;
pub use direction::MoveOrder;
pub use error::Error;
pub use goal::Goal;
pub use heuristics::{Heuristic, estimate};
pub use options::{Algorithm, Options};
pub use reader::ReadError;
pub use report::{Report, Status};
pub use shuffle::{random_board, random_walk};
pub use size::Size;
pub use solver::{solve, solve_with};
pub use watched::record;

pub use crate::search::{Iteration, Limit};
