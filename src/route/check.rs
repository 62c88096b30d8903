//! Marks a path that a student gives as their answer.

use serde::Serialize;

use super::{Places, is_dearer};
use crate::written::{AnswerError, Written};

/// What a path is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "RouteVerdict"))]
#[non_exhaustive]
pub enum Verdict {
    /// It reaches a goal, and no path is cheaper.
    Optimal,
    /// It reaches a goal, but there is a cheaper path.
    Longer,
    /// Its moves are legal, but it does not end on a goal.
    Unfinished,
    /// It does not begin at the start, or one of its moves does not exist.
    Illegal,
    /// It is empty.
    NoAnswer,
}

/// The mark of a path.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "RouteCheck", missing_as_null))]
#[non_exhaustive]
pub struct Check {
    /// What it is worth.
    #[cfg_attr(feature = "wasm", tsify(type = "RouteVerdict"))]
    pub verdict: Verdict,
    /// The cost of its moves, up to the first that is illegal. Of parallel edges, the cheapest is taken.
    pub cost: f64,
    /// What a cheapest path costs, if there is a path.
    pub optimum: Option<f64>,
    /// The first illegal move, counted from 1. It is 0 if the path does not begin at the start.
    pub step: Option<usize>,
}

/// A path may be written as its moves, as in `S-A, A-G`. Each place between two moves is then written twice.
fn without_repeated_ends(places: &[u32]) -> Vec<u32> {
    let (moves, rest) = places.as_chunks::<2>();
    let is_chain = moves.len() > 1 && rest.is_empty() && moves.windows(2).all(|two| two[0][1] == two[1][0]);
    if is_chain {
        std::iter::once(places[0]).chain(moves.iter().map(|&[_, to]| to)).collect()
    } else {
        places.to_vec()
    }
}

/// Marks a path and the cost that the student gives for it, unless no mark would be fair. `optimum` is in the problem's own scale.
pub(crate) fn check(
    problem: &impl Places,
    (path, stated_cost): (Vec<u32>, Option<Written>),
    optimum: Option<f64>,
) -> Result<Check, AnswerError> {
    let mut check = follow(problem, &path, optimum);
    if check.step.is_some() {
        check = follow(problem, &without_repeated_ends(&path), optimum);
    }
    // The path may have been written backwards, or after a letter that numbers the question.
    if check.step == Some(0) && path.contains(&problem.start()) {
        return Err(AnswerError::StartNotFirst);
    }
    match stated_cost {
        Some((cost, slack)) if check.step.is_none() && (cost - check.cost).abs() > slack + 1e-9 => {
            Err(AnswerError::WrongCost { text: cost.to_string() })
        }
        _ => Ok(check),
    }
}

fn follow(problem: &impl Places, path: &[u32], optimum: Option<f64>) -> Check {
    let mut cost = 0.0;
    let mut step = path.first().filter(|&&first| first != problem.start()).map(|_| 0);
    for (pair, number) in path.windows(2).zip(1..).take(if step.is_some() { 0 } else { usize::MAX }) {
        let moves = problem.successors(&pair[0]).filter(|&(next, _)| next == pair[1]);
        let Some(cheapest) = moves.map(|(_, cost)| cost).reduce(f64::min) else {
            step = Some(number);
            break;
        };
        cost += cheapest;
    }
    let verdict = if step.is_some() {
        Verdict::Illegal
    } else if path.is_empty() {
        Verdict::NoAnswer
    } else if !path.last().is_some_and(|last| problem.is_goal(last)) {
        Verdict::Unfinished
    } else if optimum.is_some_and(|optimum| is_dearer(cost, optimum)) {
        Verdict::Longer
    } else {
        Verdict::Optimal
    };
    Check { verdict, cost: cost / problem.scale(), optimum: optimum.map(|it| it / problem.scale()), step }
}
