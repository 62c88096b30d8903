//! The Taquin's exports.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::job::job;
use super::taquin_helper::read_finding;
use super::types::{EstimateOptions, Number, SolveOptions, Text};
use super::{Argument, Failure, Question, to_js};
use crate::taquin::page::{self, Part, Solver, Tiles, View};
use crate::taquin::{Board, Goal, Options, Report};

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r#"
/** A board as text, such as "1 2 3/4 5 6/7 8 0". */
export type Board = string;
/** `tiles` and `goal` list the cells row by row, with 0 for the blank. It returns any finite number from 0. */
export type HeuristicFunction = (tiles: number[], goal: number[], columns: number) => number;
export interface EstimateOptions {
    goal?: string | undefined;
    /** A function makes a solution "optimal" only if it proves admissible on every board, so up to the 3x3. */
    heuristic?: Heuristic | HeuristicFunction | undefined;
}
export interface SolveOptions extends EstimateOptions {
    /** "auto" by default: the fastest optimal way. */
    algorithm?: Algorithm | undefined;
    /** The w of f = g + w × h in A* and IDA*, from 0 to 10. Above 1, the status is "found". */
    weight?: number | undefined;
    /** The blank's directions, as any order of "ULRD", the default. "auto" and "quick" ignore this and the next five. */
    moveOrder?: string | undefined;
    /** Among equal f: "least-h" (the default; then the oldest), "oldest", "newest" or "name". */
    ties?: Ties | undefined;
    /** Also generates, and counts, the move straight back. */
    reverse?: boolean | undefined;
    /** "drop" (the default) and "closed" are graph search, and "path" and "keep" are tree search. */
    duplicates?: Duplicates | undefined;
    /** "expansion" by default. With "generation", A*'s solution is only "found". */
    goalTest?: GoalTest | undefined;
    /** The most moves in a path of depth-first search or iterative deepening. */
    depthLimit?: number | undefined;
    maxNodes?: number | undefined;
    maxSeconds?: number | undefined;
}"#;

pub(super) fn read_board(board: impl Into<JsValue>) -> Result<Board, Failure> {
    Argument::new("board", board).parse()
}

pub(super) fn read_options(options: impl Into<JsValue>) -> Result<Options, Failure> {
    Ok(Question::read(options)?.options)
}

/// Reads a board that must be solvable.
#[wasm_bindgen(js_name = taquinView)]
pub fn view(board: Text, options: Option<EstimateOptions>) -> Result<Ts<View>, Failure> {
    let (board, options) = (read_board(board)?, read_options(options)?);
    to_js(&View::new(&board, &options.goal, options.heuristic.unwrap_or_default())?)
}

/// Reads a board, solvable or not.
#[wasm_bindgen(js_name = taquinTiles)]
pub fn tiles(board: Text) -> Result<Ts<Tiles>, Failure> {
    to_js(&Tiles::new(&read_board(board)?))
}

/// A goal as a board.
#[wasm_bindgen(js_name = taquinGoal)]
pub fn goal(size: &str, goal: Option<String>) -> Result<String, Failure> {
    let goal: Goal = goal.map(|text| text.parse()).transpose()?.unwrap_or_default();
    Ok(goal.board(size.parse()?)?.to_string())
}

/// An unpredictable seed.
#[wasm_bindgen(js_name = randomSeed)]
pub fn random_seed() -> Result<u32, Failure> {
    Ok(getrandom::u32()
        .map_err(|error| JsValue::from(JsError::new(&format!("No seed could be drawn: {error}"))))?)
}

/// The board after the tile in a cell slides.
#[wasm_bindgen(js_name = taquinPlay)]
pub fn play(board: Text, cell: Number) -> Result<String, Failure> {
    Ok(read_board(board)?.play(Argument::new("cell", cell).index()?)?.to_string())
}

/// The moves that slide every tile from the blank up to a cell.
#[wasm_bindgen(js_name = taquinRun, unchecked_return_type = "number[]")]
pub fn run(board: &str, cell: usize) -> Result<Vec<JsValue>, Failure> {
    Ok(page::slide_to(&board.parse()?, cell).into_iter().map(JsValue::from).collect())
}

/// A heuristic's value.
#[wasm_bindgen(js_name = taquinEstimate)]
pub fn estimate(board: Text, options: Option<EstimateOptions>) -> Result<f64, Failure> {
    let board = read_board(board)?;
    Question::read(options)?.estimate(&board)
}

job!(TaquinSolve(Solver) -> Report);

#[wasm_bindgen]
impl TaquinSolve {
    /// Starts the job that solves a board.
    #[wasm_bindgen(constructor)]
    pub fn new(board: Text, options: Option<SolveOptions>) -> Result<Self, Failure> {
        let (board, Question { options, estimate, fault }) = (read_board(board)?, Question::read(options)?);
        Ok(Self(Solver::new(&board, &options, estimate)?, fault))
    }

    #[wasm_bindgen(js_name = helperBytes)]
    pub fn helper_bytes(&self) -> Option<f64> {
        self.0.helper_bytes()
    }

    /// Takes the last report of a `TaquinHelper`, if there is one, and gives the part for the next.
    pub fn exchange(&self, finding: JsValue) -> Result<Option<Ts<Part>>, Failure> {
        self.0.exchange(read_finding(finding)?).as_ref().map(to_js).transpose()
    }
}
