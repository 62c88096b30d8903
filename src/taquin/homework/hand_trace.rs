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
    let goal = options.goal.reached_from(&board)?;
    // A trace may state its start and its goal apart, before or after its expansions. Only a search that has
    // iterations comes back to the start, and none does once it has reached the goal.
    let repeats_start = !options.search_options(board.size())?.algorithm.is_best_first();
    let boards: Vec<Board> = trace.entries.iter().map(|entry| entry.state).collect();
    if boards.len() > 3 && boards.ends_with(&[goal, goal]) {
        trace.entries.pop();
    }
    if boards.starts_with(&[board, goal, board]) || boards.starts_with(&[goal, board, board]) {
        trace.entries.drain(..2);
    } else if boards.starts_with(&[goal, board]) || (boards.starts_with(&[board, board]) && !repeats_start) {
        trace.entries.remove(0);
    }
    Ok(async move {
        let search_options = options.search_options(board.size())?;
        let any_ties = any_ties && search_options.algorithm.is_best_first();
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
