//! A position as people pass it around: a board, perhaps with a target, written as SGF.

use super::standard::Standard;
use super::{Board, Error, Position, Sgf};
use crate::points::Point;

pub(crate) struct Record {
    pub(super) board: Board,
    /// On a vacant point, it means that the side to move has just lost the target.
    pub(super) target: Option<Point>,
}

impl Record {
    /// The position at the end of an SGF game's main line.
    pub fn read(text: &str) -> Result<Self, Error> {
        Sgf::parse(text)?.end()
    }

    /// Takes the named target, or else the marked stone if there is one, and gives its attacker the move.
    pub fn aim(mut self, target: Option<&str>) -> Result<Self, Error> {
        self.target = match target {
            Some(text) if text.trim().is_empty() => return Err(Error::NoTarget),
            Some(text) => Some(self.board.read_point(text)?),
            None => self.target.filter(|&point| self.board.colour(point).is_some()),
        };
        if let Some(point) = self.target {
            let colour =
                self.board.colour(point).ok_or_else(|| Error::EmptyTarget { point: point.to_string() })?;
            self.board.turn_to(colour.other());
        }
        Ok(self)
    }

    pub fn position(&self) -> Result<Position, Error> {
        let target = self.target.ok_or(Error::NoTarget)?;
        let defender = self.board.colour(target).ok_or(Error::TargetCaptured)?;
        Ok(Position {
            board: self.board.clone(),
            target,
            defender,
            standard: Standard::Any,
            is_spoilt: false,
        })
    }
}
