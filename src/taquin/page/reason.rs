//! Explains a heuristic's value on a board, by listing the terms that add up to h.

use serde::Serialize;

use crate::taquin::fast::patterns::Plan;
use crate::taquin::heuristics::{LinearConflict, TileCosts};
use crate::taquin::{Board, Heuristic};

/// h is the sum of `costs`, plus 2 for each of `leavers`, plus the greatest sum of a partition's `values`.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "TaquinReason"))]
pub struct Reason {
    /// The cost of the tile in each cell, such as its Manhattan distance. Empty for pattern databases.
    pub costs: Vec<u8>,
    /// The linear conflicts. Each two consecutive cells hold tiles that are in their home line in the wrong
    /// order.
    pub conflicts: Vec<u8>,
    /// The cells of the fewest tiles that must leave a line. A tile that leaves both of its lines is here twice.
    pub leavers: Vec<u8>,
    /// The tiles of each pattern group: those of the first partition, then those of the second if there is
    /// one.
    pub groups: Vec<Vec<u8>>,
    /// The moves that each group needs.
    pub values: Vec<u8>,
    /// How many partitions the groups make up.
    pub partitions: usize,
}

impl Reason {
    /// Pattern tables that are missing are built first.
    pub fn new(board: &Board, goal: &Board, heuristic: Heuristic) -> Self {
        let mut reason = Self::default();
        if heuristic == Heuristic::PatternDatabase {
            let database = Plan::standard(goal).build();
            reason.partitions = database.pattern_of_tile.len();
            for pattern in &database.patterns {
                reason.groups.push(pattern.tiles.clone());
                reason.values.push(pattern.entry(board).distance);
            }
            return reason;
        }
        let costs = TileCosts::new(heuristic, goal);
        for cell in 0..board.size().cells() {
            reason.costs.push(costs.cost(board.tile(cell), cell) as u8);
        }
        if heuristic == Heuristic::LinearConflict {
            LinearConflict::new(goal).explain(board, &mut reason.conflicts, &mut reason.leavers);
        }
        reason
    }
}
