//! The captures that a player would accept. The rules count any, even one that the defender can at once undo.

use super::{Board, Position};
use crate::points::{Point, Points};

/// What counts as a capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Hash)]
pub(super) enum Standard {
    Any,
    /// The defender may always retake a ko, and the last move may not take one.
    KoFree,
    /// Nor may the capturing stones be left in atari.
    Clean,
}

impl Position {
    /// The position after a stone of the side to move, if that is legal.
    pub(super) fn place(&self, point: Point) -> Option<Self> {
        let mut next = self.with(self.board.place(point).ok()?);
        if self.standard != Standard::Any && next.board.side == self.defender {
            let takes_ko = next.board.ko.take().is_some();
            let snaps_back =
                || self.standard == Standard::Clean && !next.board.captures(&point.into()).is_empty();
            next.is_spoilt = next.captured() && (takes_ko || snaps_back());
        }
        Some(next)
    }
}

impl Board {
    /// The points that show that a capture leaves its stones two liberties, or else which stones it takes.
    pub(super) fn reads_after_capture(&self, point: Point) -> Points {
        let safety = self.place(point).map(|next| next.reads_against_capture(&point.into()));
        &self.reads(point) | &safety.unwrap_or_default()
    }
}
