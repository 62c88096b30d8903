//! Conway's Phutball. docs/phutball.md gives the rules and the notation.

mod bound;
mod diagram;
mod error;
mod exercise;
mod game;
mod guide;
mod jumps;
mod notation;
#[cfg(feature = "wasm")]
pub(crate) mod page;
mod position;
#[cfg(test)]
mod proof_number_tests;

pub use error::Error;
pub use exercise::exercise;
pub use game::{check, search};
#[cfg(feature = "wasm")]
pub(crate) use jumps::MAX_MOVES;
pub use position::{Move, Position, Side};
