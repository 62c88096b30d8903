//! The functions and jobs of Phutball that JavaScript can call.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::job::{Deferred, job};
use super::types::{ExerciseOptions, Number, Text, ThreatOptions};
use super::{Argument, Failure, Fault, Fields, serialise, to_js};
use crate::binding::{ArgumentError, threats, threw};
use crate::phutball::Position;
use crate::phutball::page::{self, Chain, Choice, OwnWidening, Parts, ReplyJob, View};
use crate::search::own::Refusal;
use crate::threats::Rules;
use crate::threats::page::{ExerciseJob, ExerciseReport, SearchJob, SearchReport};

pub(super) fn read_position(position: impl Into<JsValue>) -> Result<Position, Failure> {
    Argument::new("position", position).parse()
}

/// Reads a position, finished or not, in words or as a diagram.
#[wasm_bindgen(js_name = phutballView)]
pub fn view(position: Text) -> Result<Ts<View>, Failure> {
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
pub fn play(position: Text, played: Text) -> Result<String, Failure> {
    Ok(read_position(position)?.play(&Argument::new("move", played).text()?)?.to_string())
}

/// The same board with the other side to move: where a threat's proof starts.
#[wasm_bindgen(js_name = phutballPass)]
pub fn pass(position: Text) -> Result<String, Failure> {
    Ok(Rules::pass(&read_position(position)?).to_string())
}

/// The state of a jump so far: first the ball's point alone, then as in `H10-H12`.
#[wasm_bindgen(js_name = phutballChain)]
pub fn chain(position: &str, chain: &str) -> Result<Ts<Chain>, Failure> {
    to_js(&Chain::new(&position.parse()?, chain)?)
}

/// Every legal move.
#[wasm_bindgen(js_name = phutballMoves, unchecked_return_type = "string[]")]
pub fn moves(position: Text) -> Result<js_sys::Array, Failure> {
    Ok(read_position(position)?.moves()?.into_iter().map(JsValue::from).collect())
}

/// The parts of a position.
#[wasm_bindgen(js_name = phutballParts)]
pub fn parts(position: Text) -> Result<Ts<Parts>, Failure> {
    to_js(&Parts::new(&read_position(position)?))
}

/// The path set.
#[wasm_bindgen(js_name = phutballPath)]
pub fn path(position: Text) -> Result<Vec<String>, Failure> {
    Ok(page::path_set(&read_position(position)?)?.map(|point| point.to_string()).collect())
}

/// The admissible bound.
#[wasm_bindgen(js_name = phutballBound)]
pub fn bound(position: Text) -> Result<u32, Failure> {
    Ok(page::unfinished(read_position(position)?)?.bound())
}

job!(PhutballSearch(SearchJob) -> SearchReport);

#[wasm_bindgen]
impl PhutballSearch {
    /// Starts the job that searches for a win by the side to move.
    #[wasm_bindgen(constructor)]
    pub fn new(position: Text, options: Option<ThreatOptions>) -> Result<Self, Failure> {
        let (job, fault) = threats::phutball_search(read_position(position)?, &Fields::new(options)?)?;
        Ok(Self(job, fault))
    }
}

job!(PhutballCheck(Deferred) -> "MoveCheck | null");

#[wasm_bindgen]
impl PhutballCheck {
    /// Starts the job that marks a student's move.
    #[wasm_bindgen(constructor)]
    pub fn new(position: Text, answer: Text, options: ThreatOptions) -> Result<Self, Failure> {
        let mark = threats::phutball_check(read_position(position)?, answer.into(), &Fields::new(options)?)?;
        Ok(Self(Deferred::fallible(async { Ok(mark.await?) }), Fault::default()))
    }
}

job!(PhutballWidening(Deferred) -> "LimitedSearch[] | null");

#[wasm_bindgen]
impl PhutballWidening {
    /// Starts the job that runs a student's `widen(search)`, and lists the searches that it asks for.
    #[wasm_bindgen(constructor)]
    pub fn new(
        position: Text,
        #[wasm_bindgen(unchecked_param_type = "{ maxNodes: number }")] options: JsValue,
    ) -> Result<Self, Failure> {
        let (position, fields) = (page::unfinished(read_position(position)?)?, Fields::new(options)?);
        let widen = fields.function("widen")?.ok_or(ArgumentError::NotAFunction { name: "widen" })?;
        let mut widening =
            OwnWidening::new(position.clone(), fields.get("maxNodes", Argument::budget)?.unwrap_or(0));
        let work = async move {
            let mut search = |limits: JsValue, max_nodes: JsValue| {
                let limits = threats::limits(Argument::new("limits", limits))?;
                let max_nodes = if max_nodes.is_undefined() {
                    u64::MAX
                } else {
                    Argument::new("maxNodes", max_nodes).budget()?
                };
                Ok(serialise(
                    widening.search(limits, max_nodes).ok_or(Failure::from(Refusal::TooManyCalls))?,
                )?)
            };
            let ending = {
                let search: ScopedClosure<dyn FnMut(JsValue, JsValue) -> Result<JsValue, JsValue>> =
                    ScopedClosure::borrow_mut_aborting(&mut search);
                widen.unchecked_ref::<js_sys::Function>().call1(&JsValue::UNDEFINED, search.as_js_value())
            };
            match ending {
                Err(cause) if !widening.is_spent() => Err(threw("widen", &position, cause)),
                _ => Ok(widening.searches),
            }
        };
        Ok(Self(Deferred::fallible(work), Fault::default()))
    }
}

job!(PhutballReply(ReplyJob) -> Choice);

#[wasm_bindgen]
impl PhutballReply {
    /// Starts the job that chooses the computer's move, within `maxNodes` (600,000 by default).
    #[wasm_bindgen(constructor)]
    pub fn new(
        position: Text,
        #[wasm_bindgen(unchecked_optional_param_type = "{ maxNodes?: number | undefined }")] options: JsValue,
    ) -> Result<Self, Failure> {
        let max_nodes = Fields::new(options)?.get("maxNodes", Argument::budget)?;
        Ok(Self(ReplyJob::new(&read_position(position)?, max_nodes)?, Fault::default()))
    }
}

job!(PhutballExercise(ExerciseJob) -> ExerciseReport);

#[wasm_bindgen]
impl PhutballExercise {
    /// Starts the job that finds the exercise of a seed.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: Number, options: Option<ExerciseOptions>) -> Result<Self, Failure> {
        let limits = Fields::new(options)?.get("limits", threats::limits)?;
        Ok(Self(page::exercise_job(Argument::new("seed", seed).count()?, limits), Fault::default()))
    }
}
