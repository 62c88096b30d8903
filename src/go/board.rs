//! The rules of Go: chains, liberties and captures. Suicide is forbidden, and so is retaking a ko at once.

use std::fmt;

use serde::Serialize;

use super::Error;
use crate::error::excerpt;
use crate::points::{Point, Points};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "GoColour"))]
pub(super) enum Colour {
    Black,
    White,
}

impl Colour {
    pub fn other(self) -> Self {
        if self == Self::Black { Self::White } else { Self::Black }
    }
}

/// Written as `E5` or `pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// A stone on a vacant point.
    Place(Point),
    /// No stone.
    Pass,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Self::Place(point) = self { point.fmt(f) } else { f.write_str("pass") }
    }
}

/// Why a stone may not be placed.
#[derive(Clone, Copy)]
pub(super) enum IllegalMove {
    Occupied,
    Suicide,
    Ko,
}

impl IllegalMove {
    /// Makes the error to report. `number` is the number of the move, if it comes from a game record.
    #[cold]
    pub fn to_error(self, point: Point, number: Option<usize>) -> Error {
        let point = point.to_string();
        match self {
            Self::Occupied => Error::StoneInTheWay { point, number },
            Self::Suicide => Error::Suicide { point, number },
            Self::Ko => Error::Ko { point, number },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Board {
    pub columns: u8,
    pub rows: u8,
    /// Black's stones, then White's.
    pub stones: [Points; 2],
    pub side: Colour,
    /// Where the side to move may not retake at once.
    pub ko: Option<Point>,
}

impl Board {
    /// An empty board, with Black to move.
    pub fn new(columns: usize, rows: usize) -> Result<Self, Error> {
        if columns.max(rows) > 19 {
            return Err(Error::GobanTooLarge { columns, rows });
        } else if columns.min(rows) < 5 {
            return Err(Error::GobanTooSmall { columns, rows });
        }
        Ok(Self::empty(columns as u8, rows as u8))
    }

    /// Like [`new`](Self::new), for a size that is known to be allowed.
    pub fn empty(columns: u8, rows: u8) -> Self {
        Self { columns, rows, stones: Default::default(), side: Colour::Black, ko: None }
    }

    pub fn points(&self) -> Points {
        Points::board(self.columns.into(), self.rows.into())
    }

    pub fn stones(&self, colour: Colour) -> &Points {
        &self.stones[colour as usize]
    }

    pub fn vacant(&self) -> Points {
        &self.points() - &(&self.stones[0] | &self.stones[1])
    }

    pub fn colour(&self, point: Point) -> Option<Colour> {
        [Colour::Black, Colour::White].into_iter().find(|&colour| self.stones(colour).has(point))
    }

    /// Visits each chain of a colour that has a stone in a set, with its liberties.
    pub fn chains(&self, colour: Colour, set: &Points, visit: &mut dyn FnMut(&Points, Points)) {
        let (mut left, vacant) = (set & self.stones(colour), self.vacant());
        while let Some(stone) = left.next() {
            let chain = self.stones(colour).connected(&stone.into());
            visit(&chain, chain.with_neighbours(&vacant));
            left = &left - &chain;
        }
    }

    /// The chains of a colour that have a stone in or beside a set, and no liberty.
    pub fn without_liberties(&self, colour: Colour, set: &Points) -> Points {
        let mut dead = Points::default();
        self.chains(colour, &set.with_neighbours(self.stones(colour)), &mut |chain, liberties| {
            if liberties.is_empty() {
                dead |= chain;
            }
        });
        dead
    }

    pub fn pass(&self) -> Self {
        Self { side: self.side.other(), ko: None, ..self.clone() }
    }

    /// Makes it the turn of a colour. If the turn changes, any ko is lifted, since it applied only to the other
    /// colour.
    pub fn give_turn_to(&mut self, side: Colour) {
        if self.side != side {
            *self = self.pass();
        }
    }

    pub fn place(&self, point: Point) -> Result<Self, IllegalMove> {
        if self.colour(point).is_some() {
            return Err(IllegalMove::Occupied);
        } else if self.ko == Some(point) {
            return Err(IllegalMove::Ko);
        }
        let (mut next, stone) = (self.pass(), Points::from(point));
        next.stones[self.side as usize].insert(point);
        let mut captured = next.without_liberties(next.side, &stone);
        next.stones[next.side as usize] = self.stones(next.side) - &captured;

        // This is the stone and its neighbours that the opponent does not hold. If it is only the stone, and exactly
        // one stone was captured, the opponent could capture straight back: that is a ko.
        let neighbourhood = stone.with_neighbours(&(&self.points() - self.stones(next.side)));
        if captured.len() == 1 && neighbourhood.len() == 1 {
            next.ko = captured.next();
        } else if captured.is_empty()
            && (&neighbourhood - next.stones(self.side)).is_empty()
            && !next.without_liberties(self.side, &stone).is_empty()
        {
            return Err(IllegalMove::Suicide);
        }
        Ok(next)
    }

    /// Plays a move from a game record, which may follow other rules. So retaking a ko and suicide are both allowed.
    pub fn place_recorded(&self, point: Point) -> Result<Self, IllegalMove> {
        match (Self { ko: None, ..self.clone() }).place(point) {
            Err(IllegalMove::Suicide) => {
                let (mut next, stone) = (self.pass(), Points::from(point));
                next.set(&stone, Some(self.side));
                next.set(&next.without_liberties(self.side, &stone), None);
                Ok(next)
            }
            other => other,
        }
    }

    /// Puts stones on points, or clears them, and captures nothing.
    pub fn set(&mut self, points: &Points, colour: Option<Colour>) {
        self.stones.iter_mut().for_each(|stones| *stones = &*stones - points);
        if let Some(colour) = colour {
            self.stones[colour as usize] |= points;
        }
        self.ko = None;
    }

    /// Returns an error if a chain in or beside a set of points has no liberties.
    pub fn validate(&self, set: &Points) -> Result<(), Error> {
        let mut dead =
            &self.without_liberties(Colour::Black, set) | &self.without_liberties(Colour::White, set);
        dead.next().map_or(Ok(()), |point| Err(Error::NoLiberties { point: point.to_string() }))
    }

    /// The point that text such as `E5` names.
    pub fn read_point(&self, text: &str) -> Result<Point, Error> {
        let text = text.trim();
        let column = text.bytes().next().and_then(Point::column_of);
        let row = text.get(1..).filter(|row| !row.starts_with('+')).and_then(|row| row.parse::<usize>().ok());
        let (Some(column), Some(row)) = (column, row) else {
            return Err(Error::NotAnIntersection { text: excerpt(text) });
        };
        if column >= self.columns.into() || !(1..=self.rows.into()).contains(&row) {
            return Err(self.off_board(text));
        }
        Ok(Point::new(column, row as i32))
    }

    #[cold]
    pub fn off_board(&self, text: &str) -> Error {
        Error::OffTheGoban { text: excerpt(text), columns: self.columns.into(), rows: self.rows.into() }
    }

    pub fn read_move(&self, text: &str) -> Result<Move, Error> {
        if text.trim().eq_ignore_ascii_case("pass") {
            Ok(Move::Pass)
        } else {
            self.read_point(text).map(Move::Place)
        }
    }
}
