//! Building a record, playing on it, and writing it out.

use crate::go::{Board, Colour, Error, Move, Record};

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
}
