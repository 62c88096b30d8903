//! Why a text is not a board.

use serde::Serialize;

use crate::Code;

/// Why a text is not a board. Rows are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each message documents its variant")]
#[non_exhaustive]
pub enum ReadError {
    #[error("The text is too long to be a board: the limit is {kilobytes} KB.")]
    TextTooLong { kilobytes: usize },
    #[error("The board is empty. Write its rows, such as 1 2 3/4 5 6/7 8 0.")]
    NoTiles,
    #[error("\"{word}\" is not a tile. Write tiles as numbers, and the blank as 0.")]
    NotATile { word: String },
    #[error("Row {row} is ragged: its length is {found}, but the length of row {other} is {expected}.")]
    RaggedRow { row: usize, found: usize, other: usize, expected: usize },
    #[error(
        "Row {row} is one cell short, and its spacing does not show where the blank is. Write the blank as 0."
    )]
    NoBlank { row: usize },
    #[error("A list of length {found} is not a square board. Add what is missing, or split the rows with /.")]
    NotSquare { found: usize },
    #[error("The size says {first} by {second}, but the tiles are laid out as {columns}x{rows}.")]
    SizeMismatch { first: usize, second: usize, columns: usize, rows: usize },
    #[error("The board could be {one} or {other} (columns x rows). Write the right size on the first line.")]
    AmbiguousSize { one: String, other: String },
    #[error("The bracket \"{bracket}\" has no partner. Part of the board may be missing.")]
    UnmatchedBracket { bracket: char },
    #[error("\"{word}\" is outside the brackets that hold the tiles.")]
    OutsideBrackets { word: String },
    #[error("The text gives more than one value. Keep one board, and remove \"{line}\".")]
    SeveralValues { line: String },
}

impl ReadError {
    pub(crate) fn code(&self) -> Code {
        if matches!(self, Self::TextTooLong { .. }) { Code::TooLarge } else { Code::Malformed }
    }
}
