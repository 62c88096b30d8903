//! How to solve a board.

use serde::{Deserialize, Serialize};

use super::fast::engine::MAX_PATH;
use super::{Error, Goal, Heuristic, MoveOrder, Size};
use crate::search::{self, Conventions, Duplicates, Weight};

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
    /// Their other conventions. IDA* heeds only `reverse`: as in Korf's paper, it does not look for repeated boards.
    pub conventions: Conventions,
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
        };
        let (duplicates, max_stored) = match algorithm {
            search::Algorithm::IdaStar => (Duplicates::Keep, MAX_PATH),
            _ => (self.conventions.duplicates, MEMORY / (size.cells() + NODE_BYTES)),
        };
        Ok(search::Options {
            algorithm,
            weight: if algorithm.uses_g() { weight } else { Weight::ONE },
            conventions: Conventions { duplicates, ..self.conventions },
            max_stored: Some(max_stored),
            ..search::Options::default()
        })
    }
}
