//! How to solve a board.

use serde::{Deserialize, Serialize};

use super::fast::engine::MAX_PATH;
use super::{Error, Goal, Heuristic, MoveOrder, Size};
use crate::search::{self, Conventions, Duplicates, Ties, Weight};

/// A search that stores its nodes stops at `MEMORY / (cells + NODE_BYTES)` of them: 2.4 million on a 4x4.
const MEMORY: usize = 128 << 20;
const NODE_BYTES: usize = 40;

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
    /// Level by level. It ignores the heuristic.
    BreadthFirst,
    /// Best-first search on f = h. Its solution is not proved shortest.
    Greedy,
    /// Places a few tiles at a time. It answers at once on any board, with no proof of being shortest.
    Quick,
    /// A stack of nodes, with the first move on top. It ignores the heuristic, and is seldom shortest.
    DepthFirst,
    /// Best-first search on f = g. It ignores the heuristic.
    UniformCost,
    /// Depth-first search within a depth that grows by one. It ignores the heuristic.
    IterativeDeepening,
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
    /// Their other conventions. IDA* and iterative deepening heed only `reverse`: as in Korf's paper, they do not
    /// look for repeated boards.
    pub conventions: Conventions,
    /// The most moves in a path of depth-first search or iterative deepening.
    pub depth_limit: Option<u32>,
    /// The most nodes to generate. By default, no limit up to 16 cells and 500 million above, but
    /// 10 billion for [`Algorithm::Auto`] up to 20 cells.
    pub max_nodes: Option<u64>,
    /// The most time to take, that for building tables included. By default, no limit.
    pub max_seconds: Option<f64>,
}

impl Options {
    /// The search of [`search`] that these options name, with no budget. Fails if the weight is out of range.
    pub(super) fn search_options(&self, size: Size) -> Result<search::Options, Error> {
        let weight =
            Weight::new(self.weight.unwrap_or(1.0)).ok_or(Error::BadWeight { limit: Weight::MAX })?;
        let algorithm = match self.algorithm {
            Algorithm::Auto | Algorithm::IdaStar | Algorithm::Quick => search::Algorithm::IdaStar,
            Algorithm::AStar => search::Algorithm::AStar,
            Algorithm::Greedy => search::Algorithm::Greedy,
            Algorithm::BreadthFirst => search::Algorithm::BreadthFirst,
            Algorithm::DepthFirst => search::Algorithm::DepthFirst,
            Algorithm::UniformCost => search::Algorithm::UniformCost,
            Algorithm::IterativeDeepening => search::Algorithm::IterativeDeepening,
        };
        // To break ties by name, the open list holds each board as text too.
        let name_bytes = if self.conventions.ties == Ties::Name { 6 * size.cells() + NODE_BYTES } else { 0 };
        let (duplicates, max_stored) = if algorithm.is_best_first() {
            (self.conventions.duplicates, MEMORY / (size.cells() + NODE_BYTES + name_bytes))
        } else {
            (Duplicates::Keep, MAX_PATH)
        };
        Ok(search::Options {
            algorithm,
            weight: if algorithm.uses_g() && algorithm.uses_h() { weight } else { Weight::ONE },
            conventions: Conventions { duplicates, ..self.conventions },
            depth_limit: self.depth_limit,
            max_stored: Some(max_stored),
            ..search::Options::default()
        })
    }
}
