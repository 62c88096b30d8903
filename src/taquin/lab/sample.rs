//! Boards of known distance, on a size that has too many to list.

use crate::taquin::distances::Distances;
use crate::taquin::solver::Solver;
use crate::taquin::{Board, Goal, Heuristic, Options, random_walk};

const NEAREST: usize = 20_000;
/// Walks of each of these lengths are solved, so that the sample reaches further out.
const WALKS: std::ops::Range<usize> = 15..65;
const WALKS_PER_LENGTH: usize = 4;
const NODES_PER_WALK: u64 = 30_000;

/// The boards nearest to the goal, and those along the shortest solutions of some seeded walks.
pub(super) async fn sample(goal: &Board) -> Distances {
    let mut known = Distances::nearest(goal, NEAREST);
    let lengths = WALKS.flat_map(|length| [length; WALKS_PER_LENGTH]);
    for mut board in lengths.zip(0..).flat_map(|(length, seed)| random_walk(goal, length, seed)) {
        let moves = shortest(&board, goal).await.unwrap_or_default();
        for (played, &cell) in moves.iter().enumerate() {
            known.insert(&board, moves.len() - played);
            board = board.slid(cell);
        }
    }
    known
}

/// The moves of a shortest solution. The list is empty if the budget ends first.
async fn shortest(board: &Board, goal: &Board) -> Option<Vec<usize>> {
    let options = Options {
        goal: Goal::Custom(*goal),
        heuristic: Some(Heuristic::LinearConflict),
        max_nodes: Some(NODES_PER_WALK),
        ..Options::default()
    };
    Some(Solver::new(board, &options, None).ok()?.solve().await.moves)
}
