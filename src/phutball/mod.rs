//! Conway's Phutball. docs/phutball.md gives the rules and the notation.

mod bound;
mod diagram;
mod error;
mod jumps;
mod notation;
mod player;
mod position;
mod view;

pub use error::Error;
pub(crate) use player::Choice;
pub(crate) use position::Move;
pub use position::{Position, Side};
pub(crate) use view::{Chain, View};
