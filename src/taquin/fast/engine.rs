//! The fast searches are plain loops, not `async` functions. This runs one in slices, within a budget.

use std::cell::RefCell;

use crate::budget::{Budget, Limit};
use crate::search::Tally;
use crate::taquin::progress::Progress;
use crate::task::pause;

/// The nodes in a slice, which a fast search gets through in a few milliseconds.
pub(crate) const NODES_PER_SLICE: u64 = 1 << 17;
/// If h is far too high on the start, IDA* can follow one path for ever. It is stopped at this length.
pub(crate) const MAX_PATH: usize = 200_000;

/// A search that generates a given number of nodes each time that it is run.
pub(crate) trait Engine {
    /// Generates at most `nodes` more nodes. Must not be called again once it has returned a solution.
    fn run(&mut self, nodes: u32, tally: &mut Tally) -> Option<Vec<usize>>;

    /// Whether nothing is left to search. An engine that raises its own bound always has more.
    fn is_exhausted(&self) -> bool {
        false
    }
}

/// Runs an engine for one slice. It gives the solution if it found one, and the number of nodes that it generated.
pub(crate) async fn run_slice(
    engine: &mut dyn Engine,
    budget: &Budget,
    progress: &RefCell<Progress>,
) -> (Option<Vec<usize>>, u64) {
    let before = progress.borrow().tally.generated;
    let allowed = budget.max_nodes.get().saturating_sub(before).min(budget.slice) as u32;
    let solution = engine.run(allowed, &mut progress.borrow_mut().tally);
    let generated = progress.borrow().tally.generated - before;
    match solution {
        Some(_) => {}
        None if generated == 0 && !engine.is_exhausted() => budget.stop(Limit::Nodes).await,
        None if progress.borrow().tally.peak_nodes > MAX_PATH => budget.stop(Limit::Memory).await,
        None => pause().await,
    }
    (solution, generated)
}
