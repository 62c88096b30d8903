//! Reads and writes positions and moves as text.

use std::fmt;
use std::str::FromStr;

use super::words::{is, number, side, size, words};
use super::{Error, Move, Position, Side, diagram};
use crate::error::excerpt;
use crate::points::{Point, Points};

const MAX_TEXT: usize = 1 << 16;

fn within_limit(text: &str) -> Result<&str, Error> {
    if text.len() > MAX_TEXT { Err(Error::PositionTooLong { limit: MAX_TEXT }) } else { Ok(text) }
}

/// Whether the words hold "ball" and then a point, which no diagram does.
fn names_ball(words: &[&str]) -> bool {
    words.windows(2).any(|pair| is(pair[0], "ball") && pair[1].get(1..).and_then(number).is_some())
}

impl Position {
    /// The empty board of a size such as `15x19`, with the ball in the centre and Up to move.
    pub fn start(text: &str) -> Result<Self, Error> {
        let (columns, rows) = size(text).ok_or_else(|| Error::NotAPitch { text: excerpt(text) })?;
        if columns.max(rows) > 19 {
            return Err(Error::PitchTooLarge { size: excerpt(text) });
        } else if columns.min(rows) < 5 {
            return Err(Error::PitchTooSmall { size: excerpt(text) });
        }
        let ball = Point::new((columns as i32 - 1) / 2, (rows as i32 + 1) / 2);
        Ok(Self { men: Points::default(), ball, columns: columns as u8, rows: rows as u8, side: Side::Up })
    }

    pub(super) fn size(&self) -> String {
        format!("{}x{}", self.columns, self.rows)
    }

    /// Reads a point of the board or, for the ball, of the row beyond either goal line.
    fn read_point(&self, word: &str, ball: bool) -> Result<Point, Error> {
        let point = || excerpt(word).to_ascii_uppercase();
        let (letter, row) = match (word.bytes().next(), word.get(1..).and_then(number)) {
            (Some(letter), Some(row)) if letter.is_ascii_alphabetic() => (letter, row as i32),
            _ => return Err(Error::NotAPoint { text: excerpt(word) }),
        };
        let column = Point::column_of(letter).ok_or_else(|| Error::ColumnI { point: point() })?;
        let rows = 1 - i32::from(ball)..=i32::from(self.rows) + i32::from(ball);
        if column >= self.columns.into() || !rows.contains(&row) {
            return Err(Error::OffBoard { point: point(), size: self.size() });
        }
        Ok(Point::new(column, row))
    }

    /// Reads points joined by hyphens, any of which may be beyond a goal line.
    pub(super) fn read_chain(&self, text: &str) -> Result<Vec<Point>, Error> {
        within_limit(text)?.split(['-', '–']).map(|word| self.read_point(word.trim(), true)).collect()
    }

    pub(super) fn read_move(&self, text: &str) -> Result<Move, Error> {
        let points = self.read_chain(text)?;
        Ok(if points.len() > 1 {
            Move::Jump(points.into())
        } else {
            Move::Place(self.read_point(text.trim(), false)?)
        })
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let words = words(within_limit(text)?);
        if !names_ball(&words) && text.trim_ascii().contains('\n') && text.contains(['.', '+', '·', '@']) {
            return diagram::read(text);
        }
        // "15 x 19" is up to three words.
        let mut joined = String::new();
        let last = words.iter().take(3).position(|word| {
            joined += word;
            size(&joined).is_some()
        });
        let mut position = Self::start(if last.is_some() { &joined } else { words.first().unwrap_or(&"") })?;
        let mut words = words[last.map_or(0, |last| last + 1)..].iter().copied();
        let unexpected = |word| Error::UnexpectedWord { text: excerpt(word) };
        position.side = match words.next() {
            Some(word) if !is(word, "ball") => side(word).ok_or_else(|| unexpected(word))?,
            _ => return Err(Error::NoSide),
        };
        position.ball = match (words.next(), words.next()) {
            (Some(word), Some(point)) if is(word, "ball") => position.read_point(point, true)?,
            _ => return Err(Error::NoBall),
        };
        for (index, word) in words.enumerate() {
            if is(word, "ball") {
                return Err(Error::SeveralBalls);
            } else if is(word, "men") != (index == 0) {
                return Err(unexpected(word));
            } else if index > 0 {
                let man = position.read_point(word, false)?;
                if man == position.ball {
                    return Err(Error::ManOnBall { point: man.to_string() });
                } else if position.men.has(man) {
                    return Err(Error::RepeatedMan { point: man.to_string() });
                }
                position.men.insert(man);
            }
        }
        Ok(position)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{} {} ball {}",
            self.size(),
            if self.side == Side::Up { "up" } else { "down" },
            self.ball
        )?;
        for (index, man) in self.men.clone().enumerate() {
            write!(f, "{} {man}", if index == 0 { " men" } else { "" })?;
        }
        Ok(())
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(f),
            Self::Jump(points) => points
                .iter()
                .enumerate()
                .try_for_each(|(hop, point)| write!(f, "{}{point}", if hop == 0 { "" } else { "-" })),
        }
    }
}
