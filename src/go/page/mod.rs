//! What the page needs to play Go. It serves Minorant's own bindings, and may change in any release.
//!
//! A position is passed as SGF, in which `MA` marks the target.

mod outline;
mod view;

pub use super::encoding::declared_encoding;
pub use outline::{Outline, outline, read};
pub use view::{View, view};

use super::exercise::random_position;
use super::{Board, Error, MarkedBoard, Position};
use crate::threats::Limits;
use crate::threats::page::{ExerciseJob, OwnedChooser, SearchJob, SearchOptions};

/// Makes a position from an editor's parts, with the stones separated by spaces. The attacker is to move.
pub fn build(
    columns: usize,
    rows: usize,
    black: &str,
    white: &str,
    target: Option<&str>,
) -> Result<String, Error> {
    Ok(MarkedBoard::build(Board::new(columns, rows)?, black, white)?.choose_target(target)?.to_string())
}

/// The position after a move by the side to move: a point, or `pass`.
pub fn play(position: &str, played: &str) -> Result<String, Error> {
    Ok(MarkedBoard::read(position)?.play(played)?.to_string())
}

/// The position to search. The attacker moves first, whoever is to move in the text.
pub fn to_search(position: &str) -> Result<Position, Error> {
    MarkedBoard::read(position)?.choose_target(None)?.position()
}

/// The job that searches for a capture.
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
