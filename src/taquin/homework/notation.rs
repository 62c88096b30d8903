//! The ways in which courses write a move.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::taquin::direction::Direction;
use crate::taquin::{Board, Error};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[tsify(rename = "MoveNotation")]
pub(crate) enum Notation {
    /// The way that the blank goes.
    #[default]
    Blank,
    /// The way that the tile goes.
    Tile,
    /// The tile's number.
    Number,
    /// The cell that the tile leaves.
    Cell,
}

impl Notation {
    /// Fails if a move is illegal.
    pub fn write(self, start: &Board, moves: &[usize]) -> Result<String, Error> {
        let (mut board, mut words) = (*start, Vec::new());
        for &cell in moves {
            let (next, way) = (board.play(cell)?, Direction::between(board.blank(), cell));
            words.push(match self {
                Self::Blank => way.letter().to_string(),
                Self::Tile => way.opposite().letter().to_string(),
                Self::Number => board.tile(cell).to_string(),
                Self::Cell => cell.to_string(),
            });
            board = next;
        }
        Ok(words.join(if matches!(self, Self::Blank | Self::Tile) { "" } else { " " }))
    }
}
