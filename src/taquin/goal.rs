//! The goal: the arrangement of tiles to reach. A tile's cell in the goal is called its *home*.

use std::str::FromStr;

use super::size::MAX_CELLS;
use super::{Board, Error, Size};
use crate::error::excerpt;

/// A standard goal, which fits any size, or a given board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// `1 2 3/4 5 6/7 8 0`
    #[default]
    BlankLast,
    /// `0 1 2/3 4 5/6 7 8`
    BlankFirst,
    /// `1 2 3/8 0 4/7 6 5`: a clockwise spiral that ends on the blank.
    Snail,
    /// Any board.
    Custom(Board),
}

const STANDARD: [(&str, Goal); 3] =
    [("blank-last", Goal::BlankLast), ("blank-first", Goal::BlankFirst), ("snail", Goal::Snail)];

impl Goal {
    /// The goal as a board. Fails if a custom goal has another size.
    pub fn board(&self, size: Size) -> Result<Board, Error> {
        match self {
            Self::BlankLast => Ok(Board::from_fn(size, |cell| (cell + 1) % size.cells())),
            Self::BlankFirst => Ok(Board::from_fn(size, |cell| cell)),
            Self::Snail => Ok(snail(size)),
            Self::Custom(goal) if goal.size() == size => Ok(*goal),
            Self::Custom(goal) => {
                Err(Error::GoalSize { goal: goal.size().to_string(), board: size.to_string() })
            }
        }
    }

    /// The goal as a board. Fails if `start` cannot reach it, and then says which standard goals it can
    /// reach.
    pub(crate) fn reached_from(&self, start: &Board) -> Result<Board, Error> {
        let size = start.size();
        let goal = self.board(size)?;
        if start.reaches(&goal) {
            return Ok(goal);
        }
        let reached =
            STANDARD.iter().filter(|(_, other)| other.board(size).is_ok_and(|it| start.reaches(&it)));
        Err(Error::Unsolvable {
            swaps: start.swaps_to(&goal),
            steps: size.distance(start.blank(), goal.blank()),
            reaches: reached.map(|&(name, _)| name).collect(),
        })
    }
}

/// Lays the tiles from the top left corner, and turns right whenever the next cell is filled or off the
/// board.
fn snail(size: Size) -> Board {
    let mut tiles = [0; MAX_CELLS];
    let (mut cell, mut heading) = (0, 0);
    let strides = [1, size.columns() as isize, -1, -(size.columns() as isize)];
    for tile in 1..size.cells() {
        tiles[cell] = tile;
        let ahead = |heading: usize| cell.wrapping_add_signed(strides[heading % 4]);
        if !size.neighbours(cell).any(|next| next == ahead(heading) && tiles[next] == 0) {
            heading += 1;
        }
        cell = ahead(heading);
    }
    Board::from_fn(size, |cell| tiles[cell])
}

impl FromStr for Goal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if let Some((_, goal)) = STANDARD.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim())) {
            return Ok(*goal);
        }
        text.parse().map(Self::Custom).map_err(|cause| {
            if text.contains(|c: char| c.is_ascii_digit()) {
                Error::BadGoal { cause: Box::new(cause) }
            } else {
                Error::UnknownGoal { text: excerpt(text) }
            }
        })
    }
}
