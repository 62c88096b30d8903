//! Works out a heuristic on many boards, in slices.

use crate::taquin::Board;
use crate::taquin::distances::Distances;
use crate::taquin::heuristics::{CALLS_PER_SLICE, Estimate};
use crate::task::pause_every;

/// h on each of the boards whose distances are known.
pub(super) async fn values(estimate: &Estimate, known: &Distances) -> Vec<f64> {
    estimates(estimate.clone(), (0..known.len()).map(|index| known.board(index)), known.board(0)).await
}

/// h on each board.
pub async fn estimates(estimate: Estimate, boards: impl IntoIterator<Item = Board>, goal: Board) -> Vec<f64> {
    let (h, mut values) = (estimate.for_goal(&goal), Vec::new());
    for (index, board) in boards.into_iter().enumerate() {
        pause_every(CALLS_PER_SLICE, index).await;
        values.push(h(&board));
    }
    values
}
