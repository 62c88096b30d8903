//! The job behind the search view.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::taquin::{read_board, read_options};
use super::{Failure, to_js};
use crate::taquin::page::{Trace, TraceReport};

/// A textbook search that is recorded as it runs.
#[wasm_bindgen]
pub struct TaquinTrace(Trace);

#[wasm_bindgen]
impl TaquinTrace {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] board: JsValue,
        #[wasm_bindgen(unchecked_param_type = "SolveOptions")] options: JsValue,
    ) -> Result<Self, Failure> {
        Ok(Self(Trace::new(&read_board(board)?, &read_options(options)?)?))
    }

    pub fn run(&mut self) -> bool {
        self.0.run()
    }

    pub fn report(&self) -> Result<Ts<TraceReport>, Failure> {
        to_js(&self.0.report())
    }
}
