//! A capture problem: a board, and the chain that the attacker wants to capture.

use std::hash::{Hash, Hasher};

use super::{Board, Colour};
use crate::points::{Point, Points};

/// What counts as capturing the target. The plain rules count any capture, even one that the defender can undo at
/// once by a ko or a snapback. A Go player would not, so there are two stricter rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Hash)]
pub(super) enum CaptureRule {
    Any,
    /// The defender may always retake a ko, and the last move may not take one.
    NoKo,
    /// Like `NoKo`, and the last move may not leave the capturing stones with a single liberty.
    NoSnapback,
}

/// A board with a target: the chain through one point, however it grows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) board: Board,
    pub(super) target: Point,
    pub(super) defender: Colour,
    pub(super) capture_rule: CaptureRule,
    /// Whether the target has been captured in a way that `capture_rule` does not accept.
    pub(super) is_capture_refused: bool,
}

/// The capture rule is the same throughout a search, so it is left out. Do not change this hash: it decides which
/// entries the table replaces, and so the steps of a search, which stored links refer to.
impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (&self.board, self.target, self.defender).hash(hasher);
    }
}

impl Position {
    pub(super) fn with_target(board: Board, target: Point, defender: Colour) -> Self {
        Self { board, target, defender, capture_rule: CaptureRule::Any, is_capture_refused: false }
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
        self.chain().with_neighbours(&self.board.vacant())
    }

    /// The position after a stone of the side to move, if that is legal.
    pub(super) fn place(&self, point: Point) -> Option<Self> {
        let mut next = self.with(self.board.place(point).ok()?);
        if self.capture_rule != CaptureRule::Any && next.board.side == self.defender {
            let takes_ko = next.board.ko.take().is_some();
            let snaps_back = || {
                self.capture_rule == CaptureRule::NoSnapback
                    && !next.board.capturing_points(&point.into()).is_empty()
            };
            next.is_capture_refused = next.captured() && (takes_ko || snaps_back());
        }
        Some(next)
    }

    pub(super) fn with(&self, board: Board) -> Self {
        Self { board, ..*self }
    }
}
