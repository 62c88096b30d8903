//! A *helper* is another thread that works on a search. It is sent a [`Part`] and sends back a [`Finding`],
//! so the threads need no shared memory.

use std::cell::RefCell;

use serde::Serialize;

use super::parts::Part;
use super::tiers::tiers;
use crate::search::Tally;
use crate::taquin::fast::engine::NODES_PER_SLICE;
use crate::taquin::{Board, Error, Goal};
use crate::task::{Job, pause};

/// The result of searching a part.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Finding {
    /// The part that was searched.
    pub part: Part,
    /// The nodes that were generated in it.
    pub generated: u64,
    /// The nodes that were expanded.
    pub expanded: u64,
    /// A solution within the bound, if the part has one.
    pub moves: Option<Vec<usize>>,
}

/// The search of one part, with this thread's own tables.
pub struct Helper(Job<Option<Finding>>);

impl Helper {
    /// Fails if the board cannot reach the goal.
    pub fn new(board: &Board, goal: &Goal, part: Part) -> Result<Self, Error> {
        Ok(Self(Job::new(search(*board, goal.reached_from(board)?, part))))
    }

    /// Works for one slice. True once the search has ended.
    pub fn run(&mut self) -> bool {
        self.0.run()
    }

    /// The result, once the search has ended.
    pub fn finding(&self) -> Option<&Finding> {
        self.0.result()?.as_ref()
    }
}

async fn search(start: Board, goal: Board, part: Part) -> Option<Finding> {
    let mut engine = tiers(&goal).get(part.tier)?.engine(&start, &goal, &RefCell::default()).await;
    let mut tally = Tally::default();
    engine.begin(part);
    loop {
        let moves = engine.run(NODES_PER_SLICE as u32, &mut tally);
        if moves.is_some() || engine.is_exhausted() {
            return Some(Finding { part, generated: tally.generated, expanded: tally.expanded, moves });
        }
        pause().await;
    }
}
