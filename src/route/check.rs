//! Marks a path that a student gives as their answer.

use serde::Serialize;

use super::{Places, is_dearer};
use crate::written::{self, Written};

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

/// The places of a path as a student writes it, and the cost that they say that it has, with its margin for rounding.
/// `read` gives the places in a text that has nothing else.
pub(crate) fn read_path<E>(
    answer: &str,
    read: &dyn Fn(&str) -> Result<Vec<u32>, E>,
) -> Result<(Vec<u32>, Option<Written>), E> {
    let text = written::plain(answer);
    if written::is_blank(&text) {
        return Ok((Vec::new(), None));
    }
    // A node may have any name, so the other words are looked for only if the text is not a path as it stands.
    read(&text).map(|path| (path, None)).or_else(|error| {
        let is_among = |word: &str, names: &[&str]| names.contains(&word.trim().to_lowercase().as_str());
        let named =
            text.split_once([':', '=']).filter(|(name, _)| is_among(name, &["path", "answer", "chemin"]));
        let lines: Vec<_> =
            named.map_or(&*text, |(_, path)| path).lines().map(written::without_numbering).collect();
        let text = lines.join("\n");
        match written::split_at_numbers(&text, &|word| is_among(word, &["cost", "total", "coût", "cout"]))[..]
        {
            [(path, None)] => Ok((read(path)?, None)),
            [(path, Some((_, cost))), ("" | ".", None)] => Ok((read(path)?, Some(cost))),
            _ => Err(error),
        }
    })
}

impl Check {
    /// The cost that the student gave, if the path is legal and that is not its cost. No mark would then be fair.
    pub(crate) fn contradicts(&self, stated: Option<Written>) -> Option<String> {
        let (cost, _) = stated.filter(|(cost, slack)| (cost - self.cost).abs() > slack + 1e-9)?;
        self.step.is_none().then(|| cost.to_string())
    }
}

/// `optimum` is in the problem's own scale.
pub(crate) fn check(problem: &impl Places, path: &[u32], optimum: Option<f64>) -> Check {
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
