//! Why a map was refused.

use serde::Serialize;

use crate::{AnswerError, Code};

/// Why an input was refused. The fields hold the facts, so that the message can be translated.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "GridError"))]
#[allow(missing_docs, reason = "each message documents its variant")]
#[non_exhaustive]
pub enum Error {
    #[error("The map is too large: the limit is {cells} cells, and {side} on a side.")]
    MapTooLarge { cells: usize, side: usize },
    #[error("The size must be columns x rows, such as \"32x20\", and at least \"2x1\".")]
    NotAMapSize,
    #[error("The map has no cell. Write it row by row, as in S..#/.#../...G.")]
    EmptyMap,
    #[error("The map is ragged: line {line} has {found} cells, where {expected} were expected.")]
    RaggedMap { line: usize, expected: usize, found: usize },
    #[error("The map has {found} rows, but its header says {expected}.")]
    WrongHeight { expected: usize, found: usize },
    #[error(
        "Line {line} has \"{text}\". Use . for open ground, # for a wall, 2 to 9 for costly ground, S for the start and G for the goal."
    )]
    MapSymbol { line: usize, text: String },
    #[error("Line {line} has a second \"{text}\". A map has one start and one goal.")]
    SecondEnd { line: usize, text: String },
    #[error("The map has no start. Mark a cell with S, or give one as [x, y].")]
    NoStartCell,
    #[error("The map has no goal. Mark a cell with G, or give one as [x, y].")]
    NoGoalCell,
    #[error("({x}, {y}) is off the {width}x{height} map. x is the column, and (0, 0) is the top left.")]
    OffMap { x: usize, y: usize, width: usize, height: usize },
    #[error(
        "({x}, {y}) is a wall, so a path cannot start or end there. x is the column, and (0, 0) is the top left."
    )]
    OnWall { x: usize, y: usize },
    #[error("\"{text}\" is not a list of cells. Write each as its column and its row, as in (0, 0) (1, 0).")]
    NotCells { text: String },
    #[error(
        "Line {line} is not a scenario, which has a bucket, a map, its size, a start, a goal and a cost."
    )]
    NotAScenario { line: usize },
    #[error("The search has more than {limit} nodes, which is too many to write out. Give a lower maxNodes.")]
    TraceTooLarge { limit: u64 },
    #[error(transparent)]
    #[serde(untagged)]
    Answer(#[from] AnswerError),
}

impl Error {
    /// The kind of the error.
    pub fn code(&self) -> Code {
        if matches!(self, Self::MapTooLarge { .. } | Self::TraceTooLarge { .. }) {
            Code::TooLarge
        } else {
            Code::Malformed
        }
    }
}
