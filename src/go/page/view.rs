//! What the page draws. Points are text, such as `E5`.

use serde::Serialize;
use tsify::Tsify;

use crate::go::{Colour, Position, Record};
use crate::points::{Point, Points};

/// A position, ready to draw.
#[derive(Serialize, Tsify)]
#[tsify(rename = "GoView", missing_as_null)]
pub(crate) struct View {
    /// The canonical SGF.
    position: String,
    columns: u32,
    rows: u32,
    #[tsify(type = "string[]")]
    black: Points,
    #[tsify(type = "string[]")]
    white: Points,
    /// The side to move.
    #[tsify(type = "GoColour")]
    side: Colour,
    /// Where the side to move may not retake.
    #[tsify(type = "string | null")]
    ko: Option<Point>,
    #[tsify(type = "string | null")]
    target: Option<Point>,
    /// The target's colour. Without a target, the side that is not to move.
    #[tsify(type = "GoColour")]
    defender: Colour,
    /// The target's chain. Like `liberties`, it is empty without a target or after its capture.
    #[tsify(type = "string[]")]
    chain: Points,
    #[tsify(type = "string[]")]
    liberties: Points,
    /// The bound h: one less than the liberties.
    bound: u32,
    captured: bool,
}

impl View {
    pub fn new(record: &Record) -> Self {
        let (board, captured, position) = (&record.board, record.captured(), record.position().ok());
        let position = position.as_ref();
        let otherwise = if captured { board.side } else { board.side.other() };
        Self {
            position: record.to_string(),
            columns: board.columns.into(),
            rows: board.rows.into(),
            black: board.stones(Colour::Black).clone(),
            white: board.stones(Colour::White).clone(),
            side: board.side,
            ko: board.ko,
            target: record.target,
            defender: position.map_or(otherwise, |position| position.defender),
            chain: position.map(Position::chain).unwrap_or_default(),
            liberties: position.map(Position::liberties).unwrap_or_default(),
            bound: position.map_or(0, Position::bound),
            captured,
        }
    }
}
