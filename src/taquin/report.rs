//! What a search of the Taquin says.

use serde::Serialize;

use super::fast::auto::Forecast;
use super::fast::patterns::TableProgress;
use crate::search::{Iteration, Limit};

/// What is known of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Status {
    /// A solution, proved shortest.
    Optimal,
    /// A solution, without that proof.
    Found,
    /// No solution yet.
    Stopped,
}

/// The result of a search.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "SolveReport", missing_as_null))]
#[non_exhaustive]
pub struct Report {
    /// What is proved.
    pub status: Status,
    /// The cells to slide, in order. Empty if stopped.
    pub moves: Vec<usize>,
    /// The same moves as the blank's directions, such as `UULDR`.
    pub directions: String,
    /// The number of moves, unless stopped.
    pub length: Option<usize>,
    /// No solution is shorter than this.
    pub lower_bound: u32,
    /// The nodes made by a move, plus the start, once.
    pub generated: u64,
    /// The nodes whose moves were tried.
    pub expanded: u64,
    /// The greatest depth of a node that was kept.
    pub max_depth: usize,
    /// The passes of IDA*. Empty for the other algorithms.
    pub iterations: Vec<Iteration>,
    /// The limit that stopped the search, if one did.
    pub stopped_by: Option<Limit>,
    pub(crate) peak_nodes: usize,
    pub(crate) tables: Option<TableProgress>,
    pub(crate) forecast: Option<Forecast>,
}
