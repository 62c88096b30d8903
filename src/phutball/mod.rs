//! Conway's Phutball. docs/phutball-and-go.md gives the rules and the notation.

mod bound;
mod diagram;
mod error;
mod exercise;
mod fast;
mod game;
mod jumps;
mod notation;
#[doc(hidden)]
pub mod page;
mod position;
mod words;

pub use error::Error;
pub use exercise::exercise;
pub use game::{check, search};
pub use position::{Move, Position, Side};
