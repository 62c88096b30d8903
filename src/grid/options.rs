//! How to search a map.

use super::{Cell, Heuristic, Neighbours};
use crate::search;

/// Start from `Options::default()`, which is A* with eight neighbours, and set what differs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// By default, the map's own.
    pub start: Option<Cell>,
    /// By default, the map's own.
    pub goal: Option<Cell>,
    /// The cells that one move can reach. A move costs its length, 1 or √2, times the cost of the cell that it enters.
    pub neighbours: Neighbours,
    /// Whether a diagonal move may pass a wall, or go between two. By default, both cells beside it must be open.
    pub cut_corners: bool,
    /// By default, the highest one that is admissible for the moves.
    pub heuristic: Option<Heuristic>,
    /// The algorithm, its conventions and its budget, as on a graph.
    pub search: search::Options,
    /// Whether the result lists the cells in the order in which they were expanded. That list can be long.
    pub order: bool,
}
