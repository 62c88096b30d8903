//! The rules of Phutball: positions, placing a man, and jumping.

use std::fmt;
use std::rc::Rc;

use serde::Serialize;

use super::Error;
use crate::points::{Point, Points};

/// A step in columns and rows.
pub(super) type Direction = (i32, i32);

/// The direction in which one point lies from another.
pub(super) fn direction(from: Point, to: Point) -> Direction {
    ((to.column() - from.column()).signum(), (to.row() - from.row()).signum())
}

/// A player, named after the way he plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Side {
    /// Wins when a move ends on or beyond the top row.
    Up,
    /// Wins when a move ends on or beyond row 1.
    Down,
}

impl Side {
    pub(super) fn opponent(self) -> Self {
        if self == Self::Up { Self::Down } else { Self::Up }
    }

    /// The eight directions, those towards this side's goal first.
    pub(super) fn directions(self) -> &'static [Direction; 8] {
        match self {
            Self::Up => &[(0, 1), (-1, 1), (1, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (0, -1)],
            Self::Down => &[(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1), (0, 1)],
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if *self == Self::Up { "Up" } else { "Down" })
    }
}

/// Written as `H11` or `H10-H12-K14`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// A man on a vacant point.
    Place(Point),
    /// The ball's point, then each landing point.
    Jump(Rc<[Point]>),
}

/// A board and the side to move. Written as `15x19 up ball H10 men H11 J13`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) men: Points,
    pub(super) ball: Point,
    pub(super) columns: u8,
    pub(super) rows: u8,
    pub(super) side: Side,
}

impl Position {
    /// The winner, if the game is over.
    pub fn winner(&self) -> Option<Side> {
        match self.ball.row() {
            ..=1 => Some(Side::Down),
            row => (row >= self.rows.into()).then_some(Side::Up),
        }
    }

    /// The position after a move such as `H11` or `H10-H12-K14`.
    pub fn play(&self, text: &str) -> Result<Self, Error> {
        self.apply(&self.read_move(text).map_err(Error::in_move)?)
    }

    /// Returns the position, or an error if the game is over.
    pub(super) fn unfinished(&self) -> Result<&Self, Error> {
        self.winner().map_or(Ok(self), |winner| Err(Error::Finished { winner }))
    }

    pub(super) fn apply(&self, played: &Move) -> Result<Self, Error> {
        if let Some(winner) = self.winner() {
            return Err(Error::GameOver { winner });
        }
        match played {
            &Move::Place(point) if self.vacant().has(point) => Ok(self.place(point)),
            Move::Place(point) => Err(Error::Occupied { point: point.to_string() }),
            Move::Jump(points) => Ok(self.after_hops(points)?.pass()),
        }
    }

    /// Moves the ball along a chain of hops, without ending the turn.
    pub(super) fn after_hops(&self, points: &[Point]) -> Result<Self, Error> {
        let mut position = self.clone();
        if let Some(point) = points.first().filter(|&&point| point != self.ball) {
            return Err(Error::NotFromBall { point: point.to_string(), ball: self.ball.to_string() });
        }
        for &to in points.iter().skip(1) {
            let from = position.ball;
            if !self.on_board(from) {
                return Err(Error::HopAfterEnd { point: from.to_string() });
            }
            let direction = direction(from, to);
            if position.landing(direction) != Some(to) {
                return Err(Error::IllegalHop { from: from.to_string(), to: to.to_string() });
            }
            position.hop(direction, to);
        }
        Ok(position)
    }

    pub(super) fn on_board(&self, point: Point) -> bool {
        (1..=self.rows.into()).contains(&point.row())
    }

    pub(super) fn vacant(&self) -> Points {
        let mut points = &Points::board(self.columns.into(), self.rows.into()) - &self.men;
        points.remove(self.ball);
        points
    }

    pub(super) fn pass(&self) -> Self {
        Self { side: self.side.opponent(), ..self.clone() }
    }

    pub(super) fn place(&self, point: Point) -> Self {
        let mut position = self.pass();
        position.men.insert(point);
        position
    }

    /// The next point from one on the board. It may be beyond a goal line, but not outside the columns.
    pub(super) fn step(&self, from: Point, (right, up): Direction) -> Option<Point> {
        let column = from.column() + right;
        (0..self.columns.into()).contains(&column).then(|| Point::new(column, from.row() + up))
    }

    /// Removes from a set, and returns, the point nearest to the goal of the side to move.
    pub(super) fn take_nearest_goal(&self, points: &mut Points) -> Option<Point> {
        if self.side == Side::Up { points.next_back() } else { points.next() }
    }

    /// The first point without a man in a direction from the ball, and whether men come before it.
    pub(super) fn first_gap(&self, direction: Direction) -> Option<(Point, bool)> {
        let (mut point, mut crossed) = (self.step(self.ball, direction)?, false);
        while self.men.has(point) {
            (point, crossed) = (self.step(point, direction)?, true);
        }
        Some((point, crossed))
    }

    /// Where the ball, which must be on the board, lands if it can jump in a direction.
    pub(super) fn landing(&self, direction: Direction) -> Option<Point> {
        self.first_gap(direction).and_then(|(point, crossed)| crossed.then_some(point))
    }

    /// Moves the ball to its landing point, and removes the men that it crosses.
    pub(super) fn hop(&mut self, (right, up): Direction, landing: Point) {
        while self.ball != landing {
            self.ball = Point::new(self.ball.column() + right, self.ball.row() + up);
            self.men.remove(self.ball);
        }
    }
}
