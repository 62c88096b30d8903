//! Marks a trace of a search of a graph or a grid.

use super::{Detail, Places, Watch};
use crate::search::own::{Named, NamedProblem};
use crate::search::page::TraceCheck;
use crate::search::{
    Difference, Entry, Options, Quantity, RECORDED_NODES, Stated, first_fault_with_any_ties,
};
use crate::written::{AnswerError, Trace};

/// Some courses name each expansion by its whole path, as in `S, SB, SBA`. This keeps the last place of each path, with
/// the path's cost as its g. It gives nothing unless every path but the first is an earlier one with one more move.
fn ends_of_paths(problem: &dyn NamedProblem, entries: &[Entry<String>]) -> Option<Vec<Entry<String>>> {
    let start = problem.start();
    let paths: Vec<_> = entries.chunk_by(|_, next| next.state != start).collect();
    if !(2..=RECORDED_NODES as usize).contains(&paths.len())
        || paths[0].len() > 1
        || paths[0][0].state != start
    {
        return None;
    }
    let (mut ends, mut costs) = (paths[0].to_vec(), vec![0.0]);
    for (at, path) in paths.iter().enumerate().skip(1) {
        let (last, before) = path.split_last()?;
        let is_parent =
            |other: &&[Entry<String>]| other.iter().map(|it| &it.state).eq(before.iter().map(|it| &it.state));
        let parent = paths[..at].iter().position(is_parent)?;
        let moves = problem.successors(&ends[parent].state)?.into_iter();
        let g = costs[parent]
            + moves.filter(|(to, _)| *to == last.state).map(|(_, cost)| cost).reduce(f64::min)?;
        let numbers = [&last.numbers[..], &[Stated::new(Quantity::G, (g, 0.0))]].concat();
        ends.push(Entry { state: last.state.clone(), numbers });
        costs.push(g);
    }
    Some(ends)
}

/// `noun` is what the game calls a state. With `any_ties`, the student may break ties in any way.
pub(crate) async fn check_trace(
    problem: &impl Places,
    (options, any_ties): (&Options, bool),
    mut trace: Trace<String>,
    noun: &str,
) -> Result<TraceCheck<String>, AnswerError> {
    let mut watch = Watch::new(problem, options, 0, Detail::Steps);
    let named = Named::new(problem, problem.scale());
    let is_best_first = options.algorithm.is_best_first();
    // The other searches go back to the start at each iteration, so their plain traces look like lists of paths.
    if is_best_first && let Some(entries) = ends_of_paths(&named, &trace.entries) {
        trace.entries = entries;
    }
    let any_ties = any_ties && is_best_first;
    let difference = if any_ties {
        trace.first_fault(&|entries| first_fault_with_any_ties(&named, &watch.options, entries))?
    } else {
        let ending = watch.search().await;
        let recording = watch.report(ending, None).recording;
        trace.first_fault(&|entries| recording.as_ref().map_or(Ok(None), |it| it.first_fault(entries)))?
    };
    // A trace that is right shows that it was read rightly. One that differs may list more than its expansions, most
    // of all if it differs where a second list would begin, or before the start.
    if let Some(Difference { step, given, .. }) = &difference {
        let start = named.start();
        let restarts = is_best_first && *step > 1 && given.as_ref() == Some(&start);
        let has_label = trace.entries.iter().position(|entry| entry.state == start) > Some(0);
        if trace.has_groups || restarts || has_label {
            return Err(AnswerError::NotExpansions);
        }
    }
    Ok(TraceCheck::new(difference.map(Difference::rounded), noun, any_ties))
}
