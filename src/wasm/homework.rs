//! The exports that set boards and judge answers.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::arguments::{Argument, Fields};
use super::taquin::{random_seed, read_board, read_options};
use super::{Failure, to_js};
use crate::taquin::homework::{self, Answer, Check, HomeworkError, Notation};
use crate::taquin::{self, Board, Goal, Options, Size, Solver};

/// Beyond 16 cells the optimum may be out of reach, and a marker should not wait long for it.
const LARGE_BOARD_NODES: u64 = 30_000_000;

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = "
export interface ShuffleOptions {
    size?: string | undefined;
    moves?: number | undefined;
    distance?: number | undefined;
    seed?: number | undefined;
    goal?: string | undefined;
}
export interface CheckOptions {
    goal?: string | undefined;
    notation?: MoveNotation | undefined;
    maxNodes?: number | undefined;
    maxSeconds?: number | undefined;
}";

/// Different boards, from a seed onwards or at random: at a distance from the goal, so many moves from it, or else
/// uniform over the solvable ones.
#[wasm_bindgen(js_name = taquinShuffles)]
pub fn shuffles(
    #[wasm_bindgen(unchecked_param_type = "number")] count: JsValue,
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
    let boards = match (fields.get("moves", Argument::index)?, fields.get("distance", Argument::index)?) {
        (Some(_), Some(_)) => return Err(HomeworkError::MovesAndDistance.into()),
        (None, Some(distance)) => homework::at_distance(&goal, distance, seed, count)?,
        (moves, None) => homework::distinct::<Failure>(count, seed, |seed| {
            let uniform = || Ok(taquin::random_board(&goal, seed));
            Ok(Some(moves.map_or_else(uniform, |moves| taquin::random_walk(&goal, moves, seed))?))
        })?,
    };
    Ok(boards.iter().map(Board::to_string).collect())
}

/// One such board.
#[wasm_bindgen(js_name = taquinShuffle)]
pub fn shuffle(
    #[wasm_bindgen(unchecked_param_type = "ShuffleOptions")] options: JsValue,
) -> Result<String, Failure> {
    Ok(shuffles(1.into(), options)?.concat())
}

/// Moves, given as cells, in a notation.
#[wasm_bindgen(js_name = taquinWrite)]
pub fn write(
    #[wasm_bindgen(unchecked_param_type = "string")] board: JsValue,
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
pub fn problem(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
) -> Result<Vec<String>, Failure> {
    let (board, goal) = taquin::read_problem(&Argument::new("board", text).text()?)?;
    Ok([board].iter().chain(&goal).map(Board::to_string).collect())
}

/// The job that judges an answer. Its verdict stands at once, unless it waits on the optimum.
#[wasm_bindgen]
pub struct TaquinCheck {
    start: Board,
    goal: Board,
    answer: Answer,
    notation: Notation,
    solver: Solver,
}

#[wasm_bindgen]
impl TaquinCheck {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] board: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] answer: JsValue,
        #[wasm_bindgen(unchecked_param_type = "CheckOptions")] options: JsValue,
    ) -> Result<Self, Failure> {
        let (start, given) = (read_board(board)?, read_options(options.clone())?);
        let cells = start.size().cells();
        let max_nodes = given.max_nodes.or((cells > 16).then_some(LARGE_BOARD_NODES));
        Ok(Self {
            start,
            goal: given.goal.reached_from(&start)?,
            answer: Answer::read(&Argument::new("answer", answer).text()?, cells)?,
            notation: Fields::new(options)?.get("notation", Argument::choice)?.unwrap_or_default(),
            solver: Solver::new(&start, &Options { max_nodes, ..given }, None, None)?,
        })
    }

    pub fn run(&mut self) -> bool {
        self.solver.run() || self.check().is_optimal()
    }

    pub fn report(&self) -> Result<Ts<Check>, Failure> {
        to_js(&self.check())
    }

    fn check(&self) -> Check {
        homework::check(&self.start, &self.goal, &self.answer, self.notation, &self.solver.report())
    }
}
