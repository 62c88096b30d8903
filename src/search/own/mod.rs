//! Studies a search that a student has written, from the outside.
//!
//! Their function is given a [`RecordedProblem`], and returns a path. Nothing else is asked of it. Each time that
//! it asks for a node's successors, it is said to *expand* that node, and the order of those calls shows how it
//! searched.
//!
//! This module serves Minorant's own bindings, and may change in any release.

mod fault;
mod follow;
mod frontier;
mod named;
mod recorded;

pub use fault::Fault;
pub(crate) use fault::cost_of;
pub use follow::{Departure, Followed, follow, replay};
pub(crate) use frontier::{Frontier, Reached, Rule};
pub(crate) use named::Named;
pub use named::NamedProblem;
pub use recorded::{Ending, RecordedProblem, Refusal, Run};
