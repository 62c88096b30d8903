//! Seeded exercises at Phutball.

use super::{Position, Side};
use crate::points::Points;
use crate::random::ExerciseRandom;
use crate::task::finish;
use crate::threats::{Exercise, Limits, find_exercise};

/// The 7x9 exercise that the page shows for the same seed and limits. By default only order 1 is allowed.
pub fn exercise(seed: u64, limits: Option<Limits>) -> Exercise<Position> {
    finish(find_exercise(random_position, seed, limits))
}

/// Puts the ball near the centre, and up to seven men on rows 3 to 8.
pub(super) fn random_position(random: &mut ExerciseRandom) -> Position {
    let ball = random.point(2..=4, 4..=5);
    let mut men: Points = (0..7).map(|_| random.point(0..=6, 3..=8)).collect();
    men.remove(ball);
    Position { men, ball, columns: 7, rows: 9, side: Side::Up }
}
