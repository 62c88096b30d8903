//! What only the page asks for.

mod player;
mod route;
mod view;

pub(crate) use player::{Choice, Player};
pub(crate) use view::{Chain, Parts, View};
