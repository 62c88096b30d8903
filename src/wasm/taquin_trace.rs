//! The job behind the search view.

use js_sys::{Array, Float64Array};
use wasm_bindgen::prelude::*;

use super::taquin::{read_board, read_options};
use super::{Failure, to_js};
use crate::taquin::Trace;

/// A textbook search that is recorded as it runs.
#[wasm_bindgen]
pub struct TaquinTrace {
    trace: Trace,
    done: bool,
}

#[wasm_bindgen]
impl TaquinTrace {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] board: JsValue,
        #[wasm_bindgen(unchecked_param_type = "SolveOptions")] options: JsValue,
        to_the_end: bool,
    ) -> Result<Self, Failure> {
        Ok(Self { trace: Trace::new(&read_board(board)?, read_options(options)?, to_the_end)?, done: false })
    }

    pub fn run(&mut self) -> bool {
        self.done = self.trace.solver.run();
        self.done
    }

    /// The events come with the last report only, since reports of progress are frequent.
    #[wasm_bindgen(
        unchecked_return_type = "[report: SolveReport, events: Float64Array, ...depths: Float64Array[]]"
    )]
    pub fn report(&self) -> Result<Array, Failure> {
        let recording = self.trace.recording();
        let events = if self.done { recording.events.as_flattened() } else { &[] };
        let parts = Array::new();
        parts.push(&to_js(&self.trace.solver.report())?.js_value());
        parts.push(&Float64Array::from(events));
        for row in &recording.depths {
            parts.push(&Float64Array::from(row.as_slice()));
        }
        Ok(parts)
    }
}
