//! A board, and the chain that is fought over.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::standard::Standard;
use super::{Board, Colour, Error, Record};
use crate::points::{Point, Points};

/// A board with a target: the chain through one point, however it grows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) board: Board,
    pub(super) target: Point,
    pub(super) defender: Colour,
    pub(super) standard: Standard,
    /// Whether the target has been captured in a way that the standard refuses.
    pub(super) is_spoilt: bool,
}

/// A search keeps to one standard, so that is left out. The hash decides what the table forgets, and with that the
/// steps that stored links name.
impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (&self.board, self.target, self.defender).hash(hasher);
    }
}

/// Writes SGF, in which `MA` marks the target.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Record { board: self.board.clone(), target: Some(self.target) }.fmt(f)
    }
}

impl Position {
    /// The end of an SGF game's main line, with a target such as `E5`. The other colour is to move.
    pub fn new(sgf: &str, target: &str) -> Result<Self, Error> {
        Record::read(sgf)?.aim(Some(target))?.position()
    }

    pub(super) fn with_target(board: Board, target: Point, defender: Colour) -> Self {
        Self { board, target, defender, standard: Standard::Any, is_spoilt: false }
    }

    /// One less than the target's liberties: no capture has a lower order.
    pub fn bound(&self) -> u32 {
        self.liberties().len().saturating_sub(1)
    }

    pub(super) fn captured(&self) -> bool {
        !self.board.stones(self.defender).has(self.target)
    }

    pub(super) fn chain(&self) -> Points {
        self.board.stones(self.defender).connected(&self.target.into())
    }

    pub(super) fn liberties(&self) -> Points {
        self.chain().spread(&self.board.vacant())
    }

    pub(super) fn with(&self, board: Board) -> Self {
        Self { board, ..*self }
    }
}
