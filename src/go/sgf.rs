//! Plays through the main line of an SGF game.

use serde::Serialize;
use sgf_parse::go::{self, Prop};
use sgf_parse::{Color, GameTree, SgfNode};

use super::{Board, Colour, Error, Record, guard};
use crate::error::excerpt;
use crate::grid::{Point, Points};

/// The main line of a text's first game.
pub(crate) struct Sgf(SgfNode<Prop>);

/// What a reader needs to choose a move of the main line.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "GoOutline"))]
pub(crate) struct Outline {
    moves: usize,
    /// The move to open at: a problem's main line is its solution, so it opens at 0, and a game at its end.
    opening: usize,
}

impl Sgf {
    pub fn parse(text: &str) -> Result<Self, Error> {
        let games = sgf_parse::parse(&guard::main_line(text)?).map_err(|_| Error::NotGo)?;
        match games.into_iter().next() {
            Some(GameTree::GoGame(root)) => Ok(Self(root)),
            _ => Err(Error::NotGo),
        }
    }

    fn moves(&self) -> usize {
        self.0.main_variation().flat_map(moves_in).count()
    }

    /// A problem sets up white stones, which a handicap does not.
    pub fn outline(&self) -> Result<Outline, Error> {
        let is_problem = !self.replay(0)?.0.board.stones(Colour::White).is_empty();
        Ok(Outline { moves: self.moves(), opening: if is_problem { 0 } else { self.moves() } })
    }

    /// The position at the end. The latest lone `MA` mark is the target.
    pub fn end(&self) -> Result<Record, Error> {
        Ok(self.replay(usize::MAX)?.0)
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
            let chain = board.colour(stone).map(|colour| board.connected(colour, &stone.into()));
            chain.is_some_and(|chain| (&marked - &chain).is_empty())
        };
        record.target = marked.clone().next().filter(is_whole).or(record.target);
        Ok(record)
    }

    /// Plays up to `limit` moves. It also returns the points marked since the last of them.
    fn replay(&self, limit: usize) -> Result<(Record, Points), Error> {
        let size =
            self.0.properties().find_map(|prop| if let Prop::SZ(size) = prop { Some(*size) } else { None });
        let (columns, rows) = size.unwrap_or((19, 19));
        let mut record = Record { board: Board::new(columns.into(), rows.into())?, target: None };
        let (mut number, mut marks) = (0, Points::default());
        for node in self.0.main_variation() {
            let moves: Vec<_> = moves_in(node).collect();
            // Some programs put the first move in the node that sets up the stones.
            let sets_up = node.properties().any(|prop| matches!(prop, Prop::AB(_) | Prop::AW(_)));
            if number == limit && !moves.is_empty() && !sets_up {
                break;
            }
            set_up(&mut record, node)?;
            let allowed = limit - number;
            for &(colour, played) in moves.iter().take(allowed) {
                number += 1;
                play(&mut record.board, colour, played, number)?;
                marks = Points::default();
            }
            marks |= &marks_in(&record.board, node);
            if moves.len() > allowed {
                break;
            }
        }
        Ok((record, marks))
    }
}

fn moves_in(node: &SgfNode<Prop>) -> impl Iterator<Item = (Colour, go::Move)> {
    node.properties().filter_map(|prop| match prop {
        Prop::B(played) => Some((Colour::Black, *played)),
        Prop::W(played) => Some((Colour::White, *played)),
        _ => None,
    })
}

/// Triangles, squares, circles and crosses.
fn marks_in(board: &Board, node: &SgfNode<Prop>) -> Points {
    let lists = node.properties().filter_map(|prop| match prop {
        Prop::TR(points) | Prop::SQ(points) | Prop::CR(points) | Prop::MA(points) => Some(points),
        _ => None,
    });
    lists.flatten().filter_map(|&point| locate(board, point).ok()).collect()
}

/// Applies all of a node but its moves.
fn set_up(Record { board, target }: &mut Record, node: &SgfNode<Prop>) -> Result<(), Error> {
    let mut changed = Points::default();
    for prop in node.properties() {
        let (points, colour) = match prop {
            Prop::AB(points) => (points, Some(Colour::Black)),
            Prop::AW(points) => (points, Some(Colour::White)),
            Prop::AE(points) => (points, None),
            Prop::PL(colour) => {
                board.turn_to(if *colour == Color::Black { Colour::Black } else { Colour::White });
                continue;
            }
            Prop::MA(points) if points.len() == 1 => {
                *target = points.iter().next().and_then(|&point| locate(board, point).ok());
                continue;
            }
            // Some programs write an empty list as `AB[]`.
            Prop::Invalid(_, values) if values.iter().all(String::is_empty) => continue,
            Prop::Invalid(name, values) if ["AB", "AW", "AE", "B", "W", "SZ"].contains(&name.as_str()) => {
                return Err(Error::SgfValue { text: excerpt(&format!("{name}[{}]", values.join("]["))) });
            }
            _ => continue,
        };
        for &point in points {
            let point = locate(board, point)?.into();
            board.set(&point, colour);
            changed |= &point;
        }
    }
    board.validate(&changed)
}

fn play(board: &mut Board, colour: Colour, played: go::Move, number: usize) -> Result<(), Error> {
    board.turn_to(colour);
    *board = match played {
        go::Move::Pass | go::Move::Move(go::Point { x: 19, y: 19 }) => board.pass(),
        go::Move::Move(point) => {
            let point = locate(board, point)?;
            board.place(point).map_err(|foul| foul.at(point, Some(number)))?
        }
    };
    Ok(())
}

fn locate(board: &Board, go::Point { x, y }: go::Point) -> Result<Point, Error> {
    if x >= board.columns || y >= board.rows {
        let letter = |index: u8| char::from(if index < 26 { b'a' + index } else { b'A' + (index - 26) });
        return Err(board.outside(&format!("[{}{}]", letter(x), letter(y))));
    }
    Ok(Point::new(x.into(), (board.rows - y).into()))
}
