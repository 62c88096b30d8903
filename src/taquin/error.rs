//! Why a Taquin input was refused.

use serde::Serialize;

use super::ReadError;
use crate::Code;

/// Why an input was refused. The fields hold the facts, so that the message can be translated.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "TaquinError"))]
#[allow(missing_docs, reason = "each message documents its variant")]
#[non_exhaustive]
pub enum Error {
    #[error("\"{text}\" is not a size. Write columns x rows, such as 4x4.")]
    NotASize { text: String },
    #[error("A {columns}x{rows} board is too small: each side needs at least 2 cells.")]
    SizeTooSmall { columns: usize, rows: usize },
    #[error("A {columns}x{rows} board is too large: the limit is 10x10.")]
    SizeTooLarge { columns: usize, rows: usize },
    #[error("A {size} board has {expected} cells, but {found} were given.")]
    TileCount { size: String, expected: usize, found: usize },
    #[error("Duplicate: {} appears more than once, and {} is missing.", name(*.tile), name(*.missing))]
    DuplicateTile { tile: usize, missing: usize },
    #[error("Tile {tile} is out of range: tiles run from 1 to {largest}, and {} is missing.", name(*.missing))]
    TileOutOfRange { tile: usize, largest: usize, missing: usize },
    #[error("There is no cell {cell}: cells run from 0 to {largest}.")]
    NoSuchCell { cell: usize, largest: usize },
    #[error("Cell {cell} cannot slide: it is not beside the blank, which is in cell {blank}.")]
    NotBesideBlank { cell: usize, blank: usize },
    #[error("\"{text}\" is not a goal. Use blank-last, blank-first, snail, or a board.")]
    UnknownGoal { text: String },
    #[error("The goal cannot be read. {cause}")]
    BadGoal {
        #[cfg_attr(feature = "wasm", tsify(type = "TaquinError"))]
        cause: Box<Error>,
    },
    #[error("The goal is {goal}, but the board is {board}.")]
    GoalSize { goal: String, board: String },
    #[error(
        "This board is unsolvable, by parity: it is an {} number of swaps from the goal ({swaps}), its blank is \
         an {} number of steps from home ({steps}), and every move changes both by one.{}",
        parity(*.swaps), parity(*.steps), alternatives(.reaches)
    )]
    Unsolvable { swaps: usize, steps: usize, reaches: Vec<&'static str> },
    #[error("A shuffle takes at most {limit} moves.")]
    TooManyMoves { limit: usize },
    #[error("The weight must be from 0 to {limit}, in steps of 0.01.")]
    BadWeight { limit: u32 },
    #[error("\"{text}\" is not a move order. Write U, L, R and D, once each, in any order.")]
    NotAMoveOrder { text: String },
    #[error("Pattern databases are for boards of up to {limit} cells.")]
    TooLargeForPatterns { limit: usize },
    #[error("Only the textbook algorithms, such as a-star and ida-star, have steps to show.")]
    NoSteps,
    #[error("The search is too long to trace: the limit is {limit} nodes. Give maxNodes to see its start.")]
    TraceTooLarge { limit: u64 },
    #[error(transparent)]
    #[serde(untagged)]
    Read(#[from] ReadError),
}

impl Error {
    /// The kind of error.
    pub fn code(&self) -> Code {
        match self {
            Self::SizeTooLarge { .. }
            | Self::TooManyMoves { .. }
            | Self::TooLargeForPatterns { .. }
            | Self::TraceTooLarge { .. } => Code::TooLarge,
            Self::NoSuchCell { .. } | Self::NotBesideBlank { .. } => Code::IllegalMove,
            Self::Unsolvable { .. } => Code::Unsolvable,
            Self::BadGoal { cause } => cause.code(),
            Self::Read(cause) => cause.code(),
            _ => Code::Malformed,
        }
    }
}

fn name(tile: usize) -> String {
    if tile == 0 { "the blank (0)".to_owned() } else { format!("tile {tile}") }
}

fn parity(count: usize) -> &'static str {
    if count.is_multiple_of(2) { "even" } else { "odd" }
}

fn alternatives(goals: &[&str]) -> String {
    if goals.is_empty() {
        return " Swapping any two tiles would make it solvable.".to_owned();
    }
    format!(" It does reach the {} goal.", goals.join(" goal and the "))
}
