//! Plays through the main line of an SGF game, to find the position after any of its moves.

use super::sgf::{self, Property, SgfNode};
use super::{Board, Colour, Error, MarkedBoard, Position};
use crate::points::{Point, Points};

/// SGF can list a whole rectangle of points in seven bytes, so the points are limited as well as the bytes.
const MAX_POINTS: usize = 1_000_000;

/// A column and a row, from the top left, which need not be on the board.
type Coordinates = (u8, u8);
/// Older versions of SGF write a pass as `tt`.
const OLD_PASS: Coordinates = (19, 19);

impl Position {
    /// The end of an SGF game's main line, with a target such as `E5`. The other colour is to move.
    pub fn new(sgf: &str, target: &str) -> Result<Self, Error> {
        MarkedBoard::read(sgf)?.choose_target(Some(target))?.position()
    }
}

impl MarkedBoard {
    /// The position at the end of an SGF game's main line.
    pub fn read(text: &str) -> Result<Self, Error> {
        Sgf::parse(text)?.end()
    }
}

/// The main line of a text's first game.
pub(super) struct Sgf(Vec<SgfNode>);

impl Sgf {
    pub fn parse(text: &str) -> Result<Self, Error> {
        let sgf = Self(sgf::main_line(text)?);
        if sgf.setting("GM").is_some_and(|game| game.values[0].parse::<usize>().is_ok_and(|game| game != 1)) {
            return Err(Error::NotGo);
        }
        let values = sgf.0.iter().flatten().flat_map(|property| &property.values);
        let areas =
            values.filter_map(|value| rectangle(value)).map(|(columns, rows)| columns.len() * rows.len());
        if areas.sum::<usize>() > MAX_POINTS {
            return Err(Error::SgfTooManyPoints { limit: MAX_POINTS });
        }
        Ok(sgf)
    }

    /// A property of the whole game. Some programs write an empty one for "none".
    fn setting(&self, name: &str) -> Option<&Property> {
        self.0.first()?.iter().find(|property| property.name == name && !property.values[0].is_empty())
    }

    fn empty_board(&self) -> Result<Board, Error> {
        let Some(size @ Property { values, .. }) = self.setting("SZ") else { return Board::new(19, 19) };
        let (columns, rows) = values[0].split_once(':').unwrap_or((&values[0], &values[0]));
        match (columns.trim().parse(), rows.trim().parse(), values.len()) {
            (Ok(columns), Ok(rows), 1) => Board::new(columns, rows),
            _ => Err(size.bad_value()),
        }
    }

    /// The handicap that `HA` gives, if the game has no stones for it: none are set up, and Black does not begin by
    /// playing them.
    pub(super) fn missing_handicap(&self) -> Option<usize> {
        let handicap = self.setting("HA")?.values[0].parse().ok().filter(|&stones| stones > 1)?;
        let placed = self.0.iter().flat_map(|node| named(node, &["AB", "B", "W"]));
        let opening: Vec<&str> = placed.map(|property| property.name.as_str()).take(2).collect();
        (!matches!(opening[..], ["AB", ..] | ["B", "B" | "AB"])).then_some(handicap)
    }

    pub(super) fn moves(&self) -> usize {
        self.0.iter().flat_map(moves_in).count()
    }

    /// The position at the end. The latest lone `MA` mark is the target, until another stone takes its point.
    pub fn end(&self) -> Result<MarkedBoard, Error> {
        Ok(self.replay(usize::MAX)?.0)
    }

    /// Plays up to `limit` moves. It also returns the points marked since the last of them.
    pub(super) fn replay(&self, limit: usize) -> Result<(MarkedBoard, Points), Error> {
        let (mut board, mut target) = (self.empty_board()?, None);
        let (mut number, mut marks) = (0, Points::default());
        for node in &self.0 {
            let (moves, allowed) = (moves_in(node).count(), limit - number);
            // Some programs put the first move in the node that sets up the stones.
            if allowed == 0 && moves > 0 && named(node, &["AB", "AW"]).next().is_none() {
                break;
            }
            let before = target.and_then(|point| board.colour(point));
            set_up(&mut board, node)?;
            for played in moves_in(node).take(allowed) {
                number += 1;
                play(&mut board, played, number)?;
                marks = Points::default();
            }
            target.take_if(|&mut point| board.colour(point).is_some_and(|now| Some(now) != before));
            for mark in named(node, &["TR", "SQ", "CR", "MA"]) {
                let coordinates = coordinates(mark).unwrap_or_default();
                let mut points = coordinates.iter().filter_map(|&place| locate(&board, place).ok());
                marks |= &points.clone().collect();
                if mark.name == "MA" && coordinates.len() == 1 {
                    target = points.next();
                }
            }
            if moves > allowed {
                break;
            }
        }
        Ok((MarkedBoard { board, target }, marks))
    }
}

fn named<'a>(node: &'a SgfNode, names: &'a [&str]) -> impl Iterator<Item = &'a Property> {
    node.iter().filter(|property| names.contains(&property.name.as_str()))
}

fn moves_in(node: &SgfNode) -> impl Iterator<Item = &Property> {
    named(node, &["B", "W"])
}

/// Places and removes stones, and gives the turn.
fn set_up(board: &mut Board, node: &SgfNode) -> Result<(), Error> {
    let mut changed = Points::default();
    for property in node {
        let colour = match (property.name.as_str(), property.values[0].as_str()) {
            ("AB", _) | ("PL", "B" | "b" | "1") => Some(Colour::Black),
            ("AW", _) | ("PL", "W" | "w" | "2") => Some(Colour::White),
            ("AE", _) => None,
            _ => continue,
        };
        if let ("PL", Some(side)) = (property.name.as_str(), colour) {
            board.give_turn_to(side);
            continue;
        }
        for place in coordinates(property)? {
            let point = locate(board, place)?.into();
            board.set(&point, colour);
            changed |= &point;
        }
    }
    board.validate(&changed)
}

fn play(board: &mut Board, played: &Property, number: usize) -> Result<(), Error> {
    board.give_turn_to(if played.name == "B" { Colour::Black } else { Colour::White });
    *board = match coordinates(played)?[..] {
        [] | [OLD_PASS] => board.pass(),
        [place] => {
            let point = locate(board, place)?;
            board.place_recorded(point).map_err(|illegal| illegal.to_error(point, Some(number)))?
        }
        _ => return Err(played.bad_value()),
    };
    Ok(())
}

/// The places that a property lists.
fn coordinates(property: &Property) -> Result<Vec<Coordinates>, Error> {
    let mut coordinates = Vec::new();
    for value in property.values.iter().filter(|value| !value.is_empty()) {
        let (columns, rows) = rectangle(value).ok_or_else(|| property.bad_value())?;
        coordinates.extend(columns.flat_map(|column| rows.clone().map(move |row| (column, row))));
    }
    Ok(coordinates)
}

/// The columns and the rows of a value such as `cd` or `aa:cc`.
fn rectangle(value: &str) -> Option<(std::ops::Range<u8>, std::ops::Range<u8>)> {
    let index = |letter: u8| match letter {
        b'a'..=b'z' => Some(letter - b'a'),
        b'A'..=b'Z' => Some(letter - b'A' + 26),
        _ => None,
    };
    let span = |from, to| index(from).zip(index(to)).map(|(from, to)| from.min(to)..from.max(to) + 1);
    match *value.as_bytes() {
        [column, row] => span(column, column).zip(span(row, row)),
        [left, top, b':', right, bottom] => span(left, right).zip(span(top, bottom)),
        _ => None,
    }
}

fn locate(board: &Board, (x, y): Coordinates) -> Result<Point, Error> {
    if x >= board.columns || y >= board.rows {
        let letter = |index: u8| char::from(if index < 26 { b'a' + index } else { b'A' + (index - 26) });
        return Err(board.off_board(&format!("[{}{}]", letter(x), letter(y))));
    }
    Ok(Point::new(x.into(), (board.rows - y).into()))
}
