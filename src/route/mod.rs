//! What graphs and grids share. Both are searched for a route between places that can all be listed.
//!
//! [`crate::search`] does the searching. This module says what a search found, and marks a route made by hand.

mod check;
mod read;
mod report;
mod solution;
mod trace;
mod watch;

pub(crate) use check::check;
pub use check::{Check, Verdict};
pub(crate) use read::{read_path, read_trace};
pub use report::{Route, Status};
#[doc(hidden)]
pub use solution::{Mark, Solution};
pub(crate) use solution::{TESTS_EARLY, WEIGHTED};
pub(crate) use trace::check_trace;
pub(crate) use watch::Watch;
#[doc(hidden)]
pub use watch::{Detail, Watched};

use crate::search::Problem;

/// A problem whose states are the numbers of its places.
///
/// In floats, 0.1 + 0.2 is not 0.3, so two paths of equal cost might not tie. The costs and h of such a problem
/// are therefore multiplied by a *scale* that makes them whole numbers, which floats add exactly.
pub(crate) trait Places: Problem<State = u32> {
    /// How a place is given to the user.
    type Place;

    fn place(&self, state: u32) -> Self::Place;
    fn scale(&self) -> f64;
}

/// Whether a path costs more than the optimum. Costs that no scale makes whole may differ in their last digits.
pub(crate) fn is_dearer(cost: f64, optimum: f64) -> bool {
    cost > optimum * (1.0 + 1e-13)
}
