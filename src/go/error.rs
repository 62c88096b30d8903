//! Why a Go input was refused.

use serde::Serialize;

use crate::Code;

/// Why an input was refused. The fields hold the facts, so that the message can be translated. `number`
/// counts the moves of a game record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "GoError", missing_as_null))]
#[allow(missing_docs, reason = "each message documents its variant")]
#[non_exhaustive]
pub enum Error {
    #[error("The SGF is too large: the limit is {limit} bytes.")]
    SgfTooLong { limit: usize },
    #[error("The SGF is nested too deep: the limit is {limit} nodes or variations along a line.")]
    SgfTooDeep { limit: usize },
    #[error("The SGF is too large: the limit is {limit} points in compressed lists.")]
    SgfTooManyPoints { limit: usize },
    #[error("This is not SGF: a game starts with \"(;\".")]
    NotSgf,
    #[error("The SGF is cut short: a closing \"{text}\" is missing.")]
    SgfUnclosed { text: String },
    #[error("The SGF is malformed on line {line}, at \"{text}\".")]
    SgfSyntax { line: usize, text: String },
    #[error(
        "The SGF's encoding is not known, and a wrong guess could lose stones. Save it as UTF-8, or name its encoding \
         after the first \";\", as in CA[Shift_JIS] or CA[Big5]."
    )]
    SgfEncoding,
    #[error("The SGF has a value that cannot be read: {text}.")]
    SgfValue { text: String },
    #[error("The SGF is not a game of Go, which is GM[1].")]
    NotGo,
    #[error("There is no move {number}: the main line ends at move {last}.")]
    NoSuchMove { number: usize, last: usize },
    #[error("A {columns}x{rows} board is too small: sizes run from 5x5 to 19x19.")]
    GobanTooSmall { columns: usize, rows: usize },
    #[error("A {columns}x{rows} board is too large: sizes run from 5x5 to 19x19.")]
    GobanTooLarge { columns: usize, rows: usize },
    #[error("\"{text}\" is not a point. Write a column, A to T without I, and a row, as in E5.")]
    NotAnIntersection { text: String },
    #[error("{text} is off the {columns}x{rows} board.")]
    OffTheGoban { text: String, columns: usize, rows: usize },
    #[error("The chain at {point} has no liberties.")]
    NoLiberties { point: String },
    #[error("The target is missing: name a stone of the chain to capture, as in E5.")]
    NoTarget,
    #[error("The target {point} is empty: name a stone of the chain to capture.")]
    EmptyTarget { point: String },
    #[error("The target is already captured.")]
    TargetCaptured,
    #[error("{} is illegal: the point is occupied.", name(.point, .number))]
    StoneInTheWay { point: String, number: Option<usize> },
    #[error("{} is illegal: it is suicide.", name(.point, .number))]
    Suicide { point: String, number: Option<usize> },
    #[error("{} is illegal: it retakes a ko at once.", name(.point, .number))]
    Ko { point: String, number: Option<usize> },
}

fn name(point: &str, number: &Option<usize>) -> String {
    number.map_or_else(|| point.to_owned(), |number| format!("Move {number}, at {point},"))
}

impl Error {
    /// The kind of error.
    pub fn code(&self) -> Code {
        match self {
            Self::SgfTooLong { .. }
            | Self::SgfTooDeep { .. }
            | Self::SgfTooManyPoints { .. }
            | Self::GobanTooLarge { .. } => Code::TooLarge,
            Self::TargetCaptured | Self::StoneInTheWay { .. } | Self::Suicide { .. } | Self::Ko { .. } => {
                Code::IllegalMove
            }
            _ => Code::Malformed,
        }
    }
}
