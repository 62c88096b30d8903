//! What a search of a graph or a grid has found.

use serde::Serialize;

use crate::search::{Iteration, Limit};

/// How the search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "RouteStatus"))]
#[non_exhaustive]
pub enum Status {
    /// It found a path, and no path is cheaper.
    Optimal,
    /// It found a path, but there is a cheaper one.
    Found,
    /// It tried everything, and no goal can be reached.
    NoPath,
    /// It reached a limit first.
    Stopped,
}

/// The result of a search.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Route<Place> {
    /// How it ended.
    #[cfg_attr(feature = "wasm", tsify(type = "RouteStatus"))]
    pub status: Status,
    /// The start first, and a goal last. It is empty if no path was found.
    pub path: Vec<Place>,
    /// What that path costs.
    pub cost: Option<f64>,
    /// What a cheapest path costs, if there is a path. A separate search finds it, and is not counted here.
    pub optimum: Option<f64>,
    /// The places in the order in which they were expanded, so without the goal that ends the search.
    pub order: Vec<Place>,
    /// The nodes made by a move, plus the start, once.
    pub generated: u64,
    /// The nodes whose moves were tried.
    pub expanded: u64,
    /// The greatest depth of a node that was kept.
    pub max_depth: usize,
    /// The passes of IDA* or of iterative deepening.
    pub iterations: Vec<Iteration>,
    /// The limit that stopped the search, if one did.
    pub stopped_by: Option<Limit>,
}
