//! How strong a heuristic is, beside Manhattan distance.

use serde::Serialize;
use tsify::Tsify;

use super::audit::Evidence;
use super::values;
use crate::taquin::heuristics::{Estimate, Function};
use crate::taquin::{Algorithm, Board, Goal, Heuristic, Options, Solver, random_board};

/// The boards are the uniform shuffles with the seeds from 1 to this.
const BOARDS: u64 = 10;
/// Only an h that makes A* reopen nodes over and over comes near this on one board.
const MAX_NODES: u64 = 2_000_000;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub(crate) struct Score {
    /// The mean of h over all boards.
    mean: f64,
    manhattan_mean: f64,
    /// How many boards A* solves, and the nodes that it generates on them, unless it has to give up.
    boards: u64,
    nodes: Option<u64>,
    manhattan_nodes: Option<u64>,
}

/// The evidence must hold every board.
pub(super) async fn score(Evidence { known, h }: Evidence) -> Score {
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
        let solver = Solver::new(&random_board(goal, seed), &options, Some(estimate.clone()), None);
        let report = solver.ok()?.solve().await;
        nodes += report.length.map(|_| report.generated)?;
    }
    Some(nodes)
}
