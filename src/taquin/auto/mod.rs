//! The fastest optimal way: IDA* with ever stronger heuristics.
//!
//! It starts with Manhattan distance, which needs no table. Each time the search has cost a fair share of what
//! the next tables would, it builds them and goes on from the bound already proved.

mod automaton;
mod batched;
mod skimmer;
#[cfg(test)]
mod tests;

use std::cell::RefCell;

use automaton::Automaton;
use batched::Batched;
use rustc_hash::FxHashMap;
use skimmer::Skimmer;

use super::heuristics::{Estimator, Heuristic, LinearConflict, TileCosts};
use super::in_place::{Engine, InPlace, Moves};
use super::patterns::Plan;
use super::solver::{Progress, run_slice};
use super::{Board, MoveOrder, Size};
use crate::budget::Budget;
use crate::search::Priority;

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

/// A shortest solution.
pub(super) async fn solve(
    start: Board,
    goal: Board,
    budget: &Budget,
    progress: &RefCell<Progress>,
) -> Vec<usize> {
    let (size, tiers) = (start.size(), tiers(start.size()));
    progress.borrow_mut().lower_bound = TileCosts::new(Heuristic::Manhattan, &goal).estimate(&start);
    let is_built = |tier: &Tier| start != goal && Plan::new(&goal, tier.group).ready().is_some();
    // How many tiers are behind.
    let mut level = tiers.iter().rposition(is_built).map_or(0, |best| best + 1);
    loop {
        let mut engine = match level.checked_sub(1) {
            Some(index) => with_tables(&start, &goal, tiers[index], progress).await,
            None => without_tables(&start, &goal),
        };
        let is_due = |spent| {
            tiers.get(level).is_some_and(|next| spent >= next.after && Plan::new(&goal, next.group).fits())
        };
        loop {
            let (solution, fresh) = run_slice(engine.as_mut(), budget, progress).await;
            let spent = SPENT.with_borrow_mut(|spent| {
                *spent.entry((size, level)).and_modify(|it| *it += fresh).or_insert(fresh)
            });
            match solution {
                Some(moves) => return moves,
                None if is_due(spent) => break,
                None => {}
            }
        }
        SPENT.with_borrow_mut(|spent| spent.remove(&(size, level)));
        level += 1;
    }
}

/// A board too large for tables gets the best heuristic that needs none.
fn without_tables(start: &Board, goal: &Board) -> Box<dyn Engine> {
    let (manhattan, plain) = (TileCosts::new(Heuristic::Manhattan, goal), Priority::PLAIN);
    let moves = Moves::new(start.size(), MoveOrder::default(), false);
    match Skimmer::new(goal) {
        Some(skimmer) => Box::new(InPlace::new(start, goal, manhattan, plain, moves, (), skimmer)),
        None if tiers(start.size()).is_empty() => {
            Box::new(InPlace::new(start, goal, LinearConflict::new(goal), plain, moves, (), ()))
        }
        None => Box::new(InPlace::new(start, goal, manhattan, plain, moves, (), ())),
    }
}

/// Builds whatever a tier lacks.
async fn with_tables(
    start: &Board,
    goal: &Board,
    tier: Tier,
    progress: &RefCell<Progress>,
) -> Box<dyn Engine> {
    let plan = Plan::new(goal, tier.group);
    progress.borrow_mut().tables = Some(plan.progress());
    let automaton = Automaton::get(start.size(), tier.walks).await;
    let database = plan.build_in_slices(|built| progress.borrow_mut().tables = Some(built)).await;
    let tally = &mut progress.borrow_mut().tally;
    if start.size().cells() <= 16 {
        Box::new(Batched::<16, 6>::new(start, database, automaton, tally))
    } else {
        Box::new(Batched::<32, 10>::new(start, database, automaton, tally))
    }
}
