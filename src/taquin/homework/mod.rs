//! Setting boards for a class, and marking its answers.

mod answer;
mod check;
mod instances;
mod notation;

pub(crate) use answer::Answer;
pub(crate) use check::{Check, check};
pub(crate) use instances::{at_distance, distinct};
pub(crate) use notation::Notation;

use serde::Serialize;
use tsify::Tsify;

use crate::Code;

#[derive(Debug, Serialize, Tsify, thiserror::Error)]
#[serde(tag = "reason", rename_all = "kebab-case")]
pub(crate) enum HomeworkError {
    #[error(
        "\"{word}\" is not a move. Write directions, such as UULDR or up up left, or the tiles' numbers."
    )]
    NotASlide { word: String },
    #[error("The answer mixes directions with numbers, such as \"{word}\". To repeat a move, write U2.")]
    MixedMoves { word: String },
    #[error("An answer has at most {limit} moves.")]
    AnswerTooLong { limit: usize },
    #[error(
        "The {size} has {exist} boards at distance {distance} from this goal, which is fewer than {wanted}."
    )]
    TooFewBoards { size: String, distance: usize, exist: usize, wanted: usize },
    #[error("Only {found} different boards of that kind were found, of the {wanted} wanted.")]
    BoardsNotFound { found: usize, wanted: usize },
    #[error("Beyond nine cells, the distance is at most {limit}.")]
    DistanceTooGreat { limit: usize },
    #[error("At most {limit} boards are made at a time.")]
    TooManyBoards { limit: usize },
    #[error("Give either moves or distance, not both.")]
    MovesAndDistance,
}

impl HomeworkError {
    pub fn code(&self) -> Code {
        match self {
            Self::NotASlide { .. } | Self::MixedMoves { .. } | Self::MovesAndDistance => Code::Malformed,
            _ => Code::TooLarge,
        }
    }
}
