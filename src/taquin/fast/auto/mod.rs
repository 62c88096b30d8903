//! The `"auto"` algorithm, which is the fastest way to a shortest solution: IDA* with stronger and stronger
//! heuristics.
//!
//! Larger pattern tables make a search faster, but take time to build, which an easy board would not repay.
//! So the search starts with Manhattan distance. When it has cost enough, it builds the next [tier](Tier) of
//! tables and continues from the bound that it has reached. With tables, each iteration is split into
//! [`parts`], and other threads, called [helpers](helper), may search some of them.

mod automaton;
mod batched;
mod forecast;
mod helper;
mod mirror;
mod parts;
mod stages;
#[cfg(test)]
mod tests;
mod tiers;

use std::cell::RefCell;
use std::ops::ControlFlow;

pub(crate) use forecast::Forecast;
use forecast::Growth;
pub use helper::{Finding, Helper};
pub use parts::Part;
use parts::PartQueue;
use rustc_hash::FxHashMap;
use tiers::{Tier, tiers, without_tables};

use super::engine::{Engine, run_slice};
use crate::budget::Budget;
use crate::search::Tally;
use crate::taquin::heuristics::{Estimator, Heuristic, TileCosts};
use crate::taquin::progress::Progress;
use crate::taquin::{Board, Size};

/// A search of this many nodes takes seconds, so it is worth starting helpers.
const LONG_SEARCH_NODES: f64 = 30e6;
/// The bytes that a thread takes besides its tables, mostly to build the automaton.
const BYTES_BESIDES_TABLES: f64 = 35e6;

thread_local! {
    /// The nodes generated so far on all boards, by size and level. Many easy boards justify a table as one
    /// hard one does.
    static NODES_SPENT: RefCell<FxHashMap<(Size, usize), u64>> = RefCell::default();
}

/// What a search shares with its helpers, and with whoever reads its report.
#[derive(Default)]
pub(crate) struct Shared {
    parts: PartQueue,
    /// A shortest solution that a helper found.
    solution: Option<Vec<usize>>,
    /// The memory that a helper would take, once one is worth having.
    pub helper_bytes: Option<f64>,
    pub forecast: Option<Forecast>,
}

impl Shared {
    /// Records a helper's result, if it has one, and returns the next part for it to search.
    pub fn exchange(&mut self, finding: Option<Finding>, tally: &mut Tally) -> Option<Part> {
        if let Some(Finding { part, generated, expanded, moves }) = finding {
            tally.generated += generated;
            tally.expanded += expanded;
            match moves {
                // Accept a solution only if all shorter lengths are ruled out. After a restart they may not
                // be.
                Some(moves) if moves.len() as f64 <= tally.least_f => self.solution = Some(moves),
                Some(_) => {}
                None => self.parts.mark_done(part),
            }
        }
        self.parts.hand_out()
    }
}

/// Finds a shortest solution, starting with the strongest tables that are already built.
pub(crate) async fn solve(
    start: Board,
    goal: Board,
    budget: &Budget,
    progress: &RefCell<Progress>,
    shared: &RefCell<Shared>,
) -> Vec<usize> {
    progress.borrow_mut().lower_bound = TileCosts::new(Heuristic::Manhattan, &goal).estimate(&start);
    let tiers = tiers(&goal);
    let is_built = |tier: &Tier| start != goal && tier.plan(&start, &goal).ready().is_some();
    let level = tiers.iter().rposition(is_built).map_or(0, |best| best + 1);
    let mut auto = Auto { start, goal, budget, progress, shared, tiers, level, is_long: false };
    loop {
        let ControlFlow::Break(end) = match auto.level.checked_sub(1) {
            Some(tier) => auto.deepen_by_parts(tier).await,
            None => auto.deepen().await,
        };
        if let End::Solved(moves) = end {
            return moves;
        }
        NODES_SPENT.with_borrow_mut(|spent| spent.remove(&(start.size(), auto.level)));
        auto.level += 1;
    }
}

/// How the search with one heuristic ends.
enum End {
    Solved(Vec<usize>),
    NextTierDue,
}

/// Always a `Break`. It is a `ControlFlow` so that `?` can leave the search's loops with an [`End`].
type Ended = ControlFlow<End, std::convert::Infallible>;

struct Auto<'a> {
    start: Board,
    goal: Board,
    budget: &'a Budget,
    progress: &'a RefCell<Progress>,
    shared: &'a RefCell<Shared>,
    tiers: &'static [Tier],
    /// 0 while no tables are used, and then 1 + the index of the tier in use.
    level: usize,
    /// Whether the search is expected to reach [`LONG_SEARCH_NODES`].
    is_long: bool,
}

impl Auto<'_> {
    /// Runs IDA* without tables.
    async fn deepen(&mut self) -> Ended {
        let mut engine = without_tables(&self.start, &self.goal);
        let growth = Growth::new(&self.progress.borrow().tally);
        loop {
            self.search_slice(engine.as_mut(), &growth).await?;
        }
    }

    /// Runs IDA* with the tables of one tier, a part at a time.
    async fn deepen_by_parts(&mut self, tier: usize) -> Ended {
        let (progress, shared) = (self.progress, self.shared);
        let mut bound = progress.borrow().tally.least_f as usize;
        // Offer parts before building the tables, so that helpers build theirs at the same time.
        shared.borrow_mut().parts = PartQueue::new(tier, bound, 0.0);
        self.ask_for_helpers();
        let mut engine = self.tiers[tier].engine(&self.start, &self.goal, progress).await;
        let growth = Growth::new(&progress.borrow().tally);
        bound = bound.max(engine.estimate());
        loop {
            progress.borrow_mut().tally.begin_iteration(bound as f64);
            shared.borrow_mut().parts =
                PartQueue::new(tier, bound, growth.nodes_left(&progress.borrow().tally));
            let next_part = || shared.borrow_mut().parts.hand_out();
            while let Some(part) = next_part() {
                engine.begin(part);
                while shared.borrow().parts.is_pending(part) {
                    self.search_slice(engine.as_mut(), &growth).await?;
                    if engine.is_exhausted() {
                        shared.borrow_mut().parts.mark_done(part);
                    }
                }
            }
            // Every solution has the parity of h, so the next bound is two higher.
            bound += 2;
        }
    }

    /// Searches for one slice. Breaks if there is a solution, or if it is time to build the next tier.
    async fn search_slice(&mut self, engine: &mut dyn Engine, growth: &Growth) -> ControlFlow<End> {
        let (solution, generated) = run_slice(engine, self.budget, self.progress).await;
        let spent = NODES_SPENT.with_borrow_mut(|spent| {
            *spent
                .entry((self.start.size(), self.level))
                .and_modify(|it| *it += generated)
                .or_insert(generated)
        });
        let progress = self.progress.borrow();
        if let Some(moves) = solution.or(self.shared.borrow_mut().solution.take()) {
            return ControlFlow::Break(End::Solved(moves));
        }
        let (done, left) = (progress.tally.generated, growth.nodes_left(&progress.tally));
        self.is_long |= done as f64 + left >= LONG_SEARCH_NODES;
        // A solution may end the iteration at any point, so expect to search half of what is left of it.
        let expected_cost =
            spent + ((left / 2.0) as u64).min(self.budget.max_nodes.get().saturating_sub(done));
        match self.tiers.get(self.level) {
            Some(next) if expected_cost >= next.after => return ControlFlow::Break(End::NextTierDue),
            Some(_) => {}
            // Forecast only with the last tier, since a change of tables would make the forecast wrong.
            None => self.shared.borrow_mut().forecast = growth.forecast(&progress.tally),
        }
        self.ask_for_helpers();
        ControlFlow::Continue(())
    }

    /// Asks for helpers if the search is long, uses the last tier, and has no node budget, which helpers
    /// would overrun.
    fn ask_for_helpers(&self) {
        if self.is_long
            && self.budget.max_nodes.get() == u64::MAX
            && let Some(tier) = self.tiers.last().filter(|_| self.level == self.tiers.len())
        {
            let bytes = &mut self.shared.borrow_mut().helper_bytes;
            bytes.get_or_insert_with(|| tier.plan(&self.start, &self.goal).bytes() + BYTES_BESIDES_TABLES);
        }
    }
}
