//! Marks the boards that a student expanded.

use super::error::HomeworkError;
use super::trace::read_entries;
use crate::search::page::TraceCheck;
use crate::search::{Entry, first_fault_with_any_ties};
use crate::taquin::heuristics::Estimate;
use crate::taquin::puzzle::with_estimated_problem;
use crate::taquin::watched::Watched;
use crate::taquin::{Board, Options};

/// What the Taquin calls a state.
const NOUN: &str = "board";

/// The work of marking a trace, with [pauses](crate::task). With `any_ties`, the student may break ties in any way.
/// An `estimate` takes the place of the options' heuristic.
pub fn check_trace(
    board: Board,
    trace: &str,
    (options, any_ties): (Options, bool),
    estimate: Option<Estimate>,
) -> Result<impl Future<Output = Result<TraceCheck<String>, HomeworkError>> + use<>, HomeworkError> {
    let search = Watched::recorded(&board, &options, estimate.clone())?;
    let mut trace = read_entries(trace, board.size())?;
    let search_options = options.search_options(board.size())?;
    let is_best_first = search_options.algorithm.is_best_first();
    drop_statement(&mut trace.entries, board, options.goal.reached_from(&board)?, is_best_first);
    Ok(async move {
        let any_ties = any_ties && is_best_first;
        let difference = if any_ties {
            let named =
                |it: &Entry<Board>| Entry { state: it.state.to_string(), numbers: it.numbers.clone() };
            with_estimated_problem(&board, &options, estimate, |problem| {
                trace.first_fault(&|entries| {
                    let entries: Vec<_> = entries.iter().map(named).collect();
                    first_fault_with_any_ties(problem, &search_options, &entries)
                })
            })??
        } else {
            let recording = search.into_recording().await;
            trace.first_fault(&|entries| {
                let difference = recording.as_ref().map_or(Ok(None), |it| it.first_fault(entries))?;
                Ok(difference.map(|difference| difference.map(|board| board.to_string())))
            })?
        };
        Ok(TraceCheck::new(difference, NOUN, any_ties))
    })
}

/// A trace may state its start and its goal apart, before or after its expansions. Those boards can be told from
/// expansions, since a best-first search does not begin again, and no search goes on once it has reached the goal.
fn drop_statement(entries: &mut Vec<Entry<Board>>, start: Board, goal: Board, is_best_first: bool) {
    let boards: Vec<Board> = entries.iter().map(|entry| entry.state).collect();
    if boards.len() > 3 && boards.ends_with(&[goal, goal]) {
        entries.pop();
    }
    if boards.starts_with(&[start, goal, start]) || boards.starts_with(&[goal, start, start]) {
        entries.drain(..2);
    } else if boards.starts_with(&[goal, start]) || (boards.starts_with(&[start, start]) && is_best_first) {
        entries.remove(0);
    }
}
