//! Choosing a move of an SGF game's main line.

use serde::Serialize;
use tsify::Tsify;

use crate::go::{Colour, Error, Record, Sgf};
use crate::points::Point;

/// What a reader needs to choose a move of the main line.
#[derive(Serialize, Tsify)]
#[tsify(rename = "GoOutline")]
pub(crate) struct Outline {
    moves: usize,
    /// The move to open at: a problem's main line is its solution, so it opens at 0, and a game at its end.
    opening: usize,
}

impl Sgf {
    /// A problem sets up white stones, which a handicap does not.
    pub fn outline(&self) -> Result<Outline, Error> {
        let is_problem = !self.replay(0)?.0.board.stones(Colour::White).is_empty();
        Ok(Outline { moves: self.moves(), opening: if is_problem { 0 } else { self.moves() } })
    }

    /// The position after so many moves. If the stones marked there are of one chain, it is the target.
    pub fn after(&self, number: usize) -> Result<Record, Error> {
        if number > self.moves() {
            return Err(Error::NoSuchMove { number, last: self.moves() });
        }
        let (mut record, marks) = self.replay(number)?;
        let board = &record.board;
        let marked = &marks - &board.vacant();
        let is_whole = |&stone: &Point| {
            let chain = board.colour(stone).map(|colour| board.stones(colour).connected(&stone.into()));
            chain.is_some_and(|chain| (&marked - &chain).is_empty())
        };
        record.target = marked.clone().next().filter(is_whole).or(record.target);
        Ok(record)
    }
}
