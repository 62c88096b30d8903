//! Conway's Phutball. docs/phutball.md gives the rules and the notation.

mod bound;
mod diagram;
mod error;
mod game;
mod guide;
mod jumps;
mod notation;
mod player;
mod position;
#[cfg(test)]
mod prover_tests;
mod view;

pub use error::Error;
pub use game::{check, search};
pub(crate) use player::{Choice, Player};
pub(crate) use position::Move;
pub use position::{Position, Side};
pub(crate) use view::{Chain, View};
