//! Depth-first proof-number search (after Nagai, 2002), which is how most wins are found.
//!
//! It proves the same `wins(P, L)` as lambda search. But it always works where a proof looks cheapest, and never tries
//! an unlikely move. It may therefore miss a win, so only its proofs are used, and never its failures. For the same
//! reason it keeps no disproof numbers.
//!
//! A position's proof number is the least of the attacker's moves, or the sum of the defender's, each multiplied by a
//! weight. One that has not been searched has a guess. A position is searched until its number reaches a threshold, at
//! which some other position has become cheaper.
//!
//! The modules `attacker` and `defender` call each other, as the two players take turns.

mod attacker;
mod cache;
mod defender;
mod game;
mod mirror;
mod numbers;
mod proofs;
mod search;
mod simulation;
mod table;

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;

pub(crate) use game::{Attack, ProofNumberGame};
use numbers::{Evaluation, REFUTED};
pub(crate) use search::MAX_MOVES;
use search::{Memory, Search};

use crate::budget::Limit;
use crate::threats::{Limits, Rules, Shared, Win};

/// A move, and the position after it.
type Successor<G> = (<G as Rules>::Move, G);

type Attempt<'a, G> = Pin<Box<dyn Future<Output = Option<Rc<Win<G>>>> + 'a>>;

/// Starts a search for a win whose first move has the highest order of some limits, which must be above 0.
pub(crate) type Prover<'a, G> = Box<dyn Fn(Limits) -> Attempt<'a, G> + 'a>;

/// The searches that it starts share their tables, so each gains from the work of the others.
pub(crate) fn prover<'a, G: ProofNumberGame>(shared: &'a Shared<'a, G>, root: &'a G) -> Prover<'a, G> {
    let memory = Rc::new(RefCell::new(Memory::new(root)));
    Box::new(move |limits| Box::pin(prove(Search::new(shared, memory.clone()), root, limits)))
}

async fn prove<G: ProofNumberGame>(
    mut search: Search<'_, G>,
    root: &G,
    limits: Limits,
) -> Option<Rc<Win<G>>> {
    let result = match search.evaluate(root, limits) {
        Ok((Evaluation::Unproved(_), h)) => {
            attacker::choose_move(&mut search, root, limits, h, REFUTED).await
        }
        known => known.map(|(evaluation, _)| evaluation),
    };
    match result {
        Ok(evaluation) => evaluation.win(),
        // The other trials have memory of their own, and go on.
        Err(Limit::Memory) => None,
        Err(limit) => search.shared.budget.stop(limit).await,
    }
}
