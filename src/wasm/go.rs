//! The functions and jobs of Go that JavaScript can call. A position is SGF, in which `MA` marks the target.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::job::job;
use super::types::{ExerciseOptions, Number, Text, ThreatOptions};
use super::{Argument, Failure, Fault, Fields, to_js};
use crate::binding::threats;
use crate::go::page::{self, Outline, View};
use crate::threats::page::{ExerciseJob, ExerciseReport, SearchJob, SearchReport};

/// Reads a user's SGF, after so many moves or else at its end, and returns its canonical text with the attacker
/// to move. Without `target`, it takes the marked stone, and there may be none.
#[wasm_bindgen(js_name = goRead)]
pub fn read(
    sgf: Text,
    #[wasm_bindgen(unchecked_param_type = "{ target?: string | null; move?: number | null }")]
    options: JsValue,
) -> Result<String, Failure> {
    threats::go_position(sgf.into(), &Fields::new(options)?)
}

/// The encoding that an SGF file names, unless the file is in UTF-8.
#[wasm_bindgen(js_name = goEncoding)]
pub fn encoding(bytes: &[u8]) -> Result<Option<String>, Failure> {
    Ok(page::declared_encoding(bytes)?)
}

/// How many moves a user's SGF has, and the one to open it at.
#[wasm_bindgen(js_name = goOutline)]
pub fn outline(sgf: Text) -> Result<Ts<Outline>, Failure> {
    to_js(&page::outline(&Argument::new("sgf", sgf).text()?)?)
}

/// Describes a canonical position, whichever side is to move, and even if its target is captured.
#[wasm_bindgen(js_name = goView)]
pub fn view(position: &str) -> Result<Ts<View>, Failure> {
    to_js(&page::view(position)?)
}

/// A position from an editor's parts, with the stones separated by spaces. The attacker is to move.
#[wasm_bindgen(js_name = goBuild)]
pub fn build(
    columns: usize,
    rows: usize,
    black: &str,
    white: &str,
    target: Option<String>,
) -> Result<String, Failure> {
    Ok(page::build(columns, rows, black, white, target.as_deref())?)
}

/// The position after a move by the side to move: a point, or `pass`.
#[wasm_bindgen(js_name = goPlay)]
pub fn play(position: &str, played: &str) -> Result<String, Failure> {
    Ok(page::play(position, played)?)
}

job!(GoSearch(SearchJob) -> SearchReport);

#[wasm_bindgen]
impl GoSearch {
    /// Starts the job that searches for a capture. The attacker moves first, whoever is to move.
    #[wasm_bindgen(constructor)]
    pub fn new(position: &str, options: Option<ThreatOptions>) -> Result<Self, Failure> {
        let (job, fault) = threats::go_search(position, &Fields::new(options)?)?;
        Ok(Self(job, fault))
    }
}

job!(GoExercise(ExerciseJob) -> ExerciseReport);

#[wasm_bindgen]
impl GoExercise {
    /// Starts the job that finds the exercise of a seed.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: Number, options: Option<ExerciseOptions>) -> Result<Self, Failure> {
        let limits = Fields::new(options)?.get("limits", threats::limits)?;
        Ok(Self(page::exercise_job(Argument::new("seed", seed).count()?, limits), Fault::default()))
    }
}
