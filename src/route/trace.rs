//! Marks a trace of a search of a graph or a grid.

use super::{Detail, Places, Watch};
use crate::search::own::Named;
use crate::search::page::TraceCheck;
use crate::search::{Difference, Entry, Options, TraceTooLong, first_fault_with_any_ties};
use crate::written::{self, Item};

/// The places in a trace, each with its numbers. `read` gives the names of the places in a text that has no numbers, and
/// `is_name` says whether a letter such as `g` is one. `None` means that a column of numbers holds something else.
pub(crate) fn read_trace<E>(
    text: &str,
    is_name: &dyn Fn(&str) -> bool,
    read: &dyn Fn(&str) -> Result<Vec<String>, E>,
) -> Result<Option<Vec<Entry<String>>>, E> {
    let (text, mut items) = (written::plain(text), Vec::new());
    let read = |text: &str| read(text).or_else(|error| read(written::without_numbering(text)).or(Err(error)));
    match written::trace_rows(&text) {
        Some(Err(_)) => return Ok(None),
        Some(Ok(rows)) => {
            for Entry { state, numbers } in rows {
                items.extend(
                    read(&state)?
                        .into_iter()
                        .map(|state| Item::Entry(Entry { state, numbers: numbers.clone() })),
                );
            }
        }
        None => {
            for line in text.lines() {
                items.extend(written::trace_items(line, is_name, read)?);
            }
        }
    }
    Ok(Some(written::entries_of(items)))
}

/// `noun` is what the game calls a state. With `any_ties`, the student may break ties in any way.
pub(crate) async fn check_trace(
    problem: &impl Places,
    (options, any_ties): (&Options, bool),
    trace: &[Entry<String>],
    noun: &str,
) -> Result<TraceCheck<String>, TraceTooLong> {
    let mut watch = Watch::new(problem, options, 0, Detail::Steps);
    let any_ties = any_ties && options.algorithm.is_best_first();
    let difference = if any_ties {
        first_fault_with_any_ties(&Named::new(problem, problem.scale()), &watch.options, trace)?
    } else {
        let ending = watch.search().await;
        watch.report(ending, None).recording.map_or(Ok(None), |recording| recording.first_fault(trace))?
    };
    Ok(TraceCheck::new(difference.map(Difference::rounded), noun, any_ties))
}
