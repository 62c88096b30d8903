//! How strong a heuristic is, beside Manhattan distance.

use std::rc::Rc;

use serde::Serialize;

use super::values::values;
use crate::taquin::distances::Distances;
use crate::taquin::heuristics::{Estimate, Function};
use crate::taquin::solver::Solver;
use crate::taquin::{Algorithm, Board, Goal, Heuristic, Options, random_board};

/// The boards are the uniform shuffles with the seeds from 1 to this.
const BOARDS: u64 = 10;
/// Only an h that makes A* reopen nodes over and over comes near this on one board.
const MAX_NODES: u64 = 2_000_000;

/// The strength of a heuristic, and that of Manhattan distance.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Score {
    /// The mean of h over all boards.
    pub mean: f64,
    /// The same for Manhattan distance.
    pub manhattan_mean: f64,
    /// How many fixed boards A* is given to solve.
    pub boards: u64,
    /// The nodes that it generates on them with h, unless it has to give up.
    pub nodes: Option<u64>,
    /// The same with Manhattan distance.
    pub manhattan_nodes: Option<u64>,
}

/// `known` must hold every board that can reach the goal, and `h` a value for each.
pub(super) async fn score(known: Rc<Distances>, h: Vec<f64>) -> Score {
    let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    let (goal, manhattan) = (known.board(0), Estimate::BuiltIn(Heuristic::Manhattan));
    let (own_mean, manhattan_mean) = (mean(&h), mean(&values(&manhattan, &known).await));
    let own = Function::new(move |board, _| known.find(board).map_or(0.0, |index| h[index]));
    Score {
        mean: own_mean,
        manhattan_mean,
        boards: BOARDS,
        nodes: nodes(Estimate::Function(own), &goal).await,
        manhattan_nodes: nodes(manhattan, &goal).await,
    }
}

async fn nodes(estimate: Estimate, goal: &Board) -> Option<u64> {
    let options = Options {
        goal: Goal::Custom(*goal),
        algorithm: Algorithm::AStar,
        max_nodes: Some(MAX_NODES),
        ..Options::default()
    };
    let mut nodes = 0;
    for seed in 1..=BOARDS {
        let solver = Solver::new(&random_board(goal, seed), &options, Some(estimate.clone()));
        let report = solver.ok()?.solve().await;
        nodes += report.length.map(|_| report.generated)?;
    }
    Some(nodes)
}
