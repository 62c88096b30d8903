//! The exports that watch a search of the Taquin, write it as a table, and mark a trace made by hand.

use wasm_bindgen::prelude::*;

use super::job::{Deferred, job};
use super::own_search::followed;
use super::taquin::{read_board, read_options};
use super::types::{SolveOptions, Text};
use super::{Argument, Failure, Fields, Question, serialise};
use crate::binding::taquin;
use crate::search::page::trace_table;
use crate::taquin::page::{TraceReport, Watched, record_with, with_problem};
use crate::task::finish;

/// What the Taquin calls a state.
const NOUN: &str = "board";

job!(TaquinTrace(Watched) -> TraceReport);

#[wasm_bindgen]
impl TaquinTrace {
    /// Starts the job that records the steps of a named algorithm or, with `counted`, only counts its nodes by depth.
    #[wasm_bindgen(constructor)]
    pub fn new(
        board: Text,
        #[wasm_bindgen(unchecked_param_type = "SolveOptions & { counted?: boolean }")] options: JsValue,
    ) -> Result<Self, Failure> {
        let is_counted = Fields::new(options.clone())?.get("counted", Argument::flag)?.unwrap_or_default();
        let (board, Question { options, estimate, fault }) = (read_board(board)?, Question::read(options)?);
        let watch = if is_counted { Watched::counted } else { Watched::recorded };
        Ok(Self(watch(&board, &options, estimate)?, fault))
    }
}

job!(TaquinTable(Deferred) -> "Row[] | null");

#[wasm_bindgen]
impl TaquinTable {
    /// Starts the job that writes a search as the cells of a table.
    #[wasm_bindgen(constructor)]
    pub fn new(board: Text, options: SolveOptions) -> Result<Self, Failure> {
        let TaquinTrace(search, fault) = TaquinTrace::new(board, options.into())?;
        Ok(Self(Deferred::new(async { Some(search.into_recording().await?.cells(NOUN)) }), fault))
    }
}

job!(TaquinTraceCheck(Deferred) -> "TraceCheck<Board> | null");

#[wasm_bindgen]
impl TaquinTraceCheck {
    /// Starts the job that marks the boards that a student expanded.
    #[wasm_bindgen(constructor)]
    pub fn new(
        trace: Text,
        board: Text,
        #[wasm_bindgen(unchecked_param_type = "WithAnyTies<SolveOptions>")] options: JsValue,
    ) -> Result<Self, Failure> {
        let (mark, fault) = taquin::check_trace(read_board(board)?, JsValue::from(trace), options)?;
        Ok(Self(Deferred::fallible(async { Ok(mark.await?) }), fault))
    }
}

job!(TaquinOwnSearch(Deferred) -> "Followed | null");

#[wasm_bindgen]
impl TaquinOwnSearch {
    /// Starts the job that follows a student's search on a board.
    #[wasm_bindgen(constructor)]
    pub fn new(board: Text, options: SolveOptions) -> Result<Self, Failure> {
        let (board, given) = (read_board(board)?, read_options(&options)?);
        let work = followed(options, move |follow| Ok(with_problem(&board, &given, follow)?))?;
        Ok(Self(work, Default::default()))
    }
}

/// The nodes of a search, and its expansions, which refer to them by index.
#[wasm_bindgen(js_name = taquinExpansions, unchecked_return_type = "[TreeNode<Board>[], Expansion[]]")]
pub fn expansions(board: Text, options: SolveOptions) -> Result<JsValue, Failure> {
    let (board, Question { options, estimate, fault }) = (read_board(board)?, Question::read(options)?);
    let recording = fault.after(finish(record_with(&board, &options, estimate)))??;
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
