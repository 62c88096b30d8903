//! Makes random boards. A seed gives the same board on every platform, and in every release.

use super::{Board, Error};
use crate::random::Random;

const MAX_MOVES: usize = 1_000_000;

/// The board after `moves` random moves from `goal`, none of which undoes the last. Fails above a million
/// moves.
pub fn random_walk(goal: &Board, moves: usize, seed: u64) -> Result<Board, Error> {
    if moves > MAX_MOVES {
        return Err(Error::TooManyMoves { limit: MAX_MOVES });
    }
    let mut random = Random::new(seed);
    let (mut board, mut previous_blank) = (*goal, None);
    for _ in 0..moves {
        let onward: Vec<usize> = board.moves().filter(|&cell| Some(cell) != previous_blank).collect();
        previous_blank = Some(board.blank());
        board = board.slid(onward[random.below(onward.len())]);
    }
    Ok(board)
}

/// A board drawn uniformly from those that reach `goal`.
pub fn random_board(goal: &Board, seed: u64) -> Board {
    let mut random = Random::new(seed);
    let mut tiles: Vec<usize> = (0..goal.size().cells()).collect();
    loop {
        random.shuffle(&mut tiles);
        let board = Board::from_fn(goal.size(), |cell| tiles[cell]);
        if board.reaches(goal) {
            return board;
        }
    }
}
