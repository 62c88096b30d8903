//! The exports that look into the Taquin's heuristics.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::taquin::read_options;
use super::types::EstimateOptions;
use super::{Failure, to_js};
use crate::taquin::Board;
use crate::taquin::page::{self, Reason};

/// The terms that add up to h.
#[wasm_bindgen(js_name = taquinReason)]
pub fn reason(board: &str, options: EstimateOptions) -> Result<Ts<Reason>, Failure> {
    let (board, options): (Board, _) = (board.parse()?, read_options(options)?);
    to_js(&Reason::new(
        &board,
        &options.goal.reached_from(&board)?,
        options.heuristic.unwrap_or_default().for_size(board.size())?,
    ))
}

/// Builds a slice of the pattern tables for a goal board, and returns how much is done, from 0 to 1.
#[wasm_bindgen(js_name = taquinBuildTables)]
pub fn build_tables(goal: &str) -> Result<f64, Failure> {
    Ok(page::build_tables(&goal.parse()?))
}
