//! A board on which a target may be marked. This is what the page edits, and what is read from and written as SGF.

use std::fmt::{self, Display};

use super::{Board, Colour, Error, Move, Position};
use crate::points::{Point, Points};

pub(super) struct MarkedBoard {
    pub board: Board,
    /// If this point is vacant, the target has just been captured.
    pub target: Option<Point>,
}

impl MarkedBoard {
    /// Takes the named target, or else the marked stone if there is one, and gives its attacker the move.
    pub fn choose_target(mut self, target: Option<&str>) -> Result<Self, Error> {
        self.target = match target {
            Some(text) if text.trim().is_empty() => return Err(Error::NoTarget),
            Some(text) => Some(self.board.read_point(text)?),
            None => self.target.filter(|&point| self.board.colour(point).is_some()),
        };
        if let Some(point) = self.target {
            let colour =
                self.board.colour(point).ok_or_else(|| Error::EmptyTarget { point: point.to_string() })?;
            self.board.give_turn_to(colour.other());
        }
        Ok(self)
    }

    pub fn position(&self) -> Result<Position, Error> {
        let target = self.target.ok_or(Error::NoTarget)?;
        let defender = self.board.colour(target).ok_or(Error::TargetCaptured)?;
        Ok(Position::with_target(self.board.clone(), target, defender))
    }

    /// Sets up stones, whose points are separated by spaces.
    pub fn build(mut board: Board, black: &str, white: &str) -> Result<Self, Error> {
        for (colour, points) in [(Colour::Black, black), (Colour::White, white)] {
            for point in points.split_whitespace() {
                board.set(&board.read_point(point)?.into(), Some(colour));
            }
        }
        board.validate(&board.points())?;
        Ok(Self { board, target: None })
    }

    pub fn captured(&self) -> bool {
        self.target.is_some_and(|point| self.board.colour(point).is_none())
    }

    /// Plays a point, or `pass`, for the side to move.
    pub fn play(self, played: &str) -> Result<Self, Error> {
        let board = match self.board.read_move(played)? {
            _ if self.captured() => return Err(Error::TargetCaptured),
            Move::Pass => self.board.pass(),
            Move::Place(point) => self.board.place(point).map_err(|illegal| illegal.to_error(point, None))?,
        };
        Ok(Self { board, ..self })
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

/// Writes the canonical SGF. SGF cannot set up a ko, so we write the position before it, and then the capture that
/// made it.
impl Display for MarkedBoard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (mut board, mut capture) = (self.board.clone(), Points::default());
        if let Some(ko) = board.ko.map(Points::from) {
            let taker = board.side.other();
            board.chains(taker, &ko.with_neighbours(board.stones(taker)), &mut |chain, liberties| {
                if liberties.len() == 1 {
                    capture = chain.clone();
                }
            });
            board.set(&capture, None);
            board.set(&ko, Some(board.side));
            board.side = taker;
        }
        write!(f, "(;GM[1]FF[4]SZ[{}", board.columns)?;
        if board.rows != board.columns {
            write!(f, ":{}", board.rows)?;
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

/// Writes SGF, in which `MA` marks the target.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        MarkedBoard { board: self.board.clone(), target: Some(self.target) }.fmt(f)
    }
}
