//! The functions and jobs of Phutball that JavaScript can call.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::arguments::{Argument, Fields};
use super::callback::Fault;
use super::threats;
use super::{Failure, to_js};
use crate::phutball::Position;
use crate::phutball::page::{self, Chain, Choice, Parts, ReplyJob, View};
use crate::threats::Rules;
use crate::threats::page::{ExerciseJob, ExerciseReport, SearchJob, SearchReport};

pub(super) fn read_position(position: JsValue) -> Result<Position, Failure> {
    Argument::new("position", position).parse()
}

/// Reads a position, finished or not, in words or as a diagram.
#[wasm_bindgen(js_name = phutballView)]
pub fn view(#[wasm_bindgen(unchecked_param_type = "string")] position: JsValue) -> Result<Ts<View>, Failure> {
    to_js(&View::new(&read_position(position)?))
}

/// The empty board of a size such as `15x19`, with the ball in the centre and Up to move.
#[wasm_bindgen(js_name = phutballStart)]
pub fn start(size: &str) -> Result<String, Failure> {
    Ok(Position::start(size)?.to_string())
}

/// A position from an editor's parts, with the men separated by spaces. A finished game is refused.
#[wasm_bindgen(js_name = phutballBuild)]
pub fn build(size: &str, side: &str, ball: &str, men: &str) -> Result<String, Failure> {
    Ok(page::build(size, side, ball, men)?.to_string())
}

/// The position after a move.
#[wasm_bindgen(js_name = phutballPlay)]
pub fn play(
    #[wasm_bindgen(unchecked_param_type = "string")] position: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] played: JsValue,
) -> Result<String, Failure> {
    Ok(read_position(position)?.play(&Argument::new("move", played).text()?)?.to_string())
}

/// The same board with the other side to move: where a threat's proof starts.
#[wasm_bindgen(js_name = phutballPass)]
pub fn pass(#[wasm_bindgen(unchecked_param_type = "string")] position: JsValue) -> Result<String, Failure> {
    Ok(Rules::pass(&read_position(position)?).to_string())
}

/// The state of a jump so far: first the ball's point alone, then as in `H10-H12`.
#[wasm_bindgen(js_name = phutballChain)]
pub fn chain(position: &str, chain: &str) -> Result<Ts<Chain>, Failure> {
    to_js(&Chain::new(&position.parse()?, chain)?)
}

/// Every legal move.
#[wasm_bindgen(js_name = phutballMoves, unchecked_return_type = "string[]")]
pub fn moves(
    #[wasm_bindgen(unchecked_param_type = "string")] position: JsValue,
) -> Result<js_sys::Array, Failure> {
    Ok(read_position(position)?.moves()?.into_iter().map(JsValue::from).collect())
}

/// The parts of a position.
#[wasm_bindgen(js_name = phutballParts)]
pub fn parts(
    #[wasm_bindgen(unchecked_param_type = "string")] position: JsValue,
) -> Result<Ts<Parts>, Failure> {
    to_js(&Parts::new(&read_position(position)?))
}

/// The path set.
#[wasm_bindgen(js_name = phutballPath)]
pub fn path(
    #[wasm_bindgen(unchecked_param_type = "string")] position: JsValue,
) -> Result<Vec<String>, Failure> {
    Ok(page::path_set(&read_position(position)?)?.map(|point| point.to_string()).collect())
}

/// The admissible bound.
#[wasm_bindgen(js_name = phutballBound)]
pub fn bound(#[wasm_bindgen(unchecked_param_type = "string")] position: JsValue) -> Result<u32, Failure> {
    Ok(page::unfinished(read_position(position)?)?.bound())
}

/// The job that searches for a win by the side to move.
#[wasm_bindgen]
pub struct PhutballSearch(SearchJob, Fault);

#[wasm_bindgen]
impl PhutballSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] position: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "ThreatOptions")] options: JsValue,
    ) -> Result<Self, Failure> {
        let root = page::unfinished(read_position(position)?)?;
        let (job, fault) = threats::start_search(root, options, |it| Ok(it.moves()?), page::search_job)?;
        Ok(Self(job, fault))
    }

    pub fn run(&mut self) -> Result<bool, Failure> {
        self.1.after(self.0.run())
    }

    pub fn report(&self) -> Result<Ts<SearchReport>, Failure> {
        to_js(&*self.0.report())
    }
}

/// The job that chooses the computer's move, within `maxNodes` (600,000 by default).
#[wasm_bindgen]
pub struct PhutballReply(ReplyJob);

#[wasm_bindgen]
impl PhutballReply {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] position: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "{ maxNodes?: number | undefined }")] options: JsValue,
    ) -> Result<Self, Failure> {
        let max_nodes = Fields::new(options)?.get("maxNodes", Argument::budget)?;
        Ok(Self(ReplyJob::new(&read_position(position)?, max_nodes)?))
    }

    pub fn run(&mut self) -> bool {
        self.0.run()
    }

    pub fn report(&self) -> Result<Ts<Choice>, Failure> {
        to_js(&self.0.report())
    }
}

/// The job that finds the exercise of a seed.
#[wasm_bindgen]
pub struct PhutballExercise(ExerciseJob);

#[wasm_bindgen]
impl PhutballExercise {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "number")] seed: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "{ limits?: string | undefined }")] options: JsValue,
    ) -> Result<Self, Failure> {
        let limits = Fields::new(options)?.get("limits", threats::read_limits)?;
        Ok(Self(page::exercise_job(Argument::new("seed", seed).count()?, limits)))
    }

    pub fn run(&mut self) -> bool {
        self.0.run()
    }

    pub fn report(&self) -> Result<Ts<ExerciseReport>, Failure> {
        to_js(&self.0.report())
    }
}
