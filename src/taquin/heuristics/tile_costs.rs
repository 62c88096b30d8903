//! The heuristics that add up a cost for each tile on its own: none, misplaced tiles, Manhattan distance.
//!
//! A move shifts one tile by one cell, so it lowers the sum by 1 at most: the sum never overestimates.

use super::{Estimator, Heuristic};
use crate::taquin::Board;
use crate::taquin::size::MAX_CELLS;

pub(crate) struct TileCosts {
    /// The cost of each tile in each cell.
    costs: [[u8; MAX_CELLS]; MAX_CELLS],
}

impl TileCosts {
    /// Linear conflict and pattern databases are not sums over single tiles. For them, this gives Manhattan
    /// distance.
    pub fn new(heuristic: Heuristic, goal: &Board) -> Self {
        let max_cost = match heuristic {
            Heuristic::None => 0,
            Heuristic::Misplaced => 1,
            _ => usize::MAX,
        };
        let (size, homes) = (goal.size(), goal.tile_cells());
        let mut costs = [[0; MAX_CELLS]; MAX_CELLS];
        for tile in 1..size.cells() {
            for (cell, cost) in costs[tile].iter_mut().enumerate().take(size.cells()) {
                *cost = size.distance(cell, homes[tile].into()).min(max_cost) as u8;
            }
        }
        Self { costs }
    }

    pub fn cost(&self, tile: usize, cell: usize) -> u32 {
        // `%` does not change these indices, but it lets the compiler omit two bounds checks.
        self.costs[tile % MAX_CELLS][cell % MAX_CELLS].into()
    }
}

impl Estimator for TileCosts {
    type Value = u32;

    fn evaluate(&self, board: &Board) -> u32 {
        (0..board.size().cells()).map(|cell| self.cost(board.tile(cell), cell)).sum()
    }

    fn update(&self, h: &u32, board: &Board, from: usize, to: usize) -> u32 {
        let tile = board.tile(from);
        h + self.cost(tile, to) - self.cost(tile, from)
    }

    fn h(h: &u32) -> f64 {
        (*h).into()
    }
}
