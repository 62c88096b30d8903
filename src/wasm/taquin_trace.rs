//! The exports that watch a search of the Taquin, write it as a table, and mark a trace made by hand.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::arguments::{Argument, Fields};
use super::callback::Fault;
use super::taquin::{Question, read_board};
use super::{Failure, serialise, to_js};
use crate::search::TraceTooLong;
use crate::search::page::{TraceCheck, trace_table};
use crate::table::Cell;
use crate::taquin::Board;
use crate::taquin::homework::read_trace;
use crate::taquin::page::{TraceReport, Watched, record_with};
use crate::task::Job;

/// What the Taquin calls a state.
const NOUN: &str = "board";
/// A student may hand in a whole table of ours, in which each of thousands of rows lists a hundred boards.
const MAX_TRACE_TEXT: u32 = 1 << 26;

/// The job that records the steps of a named algorithm or, with `counted`, only counts its nodes by depth.
#[wasm_bindgen]
pub struct TaquinTrace(Watched, Fault);

#[wasm_bindgen]
impl TaquinTrace {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] board: JsValue,
        #[wasm_bindgen(unchecked_param_type = "SolveOptions & { counted?: boolean }")] options: JsValue,
    ) -> Result<Self, Failure> {
        let is_counted = Fields::new(options.clone())?.get("counted", Argument::flag)?.unwrap_or_default();
        let (board, Question { options, estimate, fault }) = (read_board(board)?, Question::read(options)?);
        let watch = if is_counted { Watched::counted } else { Watched::recorded };
        Ok(Self(watch(&board, &options, estimate)?, fault))
    }

    pub fn run(&mut self) -> Result<bool, Failure> {
        self.1.after(self.0.run())
    }

    pub fn report(&self) -> Result<Ts<TraceReport>, Failure> {
        to_js(&self.0.report())
    }
}

/// The job that writes a search as the cells of a table.
#[wasm_bindgen]
pub struct TaquinTable(Job<Option<Vec<Vec<Cell>>>>, Fault);

#[wasm_bindgen]
impl TaquinTable {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] board: JsValue,
        #[wasm_bindgen(unchecked_param_type = "SolveOptions")] options: JsValue,
    ) -> Result<Self, Failure> {
        let TaquinTrace(search, fault) = TaquinTrace::new(board, options)?;
        Ok(Self(Job::new(async { Some(search.into_recording().await?.cells(NOUN)) }), fault))
    }

    pub fn run(&mut self) -> Result<bool, Failure> {
        self.1.after(self.0.run())
    }

    #[wasm_bindgen(unchecked_return_type = "Row[] | null")]
    pub fn report(&self) -> Result<JsValue, Failure> {
        serialise(&self.0.result())
    }
}

/// The job that marks the boards that a student expanded.
#[wasm_bindgen]
pub struct TaquinTraceCheck(Job<Option<Result<TraceCheck<Board>, TraceTooLong>>>, Fault);

#[wasm_bindgen]
impl TaquinTraceCheck {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] trace: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] board: JsValue,
        #[wasm_bindgen(unchecked_param_type = "SolveOptions")] options: JsValue,
    ) -> Result<Self, Failure> {
        let size = read_board(board.clone())?.size();
        let TaquinTrace(search, fault) = TaquinTrace::new(board, options)?;
        let trace = read_trace(&Argument::new("trace", trace).text_within(MAX_TRACE_TEXT)?, size)?;
        let mark = async move {
            let difference = search.into_recording().await?.first_difference(&trace);
            Some(difference.map(|difference| TraceCheck::new(difference, NOUN)))
        };
        Ok(Self(Job::new(mark), fault))
    }

    pub fn run(&mut self) -> Result<bool, Failure> {
        self.1.after(self.0.run())
    }

    #[wasm_bindgen(unchecked_return_type = "TraceCheck<Board> | null")]
    pub fn report(&self) -> Result<JsValue, Failure> {
        serialise(&self.0.result().and_then(Option::as_ref).map(Result::as_ref).transpose()?)
    }
}

/// The nodes of a search, and its expansions, which refer to them by index.
#[wasm_bindgen(js_name = taquinExpansions, unchecked_return_type = "[TreeNode<Board>[], Expansion[]]")]
pub fn expansions(
    #[wasm_bindgen(unchecked_param_type = "string")] board: JsValue,
    #[wasm_bindgen(unchecked_param_type = "SolveOptions")] options: JsValue,
) -> Result<JsValue, Failure> {
    let (board, Question { options, estimate, fault }) = (read_board(board)?, Question::read(options)?);
    let recording = fault.after(record_with(&board, &options, estimate))??;
    serialise(&(recording.nodes(), recording.expansions().collect::<Vec<_>>()))
}

/// The cells of a trace's table, from rows that the caller has kept.
#[wasm_bindgen(js_name = traceTable, unchecked_return_type = "Row[]")]
pub fn table(
    #[wasm_bindgen(unchecked_param_type = "WrittenRow[]")] rows: JsValue,
    noun: &str,
) -> Result<JsValue, Failure> {
    serialise(&trace_table(serde_wasm_bindgen::from_value(rows).map_err(JsValue::from)?, noun))
}
