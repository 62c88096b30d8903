//! What only Minorant's own page and its bindings (the code that lets JavaScript call Rust) need. It may change in
//! any release.

mod reason;
mod view;

pub use reason::Reason;
pub use view::{Tiles, View, build_tables, slide_to};

// Sharing a long search among several workers.
pub use super::fast::auto::{Finding, Helper, Part};
pub use super::heuristics::{Estimate, Function};
pub use super::homework::check::Checker;
pub use super::homework::hand_trace::check_trace;
// The lab, which judges a heuristic that a reader has written.
pub use super::lab::audit::judge;
pub use super::lab::census::{Point, census};
pub use super::lab::file::{FileError, audit_file, distances_file};
pub use super::lab::values::estimates;
pub use super::puzzle::with_problem;
pub use super::reader::read_problem;
// Searches that can be paused, and watched step by step.
pub use super::solver::Solver;
pub use super::watched::{TraceReport, Watched, record_with};
