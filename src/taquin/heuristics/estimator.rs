//! The interface through which a search computes h for each node.

use crate::taquin::Board;

/// A heuristic for one goal. A move shifts only one tile, so updating h is faster than computing it from
/// scratch.
pub(crate) trait Estimator {
    /// h, and whatever else the next update needs.
    type Value: Copy;

    /// Computes the value from the whole board.
    fn evaluate(&self, board: &Board) -> Self::Value;
    /// The value after the tile in `from` slides to `to`. `board` and `value` are those before the move.
    fn update(&self, value: &Self::Value, board: &Board, from: usize, to: usize) -> Self::Value;
    /// The h in a value.
    fn h(value: &Self::Value) -> f64;

    /// Whether a board with this h needs comparing with the goal. An admissible h is 0 there.
    fn may_be_goal(h: f64) -> bool {
        h == 0.0
    }

    /// The h of a board, for a heuristic whose values are whole numbers.
    fn estimate(&self, board: &Board) -> u32 {
        Self::h(&self.evaluate(board)) as u32
    }
}
