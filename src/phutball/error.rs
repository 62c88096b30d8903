//! Why a Phutball input was refused.

use serde::Serialize;

use super::Side;
use crate::Code;

/// Why an input was refused. The fields hold the facts, so that the message can be translated.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "PhutballError"))]
#[allow(missing_docs, reason = "each message documents its variant")]
#[non_exhaustive]
pub enum Error {
    #[error("The text is too large: the limit is {limit} bytes.")]
    PositionTooLong { limit: usize },
    #[error("\"{text}\" is not a size. A position starts with columns x rows, as in 15x19 up ball H10.")]
    NotAPitch { text: String },
    #[error("A {size} board is too small: sizes run from 5x5 to 19x19.")]
    PitchTooSmall { size: String },
    #[error("A {size} board is too large: sizes run from 5x5 to 19x19.")]
    PitchTooLarge { size: String },
    #[error("The side to move is missing: write up or down after the size.")]
    NoSide,
    #[error("The ball is missing: write it as in \"ball H10\", or as @ in a diagram.")]
    NoBall,
    #[error("There is more than one ball.")]
    SeveralBalls,
    #[error("\"{text}\" is out of place. Write a position as in 15x19 up ball H10 men H11 J13.")]
    UnexpectedWord { text: String },
    #[error("\"{text}\" is not a point. Write a column letter and a row number, such as H10.")]
    NotAPoint { text: String },
    #[error("{point} is not a point: there is no column I.")]
    ColumnI { point: String },
    #[error("{point} is off the {size} board.")]
    OffBoard { point: String, size: String },
    #[error("A man cannot stand on the ball, at {point}.")]
    ManOnBall { point: String },
    #[error("The man at {point} is given twice.")]
    RepeatedMan { point: String },
    #[error(
        "Line {line} of the diagram has \"{text}\". Use . for a vacant point, X for a man and @ for the ball."
    )]
    DiagramSymbol { line: usize, text: String },
    #[error("Line {line} of the diagram has {found} points, where {expected} were expected.")]
    DiagramRow { line: usize, expected: usize, found: usize },
    #[error("Line {line} of the diagram is numbered {found}, but is row {expected}: row 1 is at the bottom.")]
    DiagramNumber { line: usize, expected: usize, found: usize },
    #[error("The game is finished: {winner} has won.")]
    Finished { winner: Side },
    #[error("The game is over, and no move can be played: {winner} has won.")]
    GameOver { winner: Side },
    #[error("{point} is off the {size} board, so the move cannot be played.")]
    MoveOffBoard { point: String, size: String },
    #[error("{point} is occupied: a man goes on a vacant point.")]
    Occupied { point: String },
    #[error("A jump starts from the ball, which is at {ball}, not {point}.")]
    NotFromBall { point: String, ball: String },
    #[error("{from}-{to} is an illegal hop: the ball must cross a line of men and land just after them.")]
    IllegalHop { from: String, to: String },
    #[error("The ball has left the board at {point}, which ends the move.")]
    HopAfterEnd { point: String },
    #[error("This position has more than {limit} legal moves, too many to list.")]
    TooManyJumps { limit: usize },
}

impl Error {
    /// A point off the board makes a position malformed, but a move illegal.
    pub(super) fn in_move(self) -> Self {
        if let Self::OffBoard { point, size } = self { Self::MoveOffBoard { point, size } } else { self }
    }

    /// The kind of error.
    pub fn code(&self) -> Code {
        match self {
            Self::PositionTooLong { .. } | Self::PitchTooLarge { .. } | Self::TooManyJumps { .. } => {
                Code::TooLarge
            }
            Self::GameOver { .. }
            | Self::MoveOffBoard { .. }
            | Self::Occupied { .. }
            | Self::NotFromBall { .. }
            | Self::IllegalHop { .. }
            | Self::HopAfterEnd { .. } => Code::IllegalMove,
            _ => Code::Malformed,
        }
    }
}
