//! Plays through the main line of an SGF game.

use sgf_parse::go::{self, Prop};
use sgf_parse::{Color, GameTree, SgfNode};

use super::{Board, Colour, Error, Record, guard};
use crate::error::excerpt;
use crate::grid::{Point, Points};

/// The main line of a text's first game.
pub(crate) struct Sgf(SgfNode<Prop>);

impl Sgf {
    pub fn parse(text: &str) -> Result<Self, Error> {
        let games = sgf_parse::parse(&guard::main_line(text)?).map_err(|_| Error::NotGo)?;
        match games.into_iter().next() {
            Some(GameTree::GoGame(root)) => Ok(Self(root)),
            _ => Err(Error::NotGo),
        }
    }

    #[cfg(feature = "wasm")]
    pub(super) fn moves(&self) -> usize {
        self.0.main_variation().flat_map(moves_in).count()
    }

    /// The position at the end. The latest lone `MA` mark is the target.
    pub fn end(&self) -> Result<Record, Error> {
        Ok(self.replay(usize::MAX)?.0)
    }

    /// Plays up to `limit` moves. It also returns the points marked since the last of them.
    pub(super) fn replay(&self, limit: usize) -> Result<(Record, Points), Error> {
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
