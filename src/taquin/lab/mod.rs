//! Judges a student's heuristic against the true distances.

pub(super) mod audit;
pub(super) mod census;
pub(super) mod file;
mod sample;
mod score;
pub(super) mod values;

pub use audit::{Audit, Witness, audit};
pub use score::Score;
