//! Admissible heuristics: estimates of the moves left that are never too high.

mod estimator;
mod function;
mod linear_conflict;
mod tile_costs;

use serde::{Deserialize, Serialize};

pub(crate) use estimator::Estimator;
pub use function::Function;
pub(crate) use function::{CALLS_PER_SLICE, Towards};
pub(crate) use linear_conflict::LinearConflict;
pub(crate) use tile_costs::TileCosts;

use super::fast::patterns;
use super::{Board, Error, Goal, Size};

/// A lower bound on the moves left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Heuristic {
    /// Always 0.
    None,
    /// The number of tiles that are not home.
    Misplaced,
    /// The sum of each tile's distance from home, in rows and columns.
    #[default]
    Manhattan,
    /// Manhattan distance, plus 2 for each tile that must leave its row or column to let others by.
    LinearConflict,
    /// The sum over groups of tiles of the fewest moves of that group that bring it home.
    PatternDatabase,
}

impl Heuristic {
    /// Fails if it does not work on boards of this size.
    pub(crate) fn on(self, size: Size) -> Result<Self, Error> {
        let is_over = self == Self::PatternDatabase && size.cells() > patterns::MAX_CELLS;
        if is_over { Err(Error::TooLargeForPatterns { limit: patterns::MAX_CELLS }) } else { Ok(self) }
    }
}

/// Evaluates `$body` with `$name` bound to the heuristic's estimator. Each has its own type, so that a search
/// is compiled for it. Pattern tables that are missing are built first.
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
    /// The given one, or the default. Fails if it does not work on boards of this size.
    pub fn on(given: Option<Self>, size: Size) -> Result<Self, Error> {
        match given.unwrap_or(Self::BuiltIn(Heuristic::default())) {
            Self::BuiltIn(heuristic) => heuristic.on(size).map(Self::BuiltIn),
            function => Ok(function),
        }
    }

    /// h for one goal, worked out afresh on each board.
    pub fn towards(&self, &goal: &Board) -> Box<dyn Fn(&Board) -> f64> {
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
    Ok(with_estimator!(heuristic.on(board.size())?, &goal, |estimator| estimator.estimate(board)))
}
