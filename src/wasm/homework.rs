//! The exports that set boards and judge answers.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::job::job;
use super::taquin::{random_seed, read_board};
use super::types::{Number, Text};
use super::{Argument, Failure, Fault, Fields, to_js};
use crate::binding::taquin;
use crate::taquin::Board;
use crate::taquin::homework::{Check, Exercise};
use crate::taquin::page::{self, Checker};
use crate::task::finish;

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r#"
export interface ShuffleOptions {
    /** Columns x rows, from "2x2" to "10x10". By default "4x4", or the size of a goal that is a board. */
    size?: string | undefined;
    /** How many random moves to play from the goal. Without it, every solvable board is equally likely. */
    moves?: number | undefined;
    /** In place of `moves`: the exact length of a shortest solution. At most 64 beyond nine cells. */
    distance?: number | undefined;
    /** A seed gives the same board on every platform. Random by default. */
    seed?: number | undefined;
    goal?: string | undefined;
}
export interface CheckOptions {
    goal?: string | undefined;
    /** Directions are the blank's unless this is "tile", and numbers are the tiles' unless it is "cell". */
    notation?: MoveNotation | undefined;
    maxNodes?: number | undefined;
    maxSeconds?: number | undefined;
}"#;

/// Different boards, from a seed onwards or at random: at a distance from the goal, so many moves from it, or else
/// uniform over the solvable ones.
#[wasm_bindgen(js_name = taquinShuffles)]
pub fn shuffles(
    count: Number,
    #[wasm_bindgen(unchecked_param_type = "ShuffleOptions")] options: JsValue,
) -> Result<Vec<String>, Failure> {
    let fields = Fields::new(options)?;
    let seed =
        fields.get("seed", |seed| Ok(seed.value))?.map_or_else(|| random_seed().map(Into::into), Ok)?;
    Ok(finish(taquin::shuffles(count.into(), seed, &fields)?)?.iter().map(Board::to_string).collect())
}

/// One such board.
#[wasm_bindgen(js_name = taquinShuffle)]
pub fn shuffle(
    #[wasm_bindgen(unchecked_param_type = "ShuffleOptions")] options: JsValue,
) -> Result<String, Failure> {
    Ok(shuffles(JsValue::from(1).into(), options)?.concat())
}

/// Moves, given as cells, in a notation.
#[wasm_bindgen(js_name = taquinWrite)]
pub fn write(
    board: Text,
    #[wasm_bindgen(unchecked_param_type = "readonly number[]")] moves: Vec<JsValue>,
    #[wasm_bindgen(unchecked_param_type = "MoveNotation")] notation: JsValue,
) -> Result<String, Failure> {
    taquin::write(&read_board(board)?, moves, notation)
}

/// The board in a text, then its goal if the text gives one too.
#[wasm_bindgen(js_name = taquinProblem)]
pub fn problem(text: Text) -> Result<Vec<String>, Failure> {
    let (board, goal) = page::read_problem(&Argument::new("board", text).text()?)?;
    Ok([board].iter().chain(&goal).map(Board::to_string).collect())
}

/// The exercise that a seed gives.
#[wasm_bindgen(js_name = taquinExercise)]
pub fn exercise(
    #[wasm_bindgen(unchecked_param_type = "SolveOptions & { kind?: ExerciseKind; seed: number }")]
    options: JsValue,
) -> Result<Ts<Exercise>, Failure> {
    to_js(&taquin::exercise(options)?)
}

job!(TaquinCheck(Checker) -> Check);

#[wasm_bindgen]
impl TaquinCheck {
    /// Starts the job that marks an answer.
    #[wasm_bindgen(constructor)]
    pub fn new(
        board: Text,
        answer: Text,
        #[wasm_bindgen(unchecked_param_type = "CheckOptions")] options: JsValue,
    ) -> Result<Self, Failure> {
        Ok(Self(taquin::checker(&read_board(board)?, answer.into(), options)?, Fault::default()))
    }
}
