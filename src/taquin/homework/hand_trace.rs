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
    let trace = read_entries(trace, board.size())?;
    Ok(async move {
        let search_options = options.search_options(board.size())?;
        let any_ties = any_ties && search_options.algorithm.is_best_first();
        let difference = if any_ties {
            let named = |Entry { state, numbers }: Entry<Board>| Entry { state: state.to_string(), numbers };
            let trace: Vec<_> = trace.into_iter().map(named).collect();
            with_estimated_problem(&board, &options, estimate, |problem| {
                first_fault_with_any_ties(problem, &search_options, &trace)
            })??
        } else {
            let difference = search.into_recording().await.map_or(Ok(None), |it| it.first_fault(&trace))?;
            difference.map(|difference| difference.map(|board| board.to_string()))
        };
        Ok(TraceCheck::new(difference, NOUN, any_ties))
    })
}
