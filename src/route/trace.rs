//! Marks a trace of a search of a graph or a grid.

use super::{Detail, Places, Watch};
use crate::search::own::{Named, NamedProblem};
use crate::search::page::TraceCheck;
use crate::search::{
    Difference, Entry, Options, Quantity, RECORDED_NODES, Stated, first_fault_with_any_ties,
};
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
    let text = written::without_label(&text);
    for line in text.lines() {
        items.extend(written::trace_items(line, is_name, &read)?);
    }
    // In `S F=6` or `S: A(3) B(4)`, the places that have a number were not expanded. Only some places then have one.
    let mut trace = Trace::new(items);
    trace.has_groups = has_groups(text);
    if trace.has_gaps() { Err(AnswerError::UnnamedNumbers.into()) } else { Ok(trace) }
}

/// Whether some line has a name in brackets, or after a colon, behind another name. `A(S)` and `S: A, B` do.
fn has_groups(text: &str) -> bool {
    let opens_group = |part: &str| {
        let word = part.trim_start_matches([' ', '\'', '"']).split(|c: char| !c.is_alphanumeric()).next();
        word.is_some_and(|word| {
            word.starts_with(char::is_alphabetic)
                && !(written::names_a_number(word) && part.contains(|c: char| c.is_ascii_digit()))
        })
    };
    let from_first_name = |line| str::trim_start_matches(line, |c: char| !c.is_alphabetic());
    text.lines().any(|line| from_first_name(line).split(['(', '[', '{', ':']).skip(1).any(opens_group))
}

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
