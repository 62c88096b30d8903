//! Depth-first proof-number search (df-pn; Nagai, 2002), for wins of a high order.
//!
//! It proves the same `wins(P, λk)` as lambda search. But it always works where a proof looks cheapest, and gives up
//! on whatever looks unlikely. It may therefore miss a win, so only its proofs are used, and never its failures.
//!
//! The modules `attacker` and `defender` call each other, as the two players take turns.

mod attacker;
mod cache;
mod defender;
mod game;
mod mirror;
mod numbers;
mod proofs;
mod simulation;
mod state;

use std::collections::VecDeque;
use std::rc::Rc;

pub(crate) use game::ProofNumberGame;
use numbers::Numbers;
use state::{Evaluation, Plan, State};

use crate::budget::Limit;
use crate::threats::{Rules, Shared, Win};

/// A move, and the position after it.
type Successor<G> = (<G as Rules>::Move, G);

/// A plan may spend this many nodes before the next one takes its turn.
const TURN_NODES: u64 = 1 << 15;

/// Looks for a win of at most this order.
///
/// Moves of the highest order are many and seldom needed, so a search that may always play one wastes most of its
/// nodes. Instead, four plans take turns and share their tables. They allow none, one, two and any number of such
/// moves.
pub(crate) async fn search<G: ProofNumberGame>(
    shared: &Shared<'_, G>,
    root: &G,
    order: u8,
) -> Option<Rc<Win<G>>> {
    let mut state = State::new(shared);
    let capped = [1, 2].map(|cap| Plan { order, cap: Some(cap) });
    let uncapped = |order| Plan { order, cap: None };
    let mut plans = VecDeque::from([uncapped(order - 1), capped[0], capped[1], uncapped(order)]);
    plans.retain(|plan| plan.order > 0);
    while let Some(plan) = plans.pop_front() {
        state.start(plan, TURN_NODES);
        match attacker::search(&mut state, root, plan.order, Numbers::UNLIMITED).await {
            Ok(Evaluation { win: Some(win), .. }) => return Some(win),
            Ok(Evaluation { numbers: Numbers::REFUTED, .. }) => {}
            Ok(_) => plans.push_back(plan),
            // The other searches have memory of their own, and go on.
            Err(Limit::Memory) => break,
            Err(limit) => return shared.budget.stop(limit).await,
        }
    }
    None
}
