//! The Taquin, or sliding-tile puzzle, on any rectangle from 2x2 to 8x8.
//!
//! Cells are counted from 0, row by row. A move is the cell whose tile slides into the blank.

mod board;
mod error;
mod goal;
mod quick;
mod reader;
mod shuffle;
mod size;

pub use board::Board;
pub use error::Error;
pub use goal::Goal;
pub use reader::ReadError;
pub use shuffle::{random_board, random_walk};
pub use size::Size;
