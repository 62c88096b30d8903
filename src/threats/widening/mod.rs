//! Widening: calling lambda search on the root again and again, with wider limits and longer lines.

pub(super) mod capped;
pub(super) mod deepening;
mod log;
pub(super) mod orders;

pub(crate) use log::Log;
