//! Depth-first proof-number search (df-pn; Nagai, 2002) for wins of a high order.
//!
//! It proves the same `wins(P, λk)` as lambda search, but goes wherever a proof looks cheapest, and gives up on
//! whatever looks unlikely. So it may miss a win, and its failure says nothing: only its proofs are used.

mod attacker;
mod defender;
mod guide;
mod imitation;
mod knowledge;
mod lemmas;
mod numbers;

use std::collections::VecDeque;
use std::rc::Rc;

pub(crate) use guide::Guide;
use knowledge::{Evaluation, Knowledge, Plan};
use numbers::Numbers;

use super::Win;
use super::context::Shared;
use super::widening::Prover;
use crate::budget::Limit;

/// A move, and the position after it.
type Played<G> = (<G as super::Rules>::Move, G);

/// The nodes that each plan has before the next takes its turn.
const TURN_NODES: u64 = 1 << 15;

pub(crate) struct ProofNumberSearch;

impl<G: Guide> Prover<G> for ProofNumberSearch {
    /// Moves of the highest order are many and seldom needed, and a search that may always play one loses itself
    /// among them. So plans that allow none, one, two and any number take turns, and share what they learn.
    async fn prove(shared: &Shared<'_, G>, root: &G, order: u8) -> Option<Rc<Win<G>>> {
        let mut known = Knowledge::new(shared);
        let rationed = [1, 2].map(|ration| Plan { order, ration: Some(ration) });
        let whole = |order| Plan { order, ration: None };
        let mut plans = VecDeque::from([whole(order - 1), rationed[0], rationed[1], whole(order)]);
        plans.retain(|plan| plan.order > 0);
        while let Some(plan) = plans.pop_front() {
            known.start(plan, TURN_NODES);
            match attacker::search(&mut known, root, plan.order, Numbers::UNLIMITED).await {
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
}
