//! The job behind the search view.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::arguments::{Argument, Fields};
use super::callback::Fault;
use super::taquin::{Question, read_board};
use super::{Failure, to_js};
use crate::taquin::page::{Trace, TraceReport};

/// The nodes whose steps are recorded, unless `recorded` says otherwise.
const RECORDED_NODES: u64 = 3000;

/// A textbook search that is recorded as it runs.
#[wasm_bindgen]
pub struct TaquinTrace(Trace, Fault);

#[wasm_bindgen]
impl TaquinTrace {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] board: JsValue,
        #[wasm_bindgen(unchecked_param_type = "SolveOptions & { recorded?: number }")] options: JsValue,
    ) -> Result<Self, Failure> {
        let recorded =
            Fields::new(options.clone())?.get("recorded", Argument::count)?.unwrap_or(RECORDED_NODES);
        let (board, Question { options, estimate, fault }) = (read_board(board)?, Question::read(options)?);
        Ok(Self(Trace::new(&board, &options, estimate, recorded)?, fault))
    }

    pub fn run(&mut self) -> Result<bool, Failure> {
        self.1.after(self.0.run())
    }

    pub fn report(&self) -> Result<Ts<TraceReport>, Failure> {
        to_js(&self.0.report())
    }
}
