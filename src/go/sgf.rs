//! Plays through the main line of an SGF game.

use sgf_parse::go::{self, Prop};
use sgf_parse::{Color, GameTree};

use super::{Board, Colour, Error, Record, guard};
use crate::error::excerpt;
use crate::grid::{Point, Points};

impl Record {
    /// The position at the end of the first game's main line. The latest lone `MA` mark is the target.
    pub fn read(text: &str) -> Result<Self, Error> {
        let games = sgf_parse::parse(&guard::main_line(text)?).map_err(|_| Error::NotGo)?;
        let Some(GameTree::GoGame(root)) = games.first() else { return Err(Error::NotGo) };
        let size =
            root.properties().find_map(|prop| if let Prop::SZ(size) = prop { Some(*size) } else { None });
        let (columns, rows) = size.unwrap_or((19, 19));
        let mut record = Self { board: Board::new(columns.into(), rows.into())?, target: None };
        let mut number = 0;
        for node in root.main_variation() {
            let board = &mut record.board;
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
                        record.target = points.iter().next().and_then(|&point| locate(board, point).ok());
                        continue;
                    }
                    // Some programs write an empty list as `AB[]`.
                    Prop::Invalid(_, values) if values.iter().all(String::is_empty) => continue,
                    Prop::Invalid(name, values)
                        if ["AB", "AW", "AE", "B", "W", "SZ"].contains(&name.as_str()) =>
                    {
                        return Err(Error::SgfValue {
                            text: excerpt(&format!("{name}[{}]", values.join("]["))),
                        });
                    }
                    _ => continue,
                };
                for &point in points {
                    let point = locate(board, point)?.into();
                    board.set(&point, colour);
                    changed |= &point;
                }
            }
            board.validate(&changed)?;
            for prop in node.properties() {
                let (colour, played) = match prop {
                    Prop::B(played) => (Colour::Black, played),
                    Prop::W(played) => (Colour::White, played),
                    _ => continue,
                };
                number += 1;
                board.turn_to(colour);
                *board = match *played {
                    go::Move::Pass | go::Move::Move(go::Point { x: 19, y: 19 }) => board.pass(),
                    go::Move::Move(point) => {
                        let point = locate(board, point)?;
                        board.place(point).map_err(|foul| foul.at(point, Some(number)))?
                    }
                };
            }
        }
        Ok(record)
    }
}

fn locate(board: &Board, go::Point { x, y }: go::Point) -> Result<Point, Error> {
    if x >= board.columns || y >= board.rows {
        let letter = |index: u8| char::from(if index < 26 { b'a' + index } else { b'A' + (index - 26) });
        return Err(board.outside(&format!("[{}{}]", letter(x), letter(y))));
    }
    Ok(Point::new(x.into(), (board.rows - y).into()))
}
