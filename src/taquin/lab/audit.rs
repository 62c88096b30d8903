//! [Audits](crate::search::audit()) a heuristic for the Taquin, and compares it with the built-in ones.

use std::rc::Rc;

use serde::Serialize;

use super::sample::sample;
use super::score::{Score, score};
use super::values::values;
use crate::search::{self, exceeds};
use crate::taquin::distances::Distances;
use crate::taquin::heuristics::{Estimate, Function};
use crate::taquin::{Board, Heuristic};
use crate::task::finish;

const BUILT_IN: [Heuristic; 4] =
    [Heuristic::Misplaced, Heuristic::Manhattan, Heuristic::LinearConflict, Heuristic::PatternDatabase];

/// A board, and how h does on it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Witness {
    /// The board.
    pub board: Board,
    /// What h says of it.
    pub h: f64,
    /// The length of its shortest solution.
    pub distance: usize,
}

/// The verdict on a heuristic. A sample of the boards can refute a property but cannot prove it, so the field for
/// that property may be `None`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Audit {
    /// How many boards were tried.
    pub boards: usize,
    /// Whether those were all that can reach the goal.
    pub complete: bool,
    /// Whether h is never over the length of a shortest solution.
    pub admissible: Option<bool>,
    /// Whether no move changes h by more than 1.
    pub consistent: Option<bool>,
    /// Whether h is 0 on the goal.
    pub zero_at_goal: Option<bool>,
    /// On how many boards h is too high.
    pub overestimates: usize,
    /// The one of those that is nearest to the goal.
    pub counterexample: Option<Witness>,
    /// A shortest solution of that board.
    pub solution: Vec<usize>,
    /// The boards before and after a move over which h falls by more than 1. It is the one nearest to the goal.
    pub inconsistency: Option<(Witness, Witness)>,
    /// The built-in heuristics that are nowhere above h. Empty for a sample.
    pub dominates: Vec<Heuristic>,
    /// The built-in heuristics that are nowhere below h. Empty for a sample.
    pub dominated_by: Vec<Heuristic>,
    /// How strong h is. A sample has no score.
    pub score: Option<Score>,
}

/// Tries `h` on every board that can reach the goal. Beyond nine cells they are too many, and it tries a sample.
///
/// ```
/// use minorant::taquin::{Board, lab};
///
/// let goal: Board = "1 2 3/4 5 0".parse()?;
/// // Counting the blank among the misplaced tiles is a classic mistake.
/// let audit = lab::audit(&goal, move |board| {
///     board.tiles().iter().zip(goal.tiles()).filter(|(tile, home)| tile != home).count() as f64
/// });
/// assert_eq!(audit.admissible, Some(false));
/// assert_eq!(audit.counterexample.map(|witness| (witness.h, witness.distance)), Some((2.0, 1)));
/// # Ok::<(), minorant::taquin::Error>(())
/// ```
pub fn audit(goal: &Board, h: impl Fn(&Board) -> f64 + 'static) -> Audit {
    finish(judge(Estimate::Function(Function::new(move |board, _| h(board))), *goal))
}

/// Does the work of [`audit`], with [pauses](crate::task).
pub async fn judge(estimate: Estimate, goal: Board) -> Audit {
    let (known, is_whole) = match Distances::all(&goal) {
        Some(all) => (all, true),
        None => (sample(&goal).await.into(), false),
    };
    let h = values(&estimate, &known).await;
    let audit = judge_values(known, h, is_whole).await;
    if let (Estimate::Function(function), Some(true)) = (estimate, audit.admissible) {
        // A later search with this function can then call its solution optimal without another audit.
        function.proved_for.set(Some(goal));
    }
    audit
}

/// Judges the values of h, one for each known board, and NaN where none is given. `is_whole` says that the known
/// boards are all that can reach the goal.
pub(super) async fn judge_values(known: Rc<Distances>, h: Vec<f64>, is_whole: bool) -> Audit {
    let found = search::judge(known.as_ref(), &h, is_whole).await;
    let witness =
        |it: search::Witness<Board>| Witness { board: it.state, h: it.h, distance: it.distance as usize };
    let counterexample = found.counterexample.map(witness);
    let mut audit = Audit {
        boards: found.states,
        complete: is_whole && found.states == known.len(),
        admissible: found.admissible,
        consistent: found.consistent,
        // The first known board is the goal.
        zero_at_goal: (!h[0].is_nan()).then(|| !exceeds(h[0], 0.0)),
        overestimates: found.overestimates,
        counterexample,
        solution: counterexample.map_or_else(Vec::new, |witness| known.solution(&witness.board)),
        inconsistency: found.inconsistency.map(|(from, to)| (witness(from), witness(to))),
        dominates: Vec::new(),
        dominated_by: Vec::new(),
        score: None,
    };
    if audit.complete {
        let never_above =
            |low: &[f64], high: &[f64]| low.iter().zip(high).all(|(low, high)| !exceeds(low - high, 0.0));
        for heuristic in BUILT_IN {
            let theirs = values(&Estimate::BuiltIn(heuristic), &known).await;
            audit.dominates.extend(never_above(&theirs, &h).then_some(heuristic));
            audit.dominated_by.extend(never_above(&h, &theirs).then_some(heuristic));
        }
        audit.score = Some(score(known, h).await);
    }
    audit
}
