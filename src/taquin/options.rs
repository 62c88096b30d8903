//! How to solve a board.

use serde::{Deserialize, Serialize};

use super::{Goal, Heuristic, MoveOrder};
use crate::search::{Conventions, Ties};

/// A way to search. The named ones are the textbook's, so their counts match a trace made by hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Algorithm {
    /// The fastest optimal way. Given a heuristic or a weight, it is IDA* with those.
    #[default]
    Auto,
    /// Iterative-deepening A*.
    IdaStar,
    /// Best-first search on f = g + h.
    AStar,
    /// Best-first search on f = g. It ignores the heuristic.
    BreadthFirst,
    /// Best-first search on f = h. Its solution is not proved shortest.
    Greedy,
    /// Places a few tiles at a time. It answers at once on any board, with no proof of being shortest.
    Quick,
    /// A stack of nodes, with the first move on top. It ignores the heuristic, and is seldom shortest.
    DepthFirst,
}

/// Start from `Options::default()` and set what differs.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// The arrangement to reach.
    pub goal: Goal,
    /// The way to search.
    pub algorithm: Algorithm,
    /// The textbook algorithms take Manhattan distance if none is given.
    pub heuristic: Option<Heuristic>,
    /// The w of f = g + w × h in A* and IDA*, from 0 to 10 in steps of 0.01. Above 1, nothing is proved.
    pub weight: Option<f64>,
    /// The order in which the named algorithms try the blank's moves.
    pub move_order: MoveOrder,
    /// Their other conventions.
    pub conventions: Conventions,
    /// The most nodes to generate. By default, no limit up to 16 cells and 500 million above, but
    /// 10 billion for [`Algorithm::Auto`] up to 20 cells.
    pub max_nodes: Option<u64>,
    /// The most time to take, that for building tables included. By default, no limit.
    pub max_seconds: Option<f64>,
}

impl Options {
    /// The conventions in force.
    pub(super) fn conventions(&self) -> Conventions {
        // The deepest nodes are all one node's children, and the first of them is on top of the stack.
        let ties = if self.algorithm == Algorithm::DepthFirst { Ties::Oldest } else { self.conventions.ties };
        Conventions { ties, ..self.conventions }
    }
}
