//! Building a record, playing on it, and writing it out.

use std::fmt::{self, Display};

use crate::go::{Board, Colour, Error, Move, Record};
use crate::points::Points;

impl Record {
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

    pub(super) fn captured(&self) -> bool {
        self.target.is_some_and(|point| self.board.colour(point).is_none())
    }

    /// Plays a point, or `pass`, for the side to move.
    pub fn play(self, played: &str) -> Result<Self, Error> {
        let board = match self.board.read_move(played)? {
            _ if self.captured() => return Err(Error::TargetCaptured),
            Move::Pass => self.board.pass(),
            Move::Place(point) => self.board.place(point).map_err(|foul| foul.at(point, None))?,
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
