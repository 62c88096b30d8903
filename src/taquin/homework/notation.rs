//! The ways in which courses write a move.

use serde::{Deserialize, Serialize};

use crate::taquin::direction::Direction;
use crate::taquin::{Board, Error};

/// How a move is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "MoveNotation"))]
#[non_exhaustive]
pub enum Notation {
    /// The way that the blank goes.
    #[default]
    Blank,
    /// The way that the tile goes.
    Tile,
    /// The tile's number.
    Number,
    /// The cell that the tile leaves.
    Cell,
    /// The board that the move leads to.
    Boards,
}

impl Notation {
    /// The notation that looks the same, and so is easily taken for this one.
    pub(super) fn other(self) -> Self {
        match self {
            Self::Blank => Self::Tile,
            Self::Tile => Self::Blank,
            Self::Number => Self::Cell,
            Self::Cell => Self::Number,
            Self::Boards => Self::Boards,
        }
    }

    pub(super) fn description(self) -> &'static str {
        match self {
            Self::Blank => "the blank’s directions",
            Self::Tile => "the tiles’ directions",
            Self::Number => "the tiles’ numbers",
            Self::Cell => "cells counted from 0",
            Self::Boards => "successive boards",
        }
    }

    /// Writes moves, given as cells, in this notation. Fails if one is illegal.
    pub fn write(self, start: &Board, moves: &[usize]) -> Result<String, Error> {
        let (mut board, mut words) = (*start, Vec::new());
        for &cell in moves {
            let (next, way) = (board.play(cell)?, Direction::between(board.blank(), cell));
            words.push(match self {
                Self::Blank => way.letter().to_string(),
                Self::Tile => way.opposite().letter().to_string(),
                Self::Number => board.tile(cell).to_string(),
                Self::Cell => cell.to_string(),
                Self::Boards => next.to_string(),
            });
            board = next;
        }
        Ok(words.join(match self {
            Self::Blank | Self::Tile => "",
            Self::Number | Self::Cell => " ",
            Self::Boards => " -> ",
        }))
    }
}
