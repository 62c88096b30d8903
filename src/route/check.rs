//! Marks a path that a student gives as their answer.

use serde::Serialize;

use super::{Places, is_dearer};
use crate::written::{self, AnswerError, Written};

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
    let lines: Vec<_> = written::without_label(&text).lines().map(written::without_numbering).collect();
    let bare = lines.join("\n");
    let (path, cost) = split_off_cost(&bare);
    // A node may have any name, so the text is also tried as it stands.
    let found = read(path).map(|path| (path, cost)).or_else(|error| Ok((read(&text).or(Err(error))?, None)));
    found.map(|(path, cost)| (without_repeated_ends(path), cost))
}

/// Takes the cost from the end of a path, as in `S A G, cost 3`, `S A G = 3`, `S A G (3)` or `([S, A, G], 3)`.
fn split_off_cost(text: &str) -> (&str, Option<Written>) {
    let is_cost = |word: &str| {
        ["g", "f"].contains(&word)
            || ["cost", "total", "coût", "cout"].contains(&word.to_lowercase().as_str())
    };
    if let [(path, Some((_, cost))), ("" | ".", None)] = written::split_at_numbers(text, &is_cost)[..] {
        return (path, Some(cost));
    }
    // A cell is in brackets too, but it has a comma.
    let in_brackets =
        text.split_once('(').filter(|(path, cost)| !path.trim().is_empty() && !cost.contains(','));
    let unnamed = [text.rsplit_once('='), text.rsplit_once("],"), in_brackets].into_iter().flatten();
    let mut costs = unnamed
        .map(|(path, cost)| (path, written::lone_number(cost.trim_end().trim_end_matches([')', '.']))));
    costs.find(|(_, cost)| cost.is_some()).unwrap_or((text, None))
}

/// A path may be written as its moves, as in `S-A, A-G`. Each place between two moves is then written twice.
fn without_repeated_ends(places: Vec<u32>) -> Vec<u32> {
    let (moves, rest) = places.as_chunks::<2>();
    let is_chain = moves.len() > 1 && rest.is_empty() && moves.windows(2).all(|two| two[0][1] == two[1][0]);
    if is_chain {
        std::iter::once(places[0]).chain(moves.iter().map(|&[_, to]| to)).collect()
    } else {
        places
    }
}

/// Marks what [`read_path`] gives, unless no mark would be fair. `optimum` is in the problem's own scale.
pub(crate) fn check(
    problem: &impl Places,
    (path, stated_cost): (Vec<u32>, Option<Written>),
    optimum: Option<f64>,
) -> Result<Check, AnswerError> {
    let check = follow(problem, &path, optimum);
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
