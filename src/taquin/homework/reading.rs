//! One way to read an answer, and what comes of playing it.

use serde::Serialize;

use super::notation::Notation;
use crate::taquin::Board;
use crate::taquin::direction::Direction;

/// A move as it is written.
#[derive(Clone, Copy)]
pub(super) enum Written {
    /// The way that the blank goes, and perhaps the tile that must move.
    Way(Direction, Option<usize>),
    Tile(usize),
    Cell(usize),
    /// The board that the move leads to.
    Board(Board),
}

impl Written {
    /// The cell whose tile slides, if this move can be played on the board.
    pub fn cell_on(self, board: &Board) -> Option<usize> {
        board.moves().find(|&cell| match self {
            Self::Way(way, tile) => {
                Direction::between(board.blank(), cell) == way
                    && tile.is_none_or(|tile| tile == board.tile(cell))
            }
            Self::Tile(tile) => tile == board.tile(cell),
            Self::Cell(given) => given == cell,
            Self::Board(next) => next == board.slid(cell),
        })
    }
}

/// A choice that was made in reading an answer, and that its notation does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "AnswerRemark"))]
pub(super) enum Remark {
    FrenchD,
    NamedTiles,
    Numbered,
}

impl Remark {
    pub fn sentence(self) -> &'static str {
        match self {
            Self::FrenchD => "D was read as French, for droite.",
            Self::NamedTiles => "Each number was read as the tile that moves.",
            Self::Numbered => "The numbers were read as counting the moves.",
        }
    }
}

pub(super) struct Reading {
    pub moves: Vec<Written>,
    pub notation: Notation,
    pub remark: Option<Remark>,
}

/// A reading that has been played, up to its first illegal move.
pub(super) struct Played {
    pub notation: Notation,
    pub remark: Option<Remark>,
    /// The legal moves, as cells.
    pub moves: Vec<usize>,
    /// How many moves were written, legal or not.
    pub length: usize,
    pub solves: bool,
}

impl Reading {
    pub fn play(self, start: &Board, goal: &Board) -> Played {
        let mut board = *start;
        let play = |written: &Written| written.cell_on(&board).inspect(|&cell| board = board.slid(cell));
        let moves: Vec<usize> = self.moves.iter().map_while(play).collect();
        let length = self.moves.len();
        let solves = moves.len() == length && board == *goal;
        Played { notation: self.notation, remark: self.remark, moves, length, solves }
    }
}

impl Played {
    /// Of two readings, the one for which this is greater is marked. English is left only for a reading that solves.
    pub fn merit(&self) -> (bool, bool, bool, usize) {
        (self.solves, self.remark != Some(Remark::FrenchD), self.moves.len() == self.length, self.moves.len())
    }
}
