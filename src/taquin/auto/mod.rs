//! The fastest optimal way: IDA* with ever stronger heuristics.
//!
//! It starts with Manhattan distance, which needs no table. Each time the search has cost a fair share of what
//! the next tables would, it builds them and goes on from the bound already proved.

mod automaton;
mod batched;

use std::cell::RefCell;
use std::rc::Rc;

use automaton::Automaton;
use batched::Batched;
use rustc_hash::FxHashMap;

use super::heuristics::{Heuristic, LinearConflict, TileCosts};
use super::patterns::{Plan, TableProgress};
use super::puzzle::Puzzle;
use super::{Board, Size};
use crate::search::{IdaStar, Outcome, Priority, Search, Tally};
use crate::task::Task;

/// A strength of heuristic.
#[derive(Clone, Copy)]
struct Tier {
    /// The tiles in the largest group.
    group: usize,
    /// The length of the longest redundant walks that are pruned.
    walks: usize,
    /// The nodes to spend at the tier below before building this one.
    after: u64,
}

fn tiers(size: Size) -> &'static [Tier] {
    const fn tier(group: usize, walks: usize, after: u64) -> Tier {
        Tier { group, walks, after }
    }
    match size.cells() {
        ..=9 => const { &[tier(4, 8, 200_000)] },
        10..=15 => const { &[tier(5, 10, 200_000), tier(6, 12, 2_000_000)] },
        16 => const { &[tier(5, 10, 200_000), tier(7, 12, 8_000_000)] },
        17..=25 => const { &[tier(5, 12, 5_000_000), tier(6, 13, 150_000_000)] },
        _ => &[],
    }
}

thread_local! {
    /// The nodes spent on all boards, by size and tier: many fair boards repay a table as one hard board does.
    static SPENT: RefCell<FxHashMap<(Size, usize), u64>> = RefCell::default();
}

/// A tier that is being prepared.
struct Upgrade {
    plan: Plan,
    building: Task<Rc<Automaton>>,
    automaton: Option<Rc<Automaton>>,
}

pub(crate) struct Auto {
    board: Board,
    goal: Board,
    search: Box<dyn Search>,
    /// How many tiers are behind.
    level: usize,
    upgrade: Option<Upgrade>,
    tables: Option<TableProgress>,
}

impl Auto {
    pub fn new(board: &Board, goal: &Board) -> Self {
        let tiers = tiers(board.size());
        let search: Box<dyn Search> = if tiers.is_empty() {
            Box::new(IdaStar::new(Puzzle::new(board, goal, LinearConflict::new(goal)), Priority::PLAIN, ()))
        } else {
            let manhattan = TileCosts::new(Heuristic::Manhattan, goal);
            Box::new(IdaStar::new(Puzzle::new(board, goal, manhattan), Priority::PLAIN, ()))
        };
        let mut auto = Self { board: *board, goal: *goal, search, level: 0, upgrade: None, tables: None };
        let is_built = |tier: &Tier| board != goal && Plan::new(goal, tier.group).ready().is_some();
        if let Some(best) = tiers.iter().rposition(is_built) {
            auto.prepare(best);
        }
        auto
    }

    pub fn tables(&self) -> Option<TableProgress> {
        self.tables.clone()
    }

    fn prepare(&mut self, index: usize) {
        let (size, tier) = (self.board.size(), tiers(self.board.size())[index]);
        let building = Task::new(Automaton::get(size, tier.walks));
        self.upgrade = Some(Upgrade { plan: Plan::new(&self.goal, tier.group), building, automaton: None });
        self.level = index + 1;
    }

    /// Builds for one slice, and changes to the new search once all is ready.
    fn build(&mut self, mut upgrade: Upgrade) {
        upgrade.automaton = upgrade.automaton.or_else(|| upgrade.building.resume());
        let ready =
            upgrade.automaton.clone().and_then(|automaton| Some((upgrade.plan.advance()?, automaton)));
        self.tables = Some(upgrade.plan.progress());
        let Some((database, automaton)) = ready else {
            self.upgrade = Some(upgrade);
            return;
        };
        let (board, tally) = (&self.board, self.search.tally().clone());
        self.search = if board.size().cells() <= 16 {
            Box::new(Batched::<16, 6>::new(board, database, automaton, tally))
        } else {
            Box::new(Batched::<32, 10>::new(board, database, automaton, tally))
        };
    }
}

impl Search for Auto {
    fn run(&mut self, nodes: u32) -> Option<Outcome> {
        if let Some(upgrade) = self.upgrade.take() {
            self.build(upgrade);
            return None;
        }
        let before = self.tally().generated;
        let outcome = self.search.run(nodes);
        let size = self.board.size();
        let spent = SPENT.with_borrow_mut(|spent| {
            let spent = spent.entry((size, self.level)).or_default();
            *spent += self.search.tally().generated - before;
            *spent
        });
        let is_due = |next: &Tier| spent >= next.after && Plan::new(&self.goal, next.group).fits();
        if outcome.is_none() && tiers(size).get(self.level).is_some_and(is_due) {
            SPENT.with_borrow_mut(|spent| spent.remove(&(size, self.level)));
            self.prepare(self.level);
        }
        outcome
    }

    fn tally(&self) -> &Tally {
        self.search.tally()
    }
}
