//! Opens a user's SGF game at a chosen move of its main line.

use serde::Serialize;

use crate::go::{Colour, Error, MarkedBoard, Sgf};
use crate::points::Point;

/// What a reader needs to choose a move of the main line.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "GoOutline", missing_as_null))]
pub struct Outline {
    moves: usize,
    /// The move to open at. The main line of a problem is its solution, so a problem opens at 0. A game opens at its
    /// end.
    opening: usize,
    /// The handicap that the game declares, if it has no stones for it. The position may then not be the one meant.
    handicap: Option<usize>,
    /// The same, in English.
    warning: Option<String>,
}

/// Counts the moves of a game, and chooses the one to open it at.
pub fn outline(text: &str) -> Result<Outline, Error> {
    let sgf = Sgf::parse(text)?;
    // A problem sets up white stones before the first move. A handicap game sets up only black ones.
    let (setup, _marks) = sgf.replay(0)?;
    let is_problem = !setup.board.stones(Colour::White).is_empty();
    let handicap = sgf.missing_handicap();
    let warning = handicap
        .map(|stones| format!("The SGF has HA[{stones}] but no handicap stones, so none were placed."));
    Ok(Outline { moves: sgf.moves(), opening: if is_problem { 0 } else { sgf.moves() }, handicap, warning })
}

/// The position after `moves` moves, or else at the end, as SGF in our own form and with the attacker to move.
/// Without `target`, the marked stone is the target, if there is one.
pub fn read(text: &str, moves: Option<usize>, target: Option<&str>) -> Result<String, Error> {
    let sgf = Sgf::parse(text)?;
    let board = moves.map_or_else(|| sgf.end(), |number| sgf.after(number))?;
    Ok(board.choose_target(target)?.to_string())
}

impl Sgf {
    /// The position after `number` moves. If all the stones marked there are connected, they are the ones to capture.
    fn after(&self, number: usize) -> Result<MarkedBoard, Error> {
        if number > self.moves() {
            return Err(Error::NoSuchMove { number, last: self.moves() });
        }
        let (mut marked, marks) = self.replay(number)?;
        let board = &marked.board;
        let stones = &marks - &board.vacant();
        let holds_all_marks = |&stone: &Point| {
            let chain = board.colour(stone).map(|colour| board.stones(colour).connected(&stone.into()));
            chain.is_some_and(|chain| (&stones - &chain).is_empty())
        };
        marked.target = stones.clone().next().filter(holds_all_marks).or(marked.target);
        Ok(marked)
    }
}
