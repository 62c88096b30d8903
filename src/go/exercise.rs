//! Seeded exercises at Go.

use super::{Board, Colour, Position};
use crate::points::{Point, Points};
use crate::random::ExerciseRandom;
use crate::task::finish;
use crate::threats::{Exercise, Limits, find_exercise};

/// The 7x7 exercise that the page shows for the same seed and limits. By default only order 1 is allowed.
pub fn exercise(seed: u64, limits: Option<Limits>) -> Exercise<Position> {
    finish(find_exercise(random_position, seed, limits))
}

/// Puts a white target near the centre with two black neighbours, and up to six more stones of each colour anywhere.
pub(super) fn random_position(random: &mut ExerciseRandom) -> Position {
    loop {
        let target = random.point(2..=4, 3..=5);
        let mut scatter = || (0..6).map(|_| random.point(0..=6, 1..=7)).collect::<Points>();
        let (mut black, white) = (scatter(), scatter());
        black.insert(Point::new(target.column() - 1, target.row()));
        black.insert(Point::new(target.column(), target.row() - 1));

        // Where stones fall on the same point, the one that is set later stays.
        let mut board = Board::empty(7, 7);
        board.set(&white, Some(Colour::White));
        board.set(&black, Some(Colour::Black));
        board.set(&target.into(), Some(Colour::White));
        if board.validate(&board.points()).is_ok() {
            return Position::with_target(board, target, Colour::White);
        }
    }
}
