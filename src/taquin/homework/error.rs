//! Why a board cannot be set, or an answer cannot be read.

use serde::Serialize;

use crate::taquin::Error;
use crate::{AnswerError, Code};

/// Why an input was refused. The fields hold the facts, so that the message can be translated.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each message documents its variant")]
#[non_exhaustive]
pub enum HomeworkError {
    #[error(
        "\"{word}\" is not a move. Write directions, such as UULDR or up up left, or the tiles' numbers."
    )]
    NotASlide { word: String },
    #[error(
        "The answer mixes directions with numbers, such as \"{word}\". They are not the tiles that move. To repeat a move, write U2."
    )]
    MixedMoves { word: String },
    #[error("The answer says that it has {count} moves, but it lists {length}.")]
    WrongCount { count: usize, length: usize },
    #[error("The answer is one board. Write the moves, or every board that they go through.")]
    LoneBoard,
    #[error("The answer's boards go from the goal back to the start. Write them the other way round.")]
    Backwards,
    #[error(
        "The answer mixes boards with moves, and they do not reach the goal. Write the moves alone, or the boards alone."
    )]
    BoardsAndMoves,
    #[error(
        "Some words of the answer may be a label or a remark, and not moves. Write the moves alone, in one list."
    )]
    NotOneList,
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
    #[error("Board {number} of the trace, \"{text}\", cannot be read as a board of this size.")]
    TraceBoard { number: usize, text: String },
    #[error(transparent)]
    #[serde(untagged)]
    Answer(#[from] AnswerError),
    #[error(transparent)]
    #[serde(untagged)]
    Taquin(
        #[from]
        #[cfg_attr(feature = "wasm", tsify(type = "TaquinError"))]
        Error,
    ),
}

impl HomeworkError {
    /// The kind of error.
    pub fn code(&self) -> Code {
        match self {
            Self::AnswerTooLong { .. }
            | Self::TooFewBoards { .. }
            | Self::BoardsNotFound { .. }
            | Self::DistanceTooGreat { .. }
            | Self::TooManyBoards { .. } => Code::TooLarge,
            Self::Taquin(cause) => cause.code(),
            _ => Code::Malformed,
        }
    }
}
