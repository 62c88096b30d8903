//! What the page needs to play Phutball. It serves Minorant's own bindings, and may change in any release.

mod check;
mod computer;
mod view;
mod widening;

pub use check::check;
pub use computer::{Choice, ReplyJob};
pub use view::{Chain, Parts, View};
pub use widening::OwnWidening;

use super::exercise::random_position;
use super::jumps::Jumps;
pub use super::jumps::MAX_MOVES;
use super::{Error, Position};
use crate::threats::page::{ExerciseJob, OwnedChooser, SearchJob, SearchOptions};
use crate::threats::{Limits, Points};

/// Returns the position, or an error if the game is over.
pub fn unfinished(position: Position) -> Result<Position, Error> {
    position.unfinished().cloned()
}

/// Makes a position from an editor's parts, with the men separated by spaces. A finished game is refused.
pub fn build(size: &str, side: &str, ball: &str, men: &str) -> Result<Position, Error> {
    unfinished(format!("{size} {side} ball {ball} men {men}").parse()?)
}

/// The path set: the first vacant point in each direction from every point that the ball can reach.
pub fn path_set(position: &Position) -> Result<Points, Error> {
    let mut jumps = Jumps::new(position);
    if position.winner().is_none() && jumps.nth(MAX_MOVES).is_some() {
        return Err(Error::TooManyJumps { limit: MAX_MOVES });
    }
    Ok(&jumps.path & &position.vacant())
}

/// The job that searches for a win by the side to move.
pub fn search_job(
    position: Position,
    options: SearchOptions,
    chooser: Option<OwnedChooser<Position>>,
) -> SearchJob {
    SearchJob::new(position, options, chooser)
}

/// The job that finds the exercise of a seed.
pub fn exercise_job(seed: u64, limits: Option<Limits>) -> ExerciseJob {
    ExerciseJob::new(random_position, seed, limits)
}
