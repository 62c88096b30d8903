//! Weighted graphs with a table of h, as courses set them.
//!
//! ```
//! use minorant::graph::{self, Graph, Options, Status};
//!
//! let graph: Graph = "S -> A 1; S -> G 5; A -- G 2.5; h: S=3, A=2; start: S; goal: G".parse()?;
//! let route = graph::solve(&graph, &Options::default())?;
//! assert_eq!((route.status, route.path.join(" "), route.cost), (Status::Optimal, "S A G".into(), Some(3.5)));
//! assert!(graph::audit(&graph)?.admissible);
//! # Ok::<(), graph::Error>(())
//! ```

mod audit;
mod cause;
mod error;
mod exercise;
mod implicit;
#[doc(hidden)]
pub mod judge;
mod model;
mod options;
mod read;
mod solve;
mod trip;
mod write;

pub use audit::{Audit, Estimate, Inconsistency, audit};
pub use error::Error;
pub use exercise::{ExerciseKind, exercise};
pub use model::{Edge, Graph, Node};
pub use options::{Options, Preset, Successors};
pub use solve::{check, record, solve};

pub use crate::route::{Check, Route, Status, Verdict};

/// What only Minorant's own bindings need. It may change in any release.
#[doc(hidden)]
pub mod page {
    pub use super::cause::{Cause, why_dearer};
    pub use super::implicit::{check_implicit_trace, record_implicit, solve_implicit};
    pub use super::read::{Builder, read_names};
    pub use super::solve::{check_trace, solution, watch, with_problem};
    pub use crate::route::Mark;
}
