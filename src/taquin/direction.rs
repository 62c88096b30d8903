//! The four directions of a move, and the order in which a search tries them.

use std::str::FromStr;

use super::{Board, Error, Size};
use crate::error::excerpt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Left,
    Right,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];

    pub fn letter(self) -> char {
        ['U', 'L', 'R', 'D'][self as usize]
    }

    pub fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    /// The direction from a cell to its neighbour.
    pub fn between(from: usize, to: usize) -> Self {
        match (to > from, from.abs_diff(to) == 1) {
            (false, false) => Self::Up,
            (false, true) => Self::Left,
            (true, true) => Self::Right,
            (true, false) => Self::Down,
        }
    }

    /// The direction in which the blank goes at each of these moves.
    pub fn along(start: &Board, moves: &[usize]) -> impl Iterator<Item = Self> {
        let blanks = std::iter::once(start.blank()).chain(moves.iter().copied());
        blanks.zip(moves).map(|(from, &to)| Self::between(from, to))
    }
}

/// The order in which the blank tries its directions. Written as the letters of `ULRD`, the default, in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveOrder([Direction; 4]);

impl MoveOrder {
    /// The cells beside `cell`, in this order.
    pub(crate) fn neighbours(self, size: Size, cell: usize) -> impl Iterator<Item = usize> + Clone {
        let adjacent = size.adjacent(cell);
        self.0.map(|direction| adjacent[direction as usize]).into_iter().flatten()
    }
}

impl Default for MoveOrder {
    fn default() -> Self {
        Self(Direction::ALL)
    }
}

impl FromStr for MoveOrder {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (letters, mut order) = (text.trim().to_ascii_uppercase(), Direction::ALL);
        if letters.len() != order.len() || !order.iter().all(|direction| letters.contains(direction.letter()))
        {
            return Err(Error::NotAMoveOrder { text: excerpt(text) });
        }
        for direction in Direction::ALL {
            order[letters.find(direction.letter()).unwrap_or(0)] = direction;
        }
        Ok(Self(order))
    }
}
