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

pub(crate) use guide::Guide;
use knowledge::{Evaluation, Knowledge};
use numbers::Numbers;

use super::context::Context;
use super::strategy::{Prover, ProverResult};

/// A move, and the position after it.
type Played<G> = (<G as super::Rules>::Move, G);

/// What the search keeps from one run to the next.
pub(crate) struct ProofNumberSearch<G: Guide> {
    memory: knowledge::Memory<G>,
}

impl<G: Guide> Prover<G> for ProofNumberSearch<G> {
    fn new(context: &mut Context<G>) -> Option<Self> {
        context.lent_bytes = lemmas::MAX_BYTES;
        Some(Self { memory: knowledge::Memory::new(context.proof_bytes()) })
    }

    async fn run(&mut self, context: &Context<'_, G>, root: &G, order: u8, nodes: u64) -> ProverResult<G> {
        let mut known = Knowledge::new(&mut self.memory, context, nodes);
        match attacker::search(&mut known, root, order, Numbers::UNLIMITED).await {
            Ok(Evaluation { win: Some(win), .. }) => ProverResult::Proved(win),
            Ok(Evaluation { numbers: Numbers::REFUTED, .. }) => ProverResult::GaveUp,
            Ok(_) => ProverResult::Unfinished,
            Err(limit) => context.budget.stop(limit).await,
        }
    }
}
