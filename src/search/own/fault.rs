//! What can be wrong with one run of a student's search.

use serde::Serialize;

use super::{Ending, NamedProblem};
use crate::error::excerpt;

/// What a search did that no right one does.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "SearchFault", missing_as_null))]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
#[non_exhaustive]
pub enum Fault {
    /// It threw this exception, on this line of the student's code.
    Threw { error: String, line: Option<u32> },
    /// It was stopped, since it had made far more calls than a right search does.
    TooManyCalls,
    /// A clock stopped it.
    TimedOut,
    /// It returned this, which is not a list of nodes.
    NotAPath { got: String },
    /// Its path does not begin at the start.
    NotFromStart,
    /// Its path makes a move that does not exist.
    NoMove { from: String, to: String },
    /// Its path does not end on a goal.
    NotToGoal,
    /// It said that there is no path, but there is one.
    MissedPath,
    /// There is a cheaper path than its own.
    Dearer,
    /// There is a path with fewer moves than its own.
    MoreMoves,
    /// It expanded this node, whose f is over the highest that the algorithm ever needs to expand.
    NeedlessWork { node: String, f: f64, highest: f64 },
}

/// The cost of the path that a search returned, or `None` if it said that there is none. This finds the faults that
/// show without knowing the right answer.
pub(crate) fn cost_of(problem: &dyn NamedProblem, ending: &Ending) -> Result<Option<f64>, Fault> {
    let path = match ending.clone() {
        Ending::Path(path) => path,
        Ending::Other(got) => return Err(Fault::NotAPath { got }),
        Ending::Threw { error, line } => return Err(Fault::Threw { error, line }),
        Ending::TooManyCalls => return Err(Fault::TooManyCalls),
        Ending::TimedOut => return Err(Fault::TimedOut),
    };
    let Some(last) = path.last() else { return Ok(None) };
    if path[0] != problem.start() {
        return Err(Fault::NotFromStart);
    }
    let mut total = 0.0;
    for (from, to) in path.iter().zip(&path[1..]) {
        let moves = problem.successors(from).unwrap_or_default().into_iter();
        let cost = moves.filter(|(next, _)| next == to).map(|(_, cost)| cost).reduce(f64::min);
        total += cost.ok_or_else(|| Fault::NoMove { from: from.clone(), to: excerpt(to) })?;
    }
    if problem.is_goal(last) == Some(true) { Ok(Some(total)) } else { Err(Fault::NotToGoal) }
}
