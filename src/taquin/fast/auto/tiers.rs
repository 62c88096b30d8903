//! The *tiers* of `"auto"`. A tier is a size of pattern tables, with the point at which they are worth
//! building.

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
    /// The number of tiles in the largest group.
    largest_group: usize,
    /// The length of the longest redundant walks that the [`Automaton`] prunes.
    walk_length: usize,
    /// This tier is built once the search with the previous one is expected to cost this many nodes.
    pub after: u64,
}

fn all(size: Size) -> &'static [Tier] {
    const fn tier(largest_group: usize, walk_length: usize, after: u64) -> Tier {
        Tier { largest_group, walk_length, after }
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
        Plan::new(start, goal, self.largest_group)
    }

    /// The engine that searches with this tier. Its tables and automaton are built first, if they are
    /// missing.
    pub async fn engine(
        self,
        start: &Board,
        goal: &Board,
        progress: &RefCell<Progress>,
    ) -> Box<dyn PartEngine> {
        let plan = self.plan(start, goal);
        progress.borrow_mut().tables = Some(plan.progress());
        plan.make_room();
        let automaton = Automaton::get(start.size(), self.walk_length).await;
        let database = plan.build_in_slices(|built| progress.borrow_mut().tables = Some(built)).await;
        if start.size().cells() <= 16 {
            Box::new(Batched::<16, 6>::new(start, goal, database, automaton))
        } else {
            Box::new(Batched::<32, 10>::new(start, goal, database, automaton))
        }
    }
}

/// The engine to use before the first tier. A board too large for any tier gets linear conflict, the best h
/// left.
pub(super) fn without_tables(start: &Board, goal: &Board) -> Box<dyn Engine> {
    let moves = Moves::new(start.size(), MoveOrder::default(), false);
    if all(start.size()).is_empty() {
        Box::new(InPlace::new(start, goal, LinearConflict::new(goal), Weight::ONE, moves, ()))
    } else {
        let manhattan = TileCosts::new(Heuristic::Manhattan, goal);
        Box::new(InPlace::new(start, goal, manhattan, Weight::ONE, moves, ()))
    }
}
