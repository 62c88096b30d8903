//! The jobs that judge a heuristic: a built-in one, a function, or a file of values.

use js_sys::{ArrayBuffer, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::job::{Deferred, job};
use super::taquin::read_board;
use super::types::{EstimateOptions, SolveOptions};
use super::{Failure, Fault, Fields, Question};
use crate::binding::taquin::audited_size;
use crate::taquin::page::{self, Estimate};
use crate::taquin::{Board, Goal, Size};

/// Starts some work, which is given the options' heuristic, and their goal at this size.
fn start<F: Future<Output: Serialize> + 'static>(
    question: &Question,
    size: Size,
    work: impl FnOnce(Estimate, Board) -> F,
) -> Result<Deferred, Failure> {
    let (estimate, goal) = question.at_size(size)?;
    Ok(Deferred::new(work(estimate, goal)))
}

job!(TaquinAudit(Deferred) -> "Audit | null");

#[wasm_bindgen]
impl TaquinAudit {
    /// Starts the job that judges h on every board of a `size`, 3x3 by default, or on a sample of a larger one.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "EstimateOptions & { size?: string | undefined }")]
        options: JsValue,
    ) -> Result<Self, Failure> {
        let size = audited_size(&Fields::new(options.clone())?)?;
        let question = Question::read(options)?;
        Ok(Self(start(&question, size, page::judge)?, question.fault))
    }
}

job!(TaquinFileAudit(Deferred) -> "Audit | null");

#[wasm_bindgen]
impl TaquinFileAudit {
    /// Starts the job that judges a file of `board,h` rows, in UTF-8.
    #[wasm_bindgen(constructor)]
    pub fn new(file: &ArrayBuffer, goal: &str) -> Result<Self, Failure> {
        let text = String::from_utf8_lossy(&Uint8Array::new(file).to_vec()).into_owned();
        let audit = page::audit_file(text, goal.parse::<Goal>()?.board(Size::THREE)?);
        Ok(Self(Deferred::fallible(async { Ok(audit.await?) }), Fault::default()))
    }
}

/// The 3x3's boards with their distances, as CSV.
#[wasm_bindgen(js_name = taquinDistances)]
pub fn distances(goal: &str) -> Result<String, Failure> {
    Ok(page::distances_file(&goal.parse::<Goal>()?.board(Size::THREE)?))
}

job!(TaquinCensus(Deferred) -> "CensusPoint[] | null");

#[wasm_bindgen]
impl TaquinCensus {
    /// Starts the job that sets h against the true distance on every 3x3 board.
    #[wasm_bindgen(constructor)]
    pub fn new(options: SolveOptions) -> Result<Self, Failure> {
        let question = Question::read(options)?;
        let weight = question.options.weight.unwrap_or(1.0);
        Ok(Self(start(&question, Size::THREE, |h, goal| page::census(h, goal, weight))?, question.fault))
    }
}

job!(TaquinEstimates(Deferred) -> "number[] | null");

#[wasm_bindgen]
impl TaquinEstimates {
    /// Starts the job that gives h on some boards of one size.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "readonly string[]")] boards: Vec<JsValue>,
        options: EstimateOptions,
    ) -> Result<Self, Failure> {
        let boards: Vec<Board> = boards.into_iter().map(read_board).collect::<Result<_, _>>()?;
        let size = boards.first().map_or(Size::THREE, Board::size);
        let question = Question::read(options)?;
        Ok(Self(start(&question, size, |h, goal| page::estimates(h, boards, goal))?, question.fault))
    }
}
