//! Generates the jumps from a position one at a time, because a crowded board has far too many to hold.

use super::{Error, Move, Position};
use crate::points::{Point, Points};

/// The most moves that [`Position::moves`] lists.
pub const MAX_MOVES: usize = 100_000;

/// A depth-first search of the chains of hops. A move may stop after any hop, so each step yields a move.
pub(super) struct Jumps {
    /// The board after each hop of the current chain, and how many directions have been tried from it.
    stack: Vec<(Position, usize)>,
    /// The path set so far: the first vacant point in each direction tried. No other vacant point has been looked at.
    pub path: Points,
    /// The men that have been looked at. Some were jumped, and others form a line to the side edge, which prevents a
    /// jump.
    pub men: Points,
}

impl Jumps {
    pub fn new(position: &Position) -> Self {
        let mut stack = Vec::with_capacity(6);
        stack.push((position.clone(), 0));
        Self { stack, path: Points::default(), men: Points::default() }
    }

    /// The move to the position last returned.
    pub fn last_move(&self) -> Move {
        Move::Jump(self.stack.iter().map(|(position, _)| position.ball).collect())
    }
}

impl Iterator for Jumps {
    type Item = Position;

    fn next(&mut self) -> Option<Position> {
        loop {
            let (position, tried) = self.stack.last_mut()?;
            let Some(&direction) =
                position.side.directions().get(*tried).filter(|_| position.on_board(position.ball))
            else {
                self.stack.pop();
                continue;
            };
            *tried += 1;
            let step = |&point: &Point| position.step(point, direction);
            let line = std::iter::successors(Some(position.ball), |point| {
                step(point).filter(|&next| position.men.has(next))
            });
            line.skip(1).for_each(|man| self.men.insert(man));
            let Some((gap, crossed)) = position.first_gap(direction) else { continue };
            self.path.insert(gap);
            if crossed {
                let mut next = position.clone();
                next.hop(direction, gap);
                let ended = next.pass();
                self.stack.push((next, 0));
                return Some(ended);
            }
        }
    }
}

impl Position {
    /// Every legal move, placements first. More than 100,000 is an error.
    pub fn moves(&self) -> Result<Vec<String>, Error> {
        if self.winner().is_some() {
            return Ok(Vec::new());
        }
        let mut moves: Vec<_> = self.vacant().map(|point| point.to_string()).collect();
        // Counting first is far cheaper than writing chains only to drop them.
        if Jumps::new(self).nth(MAX_MOVES - moves.len()).is_some() {
            return Err(Error::TooManyJumps { limit: MAX_MOVES });
        }
        let mut jumps = Jumps::new(self);
        while jumps.next().is_some() {
            moves.push(jumps.last_move().to_string());
        }
        Ok(moves)
    }
}
