//! The strengths of heuristic that `"auto"` goes through, and the engine for each.

use std::cell::RefCell;

use super::automaton::Automaton;
use super::batched::{Batched, PartEngine};
use crate::search::Weight;
use crate::taquin::fast::engine::Engine;
use crate::taquin::fast::in_place::{InPlace, Moves};
use crate::taquin::fast::patterns::Plan;
use crate::taquin::heuristics::{Heuristic, LinearConflict, TileCosts};
use crate::taquin::progress::Progress;
use crate::taquin::{Board, MoveOrder, Size};

#[derive(Clone, Copy)]
pub(super) struct Tier {
    /// The tiles in the largest group.
    group: usize,
    /// The length of the longest redundant walks that are pruned.
    walks: usize,
    /// The nodes that the tier below must need before this one is built.
    pub after: u64,
}

fn all(size: Size) -> &'static [Tier] {
    const fn tier(group: usize, walks: usize, after: u64) -> Tier {
        Tier { group, walks, after }
    }
    match size.cells() {
        ..=9 => const { &[tier(4, 8, 200_000)] },
        10..=15 => const { &[tier(5, 10, 200_000), tier(6, 12, 2_000_000)] },
        16 => const { &[tier(5, 10, 200_000), tier(7, 12, 8_000_000)] },
        17..=20 => const { &[tier(5, 12, 5_000_000), tier(6, 12, 25_000_000)] },
        21..=25 => const { &[tier(5, 12, 5_000_000), tier(6, 13, 60_000_000)] },
        _ => &[],
    }
}

/// The tiers whose tables fit in memory, weakest first.
pub(super) fn tiers(goal: &Board) -> &'static [Tier] {
    let all = all(goal.size());
    &all[..all.iter().take_while(|tier| tier.plan(goal, goal).fits()).count()]
}

impl Tier {
    pub fn plan(self, start: &Board, goal: &Board) -> Plan {
        Plan::new(start, goal, self.group)
    }

    /// Builds whatever tables are lacking.
    pub async fn engine(
        self,
        start: &Board,
        goal: &Board,
        progress: &RefCell<Progress>,
    ) -> Box<dyn PartEngine> {
        let plan = self.plan(start, goal);
        progress.borrow_mut().tables = Some(plan.progress());
        plan.make_room();
        let automaton = Automaton::get(start.size(), self.walks).await;
        let database = plan.build_in_slices(|built| progress.borrow_mut().tables = Some(built)).await;
        if start.size().cells() <= 16 {
            Box::new(Batched::<16, 6>::new(start, goal, database, automaton))
        } else {
            Box::new(Batched::<32, 10>::new(start, goal, database, automaton))
        }
    }
}

/// The engine below the first tier. A board too large for tables gets the best heuristic that needs none.
pub(super) fn without_tables(start: &Board, goal: &Board) -> Box<dyn Engine> {
    let moves = Moves::new(start.size(), MoveOrder::default(), false);
    if all(start.size()).is_empty() {
        Box::new(InPlace::new(start, goal, LinearConflict::new(goal), Weight::ONE, moves, ()))
    } else {
        Box::new(InPlace::new(
            start,
            goal,
            TileCosts::new(Heuristic::Manhattan, goal),
            Weight::ONE,
            moves,
            (),
        ))
    }
}
