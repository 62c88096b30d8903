//! Setting boards and exercises for a class, and marking its answers.
//!
//! To mark a trace made by hand, read it with [`read_trace`], and compare it with the search that
//! [`record`](super::record) gives.

mod answer;
mod boards;
pub(super) mod check;
mod error;
mod exercise;
pub(super) mod hand_trace;
mod instances;
mod notation;
mod reading;
mod tiles;
mod trace;
mod words;

pub use check::{Check, Verdict, check};
pub use error::HomeworkError;
pub use exercise::{Exercise, ExerciseKind, OpenNode, exercise};
pub(crate) use instances::draw_boards;
pub use instances::{Shuffle, shuffles};
pub use notation::Notation;
pub use trace::read_trace;
