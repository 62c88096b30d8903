//! Describes a position for the page to draw. Points are text, such as `E5`.

use serde::Serialize;

use crate::go::{Colour, Error, MarkedBoard, Position};
use crate::points::{Point, Points};

/// A position, ready to draw.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "GoView", missing_as_null))]
pub struct View {
    /// The canonical SGF.
    position: String,
    columns: u32,
    rows: u32,
    black: Points,
    white: Points,
    /// The side to move.
    #[cfg_attr(feature = "wasm", tsify(type = "GoColour"))]
    side: Colour,
    /// Where the side to move may not retake.
    ko: Option<Point>,
    target: Option<Point>,
    /// The target's colour. Without a target, the side that is not to move.
    #[cfg_attr(feature = "wasm", tsify(type = "GoColour"))]
    defender: Colour,
    /// The target's chain. Like `liberties`, it is empty without a target or after its capture.
    chain: Points,
    liberties: Points,
    /// The bound h: one less than the liberties.
    bound: u32,
    captured: bool,
}

/// Describes a canonical position, whichever side is to move, and even if its target is captured.
pub fn view(text: &str) -> Result<View, Error> {
    let marked = MarkedBoard::read(text)?;
    let (board, captured, position) = (&marked.board, marked.captured(), marked.position().ok());
    let position = position.as_ref();
    let otherwise = if captured { board.side } else { board.side.other() };
    Ok(View {
        position: marked.to_string(),
        columns: board.columns.into(),
        rows: board.rows.into(),
        black: board.stones(Colour::Black).clone(),
        white: board.stones(Colour::White).clone(),
        side: board.side,
        ko: board.ko,
        target: marked.target,
        defender: position.map_or(otherwise, |position| position.defender),
        chain: position.map(Position::chain).unwrap_or_default(),
        liberties: position.map(Position::liberties).unwrap_or_default(),
        bound: position.map_or(0, Position::bound),
        captured,
    })
}
