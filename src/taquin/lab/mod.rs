//! Judges a student's heuristic against the true distances.

mod audit;
mod census;
mod file;
mod sample;
mod score;

pub(crate) use audit::{Audit, audit};
pub(crate) use census::{Point, census};
pub(crate) use file::{FileError, audit_file, distances_file};

use super::Board;
use super::distances::Distances;
use super::heuristics::{CALLS_A_SLICE, Estimate};
use crate::task::pause_every;

/// h on each of the boards whose distances are known.
async fn values(estimate: &Estimate, known: &Distances) -> Vec<f64> {
    estimates(estimate.clone(), (0..known.len()).map(|index| known.board(index)), known.board(0)).await
}

/// h on each board.
pub(crate) async fn estimates(
    estimate: Estimate,
    boards: impl IntoIterator<Item = Board>,
    goal: Board,
) -> Vec<f64> {
    let (h, mut values) = (estimate.towards(&goal), Vec::new());
    for (index, board) in boards.into_iter().enumerate() {
        pause_every(CALLS_A_SLICE, index).await;
        values.push(h(&board));
    }
    values
}
