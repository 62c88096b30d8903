//! The rules: chains, liberties, captures, no suicide and simple ko.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Error;
use crate::error::excerpt;
use crate::points::{Point, Points};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "GoColour"))]
pub(crate) enum Colour {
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
pub(super) enum Foul {
    Occupied,
    Suicide,
    Ko,
}

impl Foul {
    /// `number` counts the moves of a game record.
    #[cold]
    pub fn at(self, point: Point, number: Option<usize>) -> Error {
        let point = point.to_string();
        match self {
            Self::Occupied => Error::StoneInTheWay { point, number },
            Self::Suicide => Error::Suicide { point, number },
            Self::Ko => Error::Ko { point, number },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub(super) columns: u8,
    pub(super) rows: u8,
    /// Black's, then White's.
    pub(super) stones: [Points; 2],
    pub(super) side: Colour,
    /// Where the side to move may not retake at once.
    pub(super) ko: Option<Point>,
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
    pub(super) fn empty(columns: u8, rows: u8) -> Self {
        Self { columns, rows, stones: Default::default(), side: Colour::Black, ko: None }
    }

    pub(super) fn points(&self) -> Points {
        Points::board(self.columns.into(), self.rows.into())
    }

    pub(super) fn stones(&self, colour: Colour) -> &Points {
        &self.stones[colour as usize]
    }

    pub(super) fn vacant(&self) -> Points {
        &self.points() - &(&self.stones[0] | &self.stones[1])
    }

    pub(super) fn colour(&self, point: Point) -> Option<Colour> {
        [Colour::Black, Colour::White].into_iter().find(|&colour| self.stones(colour).has(point))
    }

    /// Visits each chain of a colour that has a stone in a set, with its liberties.
    pub(super) fn chains(&self, colour: Colour, set: &Points, visit: &mut dyn FnMut(&Points, Points)) {
        let (mut left, vacant) = (set & self.stones(colour), self.vacant());
        while let Some(stone) = left.next() {
            let chain = self.stones(colour).connected(&stone.into());
            visit(&chain, chain.spread(&vacant));
            left = &left - &chain;
        }
    }

    /// The chains of a colour that have a stone in or beside a set, and no liberty.
    pub(super) fn smothered(&self, colour: Colour, set: &Points) -> Points {
        let mut smothered = Points::default();
        self.chains(colour, &set.spread(self.stones(colour)), &mut |chain, liberties| {
            if liberties.is_empty() {
                smothered |= chain;
            }
        });
        smothered
    }

    pub(super) fn pass(&self) -> Self {
        Self { side: self.side.other(), ko: None, ..self.clone() }
    }

    /// Gives the move to a colour. A ko binds only the side that was to move.
    pub(super) fn turn_to(&mut self, side: Colour) {
        if self.side != side {
            *self = self.pass();
        }
    }

    pub(super) fn place(&self, point: Point) -> Result<Self, Foul> {
        if self.colour(point).is_some() {
            return Err(Foul::Occupied);
        } else if self.ko == Some(point) {
            return Err(Foul::Ko);
        }
        let (mut next, stone) = (self.pass(), Points::from(point));
        next.stones[self.side as usize].insert(point);
        let mut captured = next.smothered(next.side, &stone);
        next.stones[next.side as usize] = self.stones(next.side) - &captured;

        // The stone itself, and the neighbours through which it can have a liberty.
        let room = stone.spread(&(&self.points() - self.stones(next.side)));
        if captured.len() == 1 && room.len() == 1 {
            next.ko = captured.next();
        } else if captured.is_empty()
            && (&room - next.stones(self.side)).is_empty()
            && !next.smothered(self.side, &stone).is_empty()
        {
            return Err(Foul::Suicide);
        }
        Ok(next)
    }

    /// Plays a recorded move, which other rules may have allowed: a ko is retaken, and a suicide is carried out.
    pub(super) fn force(&self, point: Point) -> Result<Self, Foul> {
        match (Self { ko: None, ..self.clone() }).place(point) {
            Err(Foul::Suicide) => {
                let (mut next, stone) = (self.pass(), Points::from(point));
                next.set(&stone, Some(self.side));
                next.set(&next.smothered(self.side, &stone), None);
                Ok(next)
            }
            other => other,
        }
    }

    /// Puts stones on points, or clears them, and captures nothing.
    pub(super) fn set(&mut self, points: &Points, colour: Option<Colour>) {
        self.stones.iter_mut().for_each(|stones| *stones = &*stones - points);
        if let Some(colour) = colour {
            self.stones[colour as usize] |= points;
        }
        self.ko = None;
    }

    /// Refuses a chain with no liberties in or beside a set.
    pub(super) fn validate(&self, set: &Points) -> Result<(), Error> {
        let mut smothered = &self.smothered(Colour::Black, set) | &self.smothered(Colour::White, set);
        smothered.next().map_or(Ok(()), |point| Err(Error::NoLiberties { point: point.to_string() }))
    }

    /// The point that text such as `E5` names.
    pub(super) fn read_point(&self, text: &str) -> Result<Point, Error> {
        let text = text.trim();
        let column = text.bytes().next().and_then(Point::column_of);
        let row = text.get(1..).filter(|row| !row.starts_with('+')).and_then(|row| row.parse::<usize>().ok());
        let (Some(column), Some(row)) = (column, row) else {
            return Err(Error::NotAnIntersection { text: excerpt(text) });
        };
        if column >= self.columns.into() || !(1..=self.rows.into()).contains(&row) {
            return Err(self.outside(text));
        }
        Ok(Point::new(column, row as i32))
    }

    #[cold]
    pub(super) fn outside(&self, text: &str) -> Error {
        Error::OffTheGoban { text: excerpt(text), columns: self.columns.into(), rows: self.rows.into() }
    }

    pub(super) fn read_move(&self, text: &str) -> Result<Move, Error> {
        if text.trim().eq_ignore_ascii_case("pass") {
            Ok(Move::Pass)
        } else {
            self.read_point(text).map(Move::Place)
        }
    }
}
