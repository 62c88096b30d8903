//! The names of the built-in heuristics.

use serde::{Deserialize, Serialize};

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
