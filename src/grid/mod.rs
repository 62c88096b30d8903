//! Game maps: grids of cells with walls and costly terrain.
//!
//! ```
//! use minorant::grid::{self, Map, Neighbours, Options, Status};
//!
//! let map: Map = "S..#/.#../...G".parse()?;
//! let mut options = Options::default();
//! options.neighbours = Neighbours::Four;
//! let route = grid::solve(&map, &options)?;
//! assert_eq!((route.status, route.cost), (Status::Optimal, Some(5.0)));
//! # Ok::<(), grid::Error>(())
//! ```

mod error;
mod fast;
mod map;
mod moves;
mod options;
mod read;
mod scenarios;
mod shuffle;
mod solve;
mod trip;

pub use error::Error;
pub use map::{Cell, Map};
pub use moves::{Heuristic, Neighbours};
pub use options::Options;
pub use scenarios::{Scenario, read_scenarios};
pub use shuffle::shuffle;
pub use solve::{check, record, solve};

pub use crate::route::{Check, Route, Status, Verdict};

/// What only Minorant's own bindings need. It may change in any release.
#[doc(hidden)]
pub mod page {
    pub use super::read::read_names;
    pub use super::shuffle::read_size;
    pub use super::solve::{Audit, audit, check_trace, solution, watch, with_problem};
}
