//! Judges an answer.

use serde::Serialize;
use tsify::Tsify;

use super::{Answer, Notation};
use crate::taquin::{Board, Report, Status};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[tsify(rename = "AnswerVerdict")]
pub(crate) enum Verdict {
    Optimal,
    Longer,
    /// It reaches the goal, but the search ended before it could say whether a shorter way does.
    Unproved,
    Unfinished,
    Illegal,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Check {
    #[tsify(type = "AnswerVerdict")]
    verdict: Verdict,
    length: usize,
    optimum: Option<usize>,
    /// The first illegal move, counted from 1.
    step: Option<usize>,
    /// The moves before it, as cells.
    moves: Vec<usize>,
    /// The notation that it was read in, and another in which it would reach the goal where this one does not.
    #[tsify(type = "MoveNotation")]
    notation: Notation,
    #[tsify(type = "MoveNotation | null")]
    solves_as: Option<Notation>,
    /// The nodes that the search for the optimum has generated.
    nodes: u64,
}

/// `search` is how a search for a shortest solution stands. It may have only begun.
pub(crate) fn check(
    start: &Board,
    goal: &Board,
    answer: &Answer,
    wanted: Notation,
    search: &Report,
) -> Check {
    let [notation, other] = answer.notations(wanted);
    let played = answer.play(start, goal, notation);
    let (solves, length) = (played.solves(goal), played.length);
    let meets_bound = solves && length == search.lower_bound as usize;
    let optimum =
        search.length.filter(|_| search.status == Status::Optimal).or(meets_bound.then_some(length));
    Check {
        verdict: match optimum {
            _ if !played.is_legal() => Verdict::Illegal,
            _ if !solves => Verdict::Unfinished,
            None => Verdict::Unproved,
            Some(optimum) if optimum < length => Verdict::Longer,
            Some(_) => Verdict::Optimal,
        },
        length,
        optimum,
        step: (!played.is_legal()).then_some(played.moves.len() + 1),
        moves: played.moves,
        notation,
        solves_as: (!solves && answer.play(start, goal, other).solves(goal)).then_some(other),
        nodes: search.generated,
    }
}

impl Check {
    pub fn is_optimal(&self) -> bool {
        matches!(self.verdict, Verdict::Optimal)
    }
}
