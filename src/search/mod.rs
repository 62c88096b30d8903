//! Shortest paths, as the textbooks give them, over any [`Problem`]. Nothing here knows a game.
//!
//! | To | Call |
//! |---|---|
//! | Find a cheapest path | [`a_star()`] or [`ida_star()`] |
//! | Choose the algorithm, its conventions, a weight or a budget | [`solve()`], with [`Options`] |
//! | Keep every step, write the steps as a table, or mark a trace made by hand | [`record`], then see [`Recording`] |
//! | Learn whether h is admissible and consistent | [`audit()`] |
//!
//! examples/road_map.rs does all four.
//!
//! A node is *generated* when a move creates it, whatever becomes of it, and the start counts once. It is
//! *expanded* when the search starts to try its moves. Its *depth* is the number of moves that lead to it from
//! the start, and its *g* is what those moves cost. The two are equal only if every move costs 1.

mod a_star;
mod any_ties;
mod audit;
mod conventions;
mod current_path;
mod event;
mod hand_trace;
mod ida_star;
mod iterative_deepening;
mod marking;
mod nodes;
mod open_list;
mod options;
#[doc(hidden)]
pub mod own;
mod problem;
mod recorder;
mod recording;
mod solve;
mod tally;
mod trace_table;
mod weight;

pub use a_star::a_star;
pub(crate) use any_ties::first_fault_with_any_ties;
pub use audit::{Audit, TooManyStates, Witness, audit};
pub(crate) use audit::{StateSpace, distances_to, exceeds, judge};
pub use conventions::{Conventions, Duplicates, GoalTest, Ties};
pub use event::{Event, Fate};
pub use hand_trace::Quantity;
pub(crate) use hand_trace::{Entry, Stated};
pub use ida_star::ida_star;
pub use marking::{Difference, Reason, TraceTooLong};
pub(crate) use open_list::{OpenList, alphabetical};
pub use options::{Algorithm, Options};
pub use problem::{Path, Problem};
pub(crate) use recorder::Recorder;
pub use recorder::record;
pub(crate) use recording::RECORDED_NODES;
pub use recording::{Recording, Step, StepKind, TreeNode};
pub(crate) use solve::run;
pub use solve::{Outcome, Report, solve};
pub use tally::Iteration;
pub(crate) use tally::Tally;
pub use weight::Weight;

pub use crate::budget::Limit;

/// What only Minorant's own bindings need. It may change in any release.
#[doc(hidden)]
pub mod page {
    pub use super::marking::TraceCheck;
    pub use super::trace_table::{Expansion, TraceRow, trace_table};
}
