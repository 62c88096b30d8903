//! The exports that set boards and judge answers.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::arguments::{Argument, Fields};
use super::callback::Fault;
use super::job::job;
use super::taquin::{random_seed, read_board, read_options};
use super::types::{Number, Text};
use super::{Failure, to_js};
use crate::taquin::homework::{self, Check, Exercise, HomeworkError, Notation, Shuffle};
use crate::taquin::page::{self, Checker};
use crate::taquin::{Board, Goal, Size};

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
    let (count, fields) = (Argument::new("count", count).index()?, Fields::new(options)?);
    let goal = match (
        fields.get("goal", Argument::parse)?.unwrap_or_default(),
        fields.get("size", Argument::parse)?,
    ) {
        (goal, Some(size)) => Goal::board(&goal, size)?,
        (Goal::Custom(board), None) => board,
        (goal, None) => goal.board(Size::new(4, 4)?)?,
    };
    let seed = fields.get("seed", Argument::count)?.map_or_else(|| random_seed().map(u64::from), Ok)?;
    let shuffle = match (fields.get("moves", Argument::index)?, fields.get("distance", Argument::index)?) {
        (Some(_), Some(_)) => return Err(HomeworkError::MovesAndDistance.into()),
        (Some(moves), None) => Shuffle::Moves(moves),
        (None, Some(distance)) => Shuffle::Distance(distance),
        (None, None) => Shuffle::Uniform,
    };
    Ok(homework::shuffles(&goal, shuffle, seed, count)?.iter().map(Board::to_string).collect())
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
    let moves = moves
        .into_iter()
        .map(|cell| Argument::new("Each move", cell).index())
        .collect::<Result<Vec<_>, _>>()?;
    Ok(Argument::new("notation", notation).choice::<Notation>()?.write(&read_board(board)?, &moves)?)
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
    let fields = Fields::new(options.clone())?;
    let kind = fields.get("kind", Argument::choice)?.unwrap_or_default();
    let seed = fields.get("seed", Argument::count)?.unwrap_or_default();
    to_js(&homework::exercise(kind, seed, &read_options(options)?)?)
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
        let (board, given) = (read_board(board)?, read_options(options.clone())?);
        let notation = Fields::new(options)?.get("notation", Argument::choice)?.unwrap_or_default();
        Ok(Self(
            Checker::new(&board, &Argument::new("answer", answer).text()?, notation, &given)?,
            Fault::default(),
        ))
    }
}
