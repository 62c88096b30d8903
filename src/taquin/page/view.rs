//! What the page needs to draw a board.

use serde::Serialize;

use crate::taquin::fast::patterns::Plan;
use crate::taquin::heuristics::TileCosts;
use crate::taquin::{Board, Error, Goal, Heuristic, estimate};

/// A board, solvable or not.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "TaquinTiles"))]
pub struct Tiles {
    /// The canonical text.
    text: String,
    columns: usize,
    rows: usize,
    tiles: Vec<u8>,
}

impl Tiles {
    pub fn new(board: &Board) -> Self {
        let size = board.size();
        Self {
            text: board.to_string(),
            columns: size.columns(),
            rows: size.rows(),
            tiles: board.tiles().to_vec(),
        }
    }
}

/// A solvable board, with its goal and its estimated distance from it.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "TaquinView"))]
pub struct View {
    #[cfg_attr(feature = "wasm", tsify(type = "TaquinTiles"))]
    board: Tiles,
    #[cfg_attr(feature = "wasm", tsify(type = "TaquinTiles"))]
    goal: Tiles,
    blank: usize,
    solved: bool,
    h: u32,
    /// Whether h is Manhattan distance for now, because its pattern tables are not built: see [`build_tables`].
    provisional: bool,
    /// The Manhattan distance of the tile in each cell.
    distances: Vec<u32>,
    /// The cells in the blank's row or column.
    slidable: Vec<usize>,
}

impl View {
    pub fn new(board: &Board, goal: &Goal, heuristic: Heuristic) -> Result<Self, Error> {
        let (size, target) = (board.size(), goal.reached_from(board)?);
        let manhattan = TileCosts::new(Heuristic::Manhattan, &target);
        let provisional = heuristic.for_size(size)? == Heuristic::PatternDatabase
            && Plan::standard(&target).ready().is_none();
        Ok(Self {
            board: Tiles::new(board),
            goal: Tiles::new(&target),
            blank: board.blank(),
            solved: *board == target,
            h: estimate(board, goal, if provisional { Heuristic::Manhattan } else { heuristic })?,
            provisional,
            distances: (0..size.cells()).map(|cell| manhattan.cost(board.tile(cell), cell)).collect(),
            slidable: (0..size.cells()).filter(|&cell| !slide_to(board, cell).is_empty()).collect(),
        })
    }
}

/// Builds a slice of the tables of the `pattern-database` heuristic, and returns how much is done, from 0 to 1.
pub fn build_tables(goal: &Board) -> f64 {
    let mut plan = Plan::standard(goal);
    plan.advance();
    plan.progress().progress
}

/// The moves that slide every tile from the blank up to `cell`. There are none unless they share a row or a column.
pub fn slide_to(board: &Board, cell: usize) -> Vec<usize> {
    let (size, blank) = (board.size(), board.blank());
    let stride = match cell {
        _ if cell >= size.cells() => return Vec::new(),
        _ if size.row(cell) == size.row(blank) => 1,
        _ if size.column(cell) == size.column(blank) => size.columns(),
        _ => return Vec::new(),
    };
    let along = |step| if cell > blank { blank + step * stride } else { blank - step * stride };
    (1..=size.distance(cell, blank)).map(along).collect()
}
