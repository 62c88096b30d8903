//! A position as people pass it around: a board, perhaps with a target, written as SGF.

use std::fmt::{self, Display};

use super::{Board, Colour, Error, Position, Sgf};
use crate::points::{Point, Points};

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
        Ok(Position::with_target(self.board.clone(), target, defender))
    }

    /// Writes a property, unless it has no point.
    fn write(&self, f: &mut fmt::Formatter, mut name: &str, points: &Points) -> fmt::Result {
        for point in points.clone() {
            let letter = |index: i32| char::from(b'a' + index as u8);
            let (x, y) = (letter(point.column()), letter(i32::from(self.board.rows) - point.row()));
            write!(f, "{}[{x}{y}]", std::mem::take(&mut name))?;
        }
        Ok(())
    }
}

/// The canonical text. SGF cannot set up a ko, so one is written as the capture that made it.
impl Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (mut board, mut capture) = (self.board.clone(), Points::default());
        if let Some(ko) = board.ko.map(Points::from) {
            let taker = board.side.other();
            board.chains(taker, &ko.spread(board.stones(taker)), &mut |chain, liberties| {
                if liberties.len() == 1 {
                    capture = chain.clone();
                }
            });
            board.set(&capture, None);
            board.set(&ko, Some(board.side));
            board.side = taker;
        }
        write!(f, "(;GM[1]FF[4]SZ[{}", usize::from(board.columns))?;
        if board.rows != board.columns {
            write!(f, ":{}", usize::from(board.rows))?;
        }
        let (turn, played) = if board.side == Colour::Black { ("]PL[B]", ";B") } else { ("]PL[W]", ";W") };
        f.write_str(turn)?;
        self.write(f, "AB", board.stones(Colour::Black))?;
        self.write(f, "AW", board.stones(Colour::White))?;
        self.write(f, played, &capture)?;
        self.write(f, "MA", &self.target.into_iter().collect())?;
        f.write_str(")")
    }
}
