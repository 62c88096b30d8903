//! The jobs that judge a heuristic: a built-in one, a function, or a file of values.

use js_sys::{ArrayBuffer, Uint8Array};
use wasm_bindgen::prelude::*;

use super::arguments::{Argument, Fields};
use super::callback::Fault;
use super::taquin::{Question, read_board};
use super::{Failure, serialise};
use crate::taquin::lab::Audit;
use crate::taquin::page::{self, Estimate, FileError, Point};
use crate::taquin::{Board, Goal, Size};
use crate::task::Job;

/// Work that has nothing to report until it is done.
struct Work<T> {
    job: Job<T>,
    fault: Fault,
}

impl<T: 'static> Work<T> {
    /// `work` is given the options' heuristic, and their goal at this size.
    fn new<F: Future<Output = T> + 'static>(
        Question { options, estimate, fault }: Question,
        size: Size,
        work: impl FnOnce(Estimate, Board) -> F,
    ) -> Result<Self, Failure> {
        let estimate = Estimate::for_size(estimate, size)?;
        Ok(Self { job: Job::new(work(estimate, options.goal.board(size)?)), fault })
    }

    fn run(&mut self) -> Result<bool, Failure> {
        self.fault.after(self.job.run())
    }
}

/// The job that judges h on every board of a `size`, 3x3 by default, or on a sample of a larger one.
#[wasm_bindgen]
pub struct TaquinAudit(Work<Audit>);

#[wasm_bindgen]
impl TaquinAudit {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "EstimateOptions & { size?: string | undefined }")]
        options: JsValue,
    ) -> Result<Self, Failure> {
        let size = Fields::new(options.clone())?.get("size", Argument::parse)?;
        Work::new(Question::read(options)?, size.unwrap_or(Size::THREE), page::judge).map(Self)
    }

    pub fn run(&mut self) -> Result<bool, Failure> {
        self.0.run()
    }

    #[wasm_bindgen(unchecked_return_type = "Audit | null")]
    pub fn report(&self) -> Result<JsValue, Failure> {
        serialise(&self.0.job.result())
    }
}

/// The job that judges a file of `board,h` rows, in UTF-8.
#[wasm_bindgen]
pub struct TaquinFileAudit(Job<Result<Audit, FileError>>);

#[wasm_bindgen]
impl TaquinFileAudit {
    #[wasm_bindgen(constructor)]
    pub fn new(file: &ArrayBuffer, goal: &str) -> Result<Self, Failure> {
        let text = String::from_utf8_lossy(&Uint8Array::new(file).to_vec()).into_owned();
        Ok(Self(Job::new(page::audit_file(text, goal.parse::<Goal>()?.board(Size::THREE)?))))
    }

    pub fn run(&mut self) -> bool {
        self.0.run()
    }

    #[wasm_bindgen(unchecked_return_type = "Audit | null")]
    pub fn report(&self) -> Result<JsValue, Failure> {
        serialise(&self.0.result().map(Result::as_ref).transpose()?)
    }
}

/// The 3x3's boards with their distances, as CSV.
#[wasm_bindgen(js_name = taquinDistances)]
pub fn distances(goal: &str) -> Result<String, Failure> {
    Ok(page::distances_file(&goal.parse::<Goal>()?.board(Size::THREE)?))
}

/// The job that sets h against the true distance on every 3x3 board.
#[wasm_bindgen]
pub struct TaquinCensus(Work<Vec<Point>>);

#[wasm_bindgen]
impl TaquinCensus {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "SolveOptions")] options: JsValue,
    ) -> Result<Self, Failure> {
        let question = Question::read(options)?;
        let weight = question.options.weight.unwrap_or(1.0);
        Work::new(question, Size::THREE, |estimate, goal| page::census(estimate, goal, weight)).map(Self)
    }

    pub fn run(&mut self) -> Result<bool, Failure> {
        self.0.run()
    }

    #[wasm_bindgen(unchecked_return_type = "CensusPoint[] | null")]
    pub fn report(&self) -> Result<JsValue, Failure> {
        serialise(&self.0.job.result())
    }
}

/// The job that gives h on some boards of one size.
#[wasm_bindgen]
pub struct TaquinEstimates(Work<Vec<f64>>);

#[wasm_bindgen]
impl TaquinEstimates {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "readonly string[]")] boards: Vec<JsValue>,
        #[wasm_bindgen(unchecked_param_type = "EstimateOptions")] options: JsValue,
    ) -> Result<Self, Failure> {
        let boards: Vec<Board> = boards.into_iter().map(read_board).collect::<Result<_, _>>()?;
        let size = boards.first().map_or(Size::THREE, Board::size);
        Work::new(Question::read(options)?, size, |estimate, goal| page::estimates(estimate, boards, goal))
            .map(Self)
    }

    pub fn run(&mut self) -> Result<bool, Failure> {
        self.0.run()
    }

    #[wasm_bindgen(unchecked_return_type = "number[] | null")]
    pub fn report(&self) -> Result<JsValue, Failure> {
        serialise(&self.0.job.result())
    }
}
