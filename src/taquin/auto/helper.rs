//! Another thread's share of a search. It needs no shared memory: it is sent a [`Part`], and sends back a [`Finding`].

use std::cell::RefCell;

use serde::Serialize;

use super::parts::Part;
use super::tiers::tiers;
use crate::taquin::solver::{DEEPENING_SLICE, Progress};
use crate::taquin::tally::Tally;
use crate::taquin::{Board, Error, Goal};
use crate::task::{Job, pause};

/// What the search of a part came to.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Finding {
    pub part: Part,
    pub generated: u64,
    pub expanded: u64,
    /// A solution within the bound. With none, the part holds none.
    pub moves: Option<Vec<usize>>,
}

/// The search of one part, with this thread's own tables.
pub(crate) struct Helper(Job<Option<Finding>>);

impl Helper {
    pub fn new(board: &Board, goal: &Goal, part: Part) -> Result<Self, Error> {
        Ok(Self(Job::new(search(*board, goal.reached_from(board)?, part))))
    }

    /// Works for one slice. True once the search has ended.
    pub fn run(&mut self) -> bool {
        self.0.run()
    }

    pub fn finding(&self) -> Option<&Finding> {
        self.0.result()?.as_ref()
    }
}

async fn search(start: Board, goal: Board, part: Part) -> Option<Finding> {
    let mut engine = tiers(&goal).get(part.tier)?.engine(&start, &goal, &RefCell::default()).await;
    let mut tally = Tally::default();
    engine.begin(part);
    loop {
        let moves = engine.run(DEEPENING_SLICE as u32, &mut tally);
        if moves.is_some() || engine.is_exhausted() {
            return Some(Finding { part, generated: tally.generated, expanded: tally.expanded, moves });
        }
        pause().await;
    }
}

impl Progress {
    /// Notes what a helper found, and gives it another part.
    pub(in crate::taquin) fn exchange(&mut self, finding: Option<Finding>) -> Option<Part> {
        if let Some(Finding { part, generated, expanded, moves }) = finding {
            self.tally.generated += generated;
            self.tally.expanded += expanded;
            match moves {
                // A search that was started again may not yet have ruled out the shorter lengths.
                Some(moves) if moves.len() as f64 <= self.tally.least_f => self.shared.solution = Some(moves),
                Some(_) => {}
                None => self.shared.ledger.strike(part),
            }
        }
        self.shared.ledger.hand_out()
    }
}
