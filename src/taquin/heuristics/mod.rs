//! The Taquin's heuristics, which estimate the moves left. The built-in ones are admissible: they are never
//! too high.

mod built_in;
mod estimator;
mod function;
mod linear_conflict;
mod tile_costs;

pub use built_in::Heuristic;
pub(crate) use estimator::Estimator;
pub use function::Function;
pub(crate) use function::{CALLS_PER_SLICE, FunctionEstimator};
pub(crate) use linear_conflict::LinearConflict;
pub(crate) use tile_costs::TileCosts;

use super::fast::patterns;
use super::{Board, Error, Goal, Size};

impl Heuristic {
    /// Fails if it does not work on boards of this size.
    pub(crate) fn for_size(self, size: Size) -> Result<Self, Error> {
        let is_over = self == Self::PatternDatabase && size.cells() > patterns::MAX_CELLS;
        if is_over { Err(Error::TooLargeForPatterns { limit: patterns::MAX_CELLS }) } else { Ok(self) }
    }
}

/// Evaluates `$body` with `$name` bound to the heuristic's [`Estimator`], after building any missing tables.
/// It is a macro because each estimator has its own type: the body is compiled once for each, with h inlined.
macro_rules! with_estimator {
    ($heuristic:expr, $goal:expr, |$name:ident| $body:expr) => {{
        use $crate::taquin::heuristics::{Heuristic, LinearConflict, TileCosts};
        match $heuristic {
            Heuristic::LinearConflict => {
                let $name = LinearConflict::new($goal);
                $body
            }
            Heuristic::PatternDatabase => {
                let $name = $crate::taquin::fast::patterns::Plan::standard($goal).build();
                $body
            }
            heuristic => {
                let $name = TileCosts::new(heuristic, $goal);
                $body
            }
        }
    }};
}
pub(crate) use with_estimator;

/// Where h comes from.
#[derive(Clone)]
pub enum Estimate {
    /// All of these are admissible.
    BuiltIn(Heuristic),
    /// The user's own, which may not be.
    Function(Function),
}

impl Estimate {
    /// The given estimate, or else the default heuristic. Fails if it does not work on boards of this size.
    pub fn for_size(given: Option<Self>, size: Size) -> Result<Self, Error> {
        match given.unwrap_or(Self::BuiltIn(Heuristic::default())) {
            Self::BuiltIn(heuristic) => heuristic.for_size(size).map(Self::BuiltIn),
            function => Ok(function),
        }
    }

    /// A function that computes h, for this goal, from a whole board.
    pub fn for_goal(&self, &goal: &Board) -> Box<dyn Fn(&Board) -> f64> {
        match self.clone() {
            Self::BuiltIn(heuristic) => {
                with_estimator!(heuristic, &goal, |estimator| Box::new(move |board| estimator
                    .estimate(board)
                    .into()))
            }
            Self::Function(function) => Box::new(move |board| (function.h)(board, &goal)),
        }
    }
}

/// The heuristic's value h for a board. Fails if a custom goal has another size.
pub fn estimate(board: &Board, goal: &Goal, heuristic: Heuristic) -> Result<u32, Error> {
    let goal = goal.board(board.size())?;
    Ok(with_estimator!(heuristic.for_size(board.size())?, &goal, |estimator| estimator.estimate(board)))
}
