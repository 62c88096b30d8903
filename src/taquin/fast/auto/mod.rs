//! The fastest optimal way: IDA* with ever stronger heuristics.
//!
//! It starts with Manhattan distance, which needs no table. Each time the search is sure to cost a fair share of
//! what the next tables would, it builds them and goes on from the bound already proved. With tables, an iteration
//! is searched in [`parts`], of which other threads may take some.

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
use parts::Ledger;
pub use parts::Part;
use rustc_hash::FxHashMap;
use tiers::{Tier, tiers, without_tables};

use super::engine::{Engine, run_slice};
use crate::budget::Budget;
use crate::search::Tally;
use crate::taquin::heuristics::{Estimator, Heuristic, TileCosts};
use crate::taquin::progress::Progress;
use crate::taquin::{Board, Size};

/// A search of so many nodes takes seconds, and repays a helper's start.
const LONG: f64 = 30e6;
/// The bytes that a thread takes besides its tables, mostly to build the automaton.
const BESIDE_TABLES: f64 = 35e6;

thread_local! {
    /// The nodes spent on all boards, by size and level: many fair boards repay a table as one hard board does.
    static SPENT: RefCell<FxHashMap<(Size, usize), u64>> = RefCell::default();
}

/// What a search shares with its helpers, and with whoever reads its report.
#[derive(Default)]
pub(crate) struct Shared {
    ledger: Ledger,
    /// A shortest solution that a helper found.
    solution: Option<Vec<usize>>,
    /// The memory that a helper would take, once one is worth having.
    pub helper_bytes: Option<f64>,
    pub forecast: Option<Forecast>,
}

impl Shared {
    /// Notes what a helper found, and gives it another part.
    pub fn exchange(&mut self, finding: Option<Finding>, tally: &mut Tally) -> Option<Part> {
        if let Some(Finding { part, generated, expanded, moves }) = finding {
            tally.generated += generated;
            tally.expanded += expanded;
            match moves {
                // A search that was started again may not yet have ruled out the shorter lengths.
                Some(moves) if moves.len() as f64 <= tally.least_f => self.solution = Some(moves),
                Some(_) => {}
                None => self.ledger.strike(part),
            }
        }
        self.ledger.hand_out()
    }
}

/// A shortest solution.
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
        SPENT.with_borrow_mut(|spent| spent.remove(&(start.size(), auto.level)));
        auto.level += 1;
    }
}

/// How the search with one heuristic ends.
enum End {
    Solved(Vec<usize>),
    NextTierDue,
}

type Ended = ControlFlow<End, std::convert::Infallible>;

struct Auto<'a> {
    start: Board,
    goal: Board,
    budget: &'a Budget,
    progress: &'a RefCell<Progress>,
    shared: &'a RefCell<Shared>,
    tiers: &'static [Tier],
    /// How many tiers are behind or in use.
    level: usize,
    is_long: bool,
}

impl Auto<'_> {
    async fn deepen(&mut self) -> Ended {
        let mut engine = without_tables(&self.start, &self.goal);
        let growth = Growth::new(&self.progress.borrow().tally);
        loop {
            self.slice(engine.as_mut(), &growth).await?;
        }
    }

    async fn deepen_by_parts(&mut self, tier: usize) -> Ended {
        let (progress, shared) = (self.progress, self.shared);
        let mut bound = progress.borrow().tally.least_f as usize;
        // With a part in hand, a helper builds its tables while we build ours.
        shared.borrow_mut().ledger = Ledger::new(tier, bound, 0.0);
        self.invite();
        let mut engine = self.tiers[tier].engine(&self.start, &self.goal, progress).await;
        let growth = Growth::new(&progress.borrow().tally);
        bound = bound.max(engine.estimate());
        loop {
            progress.borrow_mut().tally.begin_iteration(bound as f64);
            shared.borrow_mut().ledger =
                Ledger::new(tier, bound, growth.nodes_left(&progress.borrow().tally));
            let next_part = || shared.borrow_mut().ledger.hand_out();
            while let Some(part) = next_part() {
                engine.begin(part);
                while shared.borrow().ledger.awaits(part) {
                    self.slice(engine.as_mut(), &growth).await?;
                    if engine.is_exhausted() {
                        shared.borrow_mut().ledger.strike(part);
                    }
                }
            }
            // Every solution has the parity of h, so the next bound is two higher.
            bound += 2;
        }
    }

    /// Searches for a slice, then takes stock.
    async fn slice(&mut self, engine: &mut dyn Engine, growth: &Growth) -> ControlFlow<End> {
        let (solution, fresh) = run_slice(engine, self.budget, self.progress).await;
        let spent = SPENT.with_borrow_mut(|spent| {
            *spent.entry((self.start.size(), self.level)).and_modify(|it| *it += fresh).or_insert(fresh)
        });
        let progress = self.progress.borrow();
        if let Some(moves) = solution.or(self.shared.borrow_mut().solution.take()) {
            return ControlFlow::Break(End::Solved(moves));
        }
        let (done, left) = (progress.tally.generated, growth.nodes_left(&progress.tally));
        self.is_long |= done as f64 + left >= LONG;
        // A solution may come early in the iteration, so half of what is left of it counts.
        let due = spent + ((left / 2.0) as u64).min(self.budget.max_nodes.get().saturating_sub(done));
        match self.tiers.get(self.level) {
            Some(next) if due >= next.after => return ControlFlow::Break(End::NextTierDue),
            Some(_) => {}
            // Only now, since better tables would make it untrue.
            None => self.shared.borrow_mut().forecast = growth.forecast(&progress.tally),
        }
        self.invite();
        ControlFlow::Continue(())
    }

    /// Asks for helpers, if the search is long and has its last tables. They could not keep to a budget of nodes.
    fn invite(&self) {
        if self.is_long
            && self.budget.max_nodes.get() == u64::MAX
            && let Some(tier) = self.tiers.last().filter(|_| self.level == self.tiers.len())
        {
            let bytes = &mut self.shared.borrow_mut().helper_bytes;
            bytes.get_or_insert_with(|| tier.plan(&self.start, &self.goal).bytes() + BESIDE_TABLES);
        }
    }
}
