//! The exports that look into the Taquin's heuristics.

use serde::Serialize;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::taquin::read_options;
use super::{Failure, SERIALIZER, to_js};
use crate::taquin::Board;
use crate::taquin::page::{self, Census, Reason};

/// The terms that add up to h.
#[wasm_bindgen(js_name = taquinReason)]
pub fn reason(
    board: &str,
    #[wasm_bindgen(unchecked_param_type = "EstimateOptions")] options: JsValue,
) -> Result<Ts<Reason>, Failure> {
    let (board, options): (Board, _) = (board.parse()?, read_options(options)?);
    to_js(&Reason::new(&board, &options.goal.reached_from(&board)?, options.heuristic.unwrap_or_default()))
}

/// Builds a slice of the pattern tables for a goal board, and returns how much is done, from 0 to 1.
#[wasm_bindgen(js_name = taquinBuildTables)]
pub fn build_tables(goal: &str) -> Result<f64, Failure> {
    Ok(page::build_tables(&goal.parse()?))
}

/// The job that sets h against the true distance on every 3x3 board.
#[wasm_bindgen]
pub struct TaquinCensus(Census);

#[wasm_bindgen]
impl TaquinCensus {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "EstimateOptions")] options: JsValue,
    ) -> Result<Self, Failure> {
        let options = read_options(options)?;
        Ok(Self(Census::new(&options.goal, options.heuristic.unwrap_or_default())?))
    }

    pub fn run(&mut self) -> bool {
        self.0.run()
    }

    #[wasm_bindgen(unchecked_return_type = "CensusPoint[]")]
    pub fn report(&self) -> Result<JsValue, Failure> {
        Ok(self.0.points.serialize(&SERIALIZER).map_err(JsValue::from)?)
    }
}
