//! Marks a trace of a search of a graph or a grid.

use super::{Detail, Places, Watch};
use crate::search::own::Named;
use crate::search::page::TraceCheck;
use crate::search::{Difference, Entry, Options, RECORDED_NODES, first_fault_with_any_ties};
use crate::written::{self, AnswerError, Items, Trace};

/// The places in a trace, each with its numbers. `read` gives those in a text that has no named numbers, and `is_name`
/// says whether a letter such as `g` is a place.
pub(crate) fn read_trace<E: From<AnswerError>>(
    text: &str,
    is_name: &dyn Fn(&str) -> bool,
    read: &dyn Fn(&str) -> Items<String, E>,
) -> Result<Trace<String>, E> {
    let text = written::plain(text);
    let mut read =
        |text: &str| read(text).or_else(|error| read(written::without_numbering(text)).or(Err(error)));
    if let Some(items) = written::table_items(&text, &mut read) {
        return items.map(Trace::new);
    }
    let mut items = Vec::new();
    for line in written::without_label(&text).lines() {
        items.extend(written::trace_items(line, is_name, &read)?);
    }
    // In `S F=6` or `S: A(3) B(4)`, the places that have a number were not expanded. Only some places then have one.
    let trace = Trace::new(items);
    if trace.has_gaps() { Err(AnswerError::UnnamedNumbers.into()) } else { Ok(trace) }
}

/// Some courses name each expansion by its whole path, as in `S, SB, SBA`. This keeps the last place of each path. It
/// gives nothing unless every path but the first is an earlier one with one more place.
fn ends_of_paths(entries: &[Entry<String>]) -> Option<Vec<Entry<String>>> {
    let start = &entries.first()?.state;
    let paths: Vec<_> = entries.chunk_by(|_, next| next.state != *start).collect();
    let is_child = |path: &[Entry<String>], parent: &[Entry<String>]| {
        path.len() == parent.len() + 1 && path.iter().zip(parent).all(|(one, other)| one.state == other.state)
    };
    let grows = || (1..paths.len()).all(|at| paths[..at].iter().any(|parent| is_child(paths[at], parent)));
    ((2..=RECORDED_NODES as usize).contains(&paths.len()) && paths[0].len() == 1 && grows())
        .then(|| paths.iter().filter_map(|path| path.last().cloned()).collect())
}

/// `noun` is what the game calls a state. With `any_ties`, the student may break ties in any way.
pub(crate) async fn check_trace(
    problem: &impl Places,
    (options, any_ties): (&Options, bool),
    mut trace: Trace<String>,
    noun: &str,
) -> Result<TraceCheck<String>, AnswerError> {
    let mut watch = Watch::new(problem, options, 0, Detail::Steps);
    let is_best_first = options.algorithm.is_best_first();
    // The other searches go back to the start at each iteration, so their plain traces look like lists of paths.
    if is_best_first && let Some(entries) = ends_of_paths(&trace.entries) {
        trace.entries = entries;
    }
    let any_ties = any_ties && is_best_first;
    let difference = if any_ties {
        let problem = Named::new(problem, problem.scale());
        trace.first_fault(&|entries| first_fault_with_any_ties(&problem, &watch.options, entries))?
    } else {
        let ending = watch.search().await;
        let recording = watch.report(ending, None).recording;
        trace.first_fault(&|entries| recording.as_ref().map_or(Ok(None), |it| it.first_fault(entries)))?
    };
    Ok(TraceCheck::new(difference.map(Difference::rounded), noun, any_ties))
}
